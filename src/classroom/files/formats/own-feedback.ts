// A learner may revise in the Word file that Redraft gave them, and hand it in again in any format.
// These are the words of files that have been given out, so add to them and never change them.

const LABEL =
  /^(?:Redraft['’]s estimate of your level|Your level, from your teacher|Your teacher['’]s (mark|comment|mark for [^\n]{1,200}?)|About your task|A note from Redraft|Key to the codes): ?/;
const CLOSING =
  /A\s+computer\s+made\s+the\s+hints\s+that\s+do\s+not\s+say\s+.Your\s+teacher.,\s+and\s+it\s+can\s+be\s+wrong\.(?:\s+Ask\s+if\s+you\s+are\s+not\s+sure\.)?(?:\s+There\s+may\s+be\s+other\s+mistakes\s+too\.)?/;
const LONGEST_TITLE = 200;
/** The learner may have put their name, or the like, above the title. */
const MOST_LINES_ABOVE = 4;

/** The first paragraphs of a Word file, empty ones too, each with where it ends in the file's text. */
export type Outline = { style?: string; end: number; followsComment: boolean }[];

const isComment = (line: string): boolean => LABEL.exec(line)?.[1] === 'comment';

/** Without the title, the labelled lines under it, and the closing note. */
export function withoutFeedback(file: string): string {
  const text = CLOSING.test(file) ? file.replace(CLOSING, '').trimEnd() : file;
  if (!new RegExp(LABEL, 'm').test(text)) return text;
  const lines = text.split(/\r\n?|\n/);
  const first = lines.findIndex((line) => LABEL.test(line));
  const above = lines.slice(0, first).filter((line) => line.trim() !== '');
  const title = above.length <= MOST_LINES_ABOVE ? above.at(-1) : undefined;
  const titleAt = title !== undefined && title.length <= LONGEST_TITLE ? lines.lastIndexOf(title, first) : -1;
  const lastGap = lines.findLastIndex((line) => line.trim() === '');
  let isInComment = false;
  const kept = lines.filter((line, at) => {
    // The comment may have several lines, and an empty one follows it.
    isInComment = isComment(line) ? at < lastGap : isInComment && line.trim() !== '';
    return at !== titleAt && !isInComment && !LABEL.test(line);
  });
  return kept.join('\n').trim();
}

/** What only a Word file's paragraphs can show: a title with no label under it, and a comment of several paragraphs. */
export function withoutFeedbackOpening(text: string, outline: Outline): string {
  const paragraphs = outline.map((paragraph, at) => ({
    ...paragraph,
    text: text.slice(outline[at - 1]?.end ?? 0, paragraph.end).trim(),
  }));
  const comment = paragraphs.findIndex((paragraph) => isComment(paragraph.text));
  if (comment < 0) {
    const [title, next] = paragraphs;
    const isBare = title?.style === 'Title' && next?.text === '' && CLOSING.test(text);
    return isBare ? text.slice(title.end).trimStart() : text;
  }
  const after = paragraphs.slice(comment);
  if (after[0]?.style === 'Opening') return text;
  // Files without that style give each line of the comment a paragraph, and an empty paragraph follows the last. They
  // name those paragraphs' style, and not that of the learner's text, but Word forgets this when it saves.
  const unnamed = after.findIndex(({ style }) => style !== 'Normal');
  const isAsWritten = unnamed > 0 && after[unnamed]?.style === undefined;
  const gap = isAsWritten ? after[unnamed - 1] : after.find((paragraph) => paragraph.text === '');
  // Hints are only ever on the learner's text, and some of that must be left.
  const rest = text.slice(gap?.end ?? 0);
  if (!gap || gap.followsComment || rest.replace(CLOSING, '').trim() === '') return text;
  return text.slice(0, after[0]?.end) + rest;
}
