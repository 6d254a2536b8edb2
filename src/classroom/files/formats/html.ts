import { HtmlStyles } from './html-styles';
import { walkHtml, type Attributes } from './markup';
import { Prose } from './prose';
import { isSeen, type Look } from './word-styles';

const BLOCK = /^(p|div|h[1-6]|li|d[dt]|tr|td|th|blockquote|pre|hr|section|article|header|footer|(fig)?caption)$/;
const NOT_READ = /^(script|title|template|noscript|xml|s|strike|del|rt|rp)$/;
/** The link from the text to a comment or a footnote, as Google Docs, Word and LibreOffice write it. */
const LINK_TO_ASIDE = /^#(cmnt|ftnt|_msocom_|_ftn|_edn|sd(foot|end)note)\d+(sym)?$/;
/** Google Docs ends the page with its footnotes and comments, each of which starts with a link back. */
const LINK_FROM_ASIDE = /^#(cmnt|ftnt)_ref\d+$/;
const ASIDE_ID = /^sd(foot|end)note\d+$/;

function isRead(name: string, { hidden, href = '', id = '' }: Attributes): boolean {
  return !NOT_READ.test(name) && hidden === undefined && !LINK_TO_ASIDE.test(href) && !ASIDE_ID.test(id);
}

function read(html: string, paper: Look): { text: string; hasPictures: boolean } {
  const [prose, styles, looks] = [new Prose(), new HtmlStyles(), [paper]];
  const sheet: string[] = [];
  let preformatted = 0;
  let [hasPictures, hasEnded] = [false, false];
  walkHtml(html, {
    open(name, attributes) {
      hasEnded ||= LINK_FROM_ASIDE.test(attributes.href ?? '');
      const look = { ...looks.at(-1), ...styles.lookOf(name, attributes) };
      if (hasEnded || look.vanish || !isRead(name, attributes)) return 'skip';
      looks.push(look);
      if (name === 'pre') preformatted++;
      if (name === 'img') hasPictures = true;
      if (name === 'br') prose.separate('line');
      if (BLOCK.test(name)) prose.separate('paragraph');
    },
    text(text, parent) {
      const look = looks.at(-1) ?? paper;
      if (parent === 'style') sheet.push(text);
      else if (hasEnded || !isSeen(look)) prose.separate('space');
      else if (preformatted > 0) prose.addLines(text);
      else prose.add(text, look.caps);
    },
    close(name) {
      looks.pop();
      if (name === 'style') styles.add(sheet.splice(0).join(''));
      if (name === 'pre') preformatted--;
      if (BLOCK.test(name)) prose.separate('paragraph');
    },
    isDone: () => prose.isFull,
  });
  return { text: prose.finish(), hasPictures };
}

/** The words that a reader sees and that are not crossed out, with their paragraphs and line breaks. */
export function readHtml(html: string): { text: string; hasPictures: boolean } {
  const onWhite = read(html, {});
  // An answer that is all white was written on a dark page, whose colour did not come with it.
  return onWhite.text === '' ? read(html, { isShaded: true }) : onWhite;
}
