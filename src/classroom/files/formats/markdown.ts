import MarkdownIt from 'markdown-it';
import type { Allowance } from '../../input/allowance';

/** What note-taking programs put first: lines such as "title: …" between two rules. */
const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n[\w -]{1,40}[:=](?:.*\n){1,100}?(?:\1|\.\.\.)[ \t]*$/m;
const EMBEDDED_PICTURE = /data:image\/[\w.+-]{1,20};base64,[\w+/=]*/g;
const FOOTNOTE = /^\[\^[\w-]{1,20}\]:.*|\[\^[\w-]{1,20}\]/gm;

// An indented paragraph is no code, and a typed line break stays one.
const markdown = new MarkdownIt({ html: true, breaks: true }).disable('code');

export function htmlOfMarkdown(file: string, allowance: Allowance): string {
  const text = file
    .replaceAll('\0', '')
    .replace(/\r\n?/g, '\n')
    .replace(EMBEDDED_PICTURE, 'picture')
    .replace(FOOTNOTE, '')
    .trimStart();
  allowance.spend(text.length);
  const matter = FRONT_MATTER.exec(text);
  return markdown.render(matter?.index === 0 ? text.slice(matter[0].length) : text);
}
