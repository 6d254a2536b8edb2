import { strToU8, zipSync } from 'fflate';
import type { Span } from '../engine/text/span';
import { piecesOf } from './edits';
import { stretchesOf } from './stretches';

export const WORD_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';

export interface CommentedText {
  title: string;
  /** At the top of every page. */
  header: string;
  /** Lines between the title and the text. */
  opening: string[];
  text: string;
  /** In text order. Each is underlined, and has a comment if it has any lines. */
  places: (Span & { author: string; lines: string[] })[];
  closing: string;
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const NAMES = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:r="${RELATIONS}"`;
const PARTS = ['styles', 'settings', 'comments', 'header'];
/** Without this, Word takes the file for one of 2007, and opens it in Compatibility Mode. */
const TODAYS_MODE =
  '<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>';
const UNDERLINED = '<w:rPr><w:u w:val="thick" w:color="C2401F"/></w:rPr>';
const LINE_BREAK = /\r\n|[\n\r\v\f\u2028\u2029]/;
/** Word calls a file with any of these damaged. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const escaped = (text: string): string =>
  text.replace(NOT_XML, '').replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function run(text: string, format = ''): string {
  const pieces = text.split('\t').map((piece) => `<w:t xml:space="preserve">${escaped(piece)}</w:t>`);
  return `<w:r>${format}${pieces.join('<w:tab/>')}</w:r>`;
}

const runs = (text: string, format: string): string =>
  text
    .split(LINE_BREAK)
    .map((line) => run(line, format))
    .join('</w:p><w:p>');

function paragraphs(lines: string[], style = 'Normal'): string {
  return lines
    .flatMap((line) => line.split(LINE_BREAK))
    .map((line) => `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${run(line)}</w:p>`)
    .join('');
}

/** One paragraph with no empty line, so that the learner's text can be told from it when the file comes back. */
function block(text: string): string {
  const lines = text.split(LINE_BREAK).filter((line) => line.trim() !== '');
  return `<w:p><w:pPr><w:pStyle w:val="Opening"/></w:pPr>${lines.map((line) => run(line)).join('<w:r><w:br/></w:r>')}</w:p>`;
}

/** A gap has nothing to underline, so it takes the space beside it, or else the nearest character. */
function visible(text: string, { start, end }: Span): Span {
  if (start < end) return { start, end };
  const before = /[^\n\r]$/u.exec(text.slice(Math.max(0, start - 2), start))?.[0] ?? '';
  const after = /^[^\n\r]/u.exec(text.slice(end, end + 2))?.[0] ?? '';
  return after === ' ' || !before ? { start, end: end + after.length } : { start: start - before.length, end };
}

function bodyOf({ title, opening, text, places, closing }: CommentedText): string {
  const stretches = stretchesOf(places.map((place) => visible(text, place)));
  const commented = (ids: number[] = []): number[] => ids.filter((id) => places[id]?.lines.length);
  const marked = piecesOf({ start: 0, end: text.length }, stretches).map(({ start, end, remark }) => {
    const starts = commented(remark?.opens).map((id) => `<w:commentRangeStart w:id="${id}"/>`);
    const ends = commented(remark?.closes).map(
      (id) => `<w:commentRangeEnd w:id="${id}"/><w:r><w:commentReference w:id="${id}"/></w:r>`,
    );
    return [...starts, runs(text.slice(start, end), remark ? UNDERLINED : ''), ...ends].join('');
  });
  const before = paragraphs([title], 'Title') + [...opening, ''].map(block).join('');
  const section = '<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>';
  return `<w:body>${before}<w:p>${marked.join('')}</w:p>${paragraphs(['', closing], 'Note')}${section}</w:body>`;
}

/** `size` is in half points. */
function style(name: string, size: number, more = ''): string {
  const font = `<w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/>${more}<w:sz w:val="${size}"/><w:lang w:val="en-GB"/>`;
  const isDefault = name === 'Normal' ? ' w:default="1"' : '';
  const spacing = '<w:pPr><w:spacing w:after="60" w:line="300" w:lineRule="auto"/></w:pPr>';
  return `<w:style w:type="paragraph"${isDefault} w:styleId="${name}"><w:name w:val="${name}"/>${spacing}<w:rPr>${font}</w:rPr></w:style>`;
}

function relations(links: [type: string, target: string][]): string {
  const lines = links.map(([type, to]) => `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${to}"/>`);
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${lines.join('')}</Relationships>`;
}

function contentTypes(): string {
  const typeOf = (part: string): string => WORD_TYPE.replace(/document$/, part === 'document' ? 'document.main' : part);
  const own = ['document', ...PARTS].map(
    (part) => `<Override PartName="/word/${part}.xml" ContentType="${typeOf(part)}+xml"/>`,
  );
  const links = '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>';
  return `<Types xmlns="${SCHEMAS}/package/2006/content-types">${links}${own.join('')}</Types>`;
}

/** A .docx whose comments stand in Word's margin. It is written here because a library would weigh on every download. */
export function writeWordFile(content: CommentedText): Uint8Array {
  const comments = content.places.flatMap(({ author, lines }, id) =>
    lines.length > 0 ? `<w:comment w:id="${id}" w:author="${escaped(author)}">${paragraphs(lines)}</w:comment>` : [],
  );
  const styles = [
    style('Normal', 24),
    style('Opening', 24),
    style('Title', 36, '<w:b/>'),
    style('Note', 19, '<w:color w:val="555555"/>'),
  ];
  const files = {
    '[Content_Types].xml': contentTypes(),
    '_rels/.rels': relations([['officeDocument', 'word/document.xml']]),
    'word/_rels/document.xml.rels': relations(PARTS.map((part) => [part, `${part}.xml`])),
    'word/document.xml': `<w:document ${NAMES}>${bodyOf(content)}</w:document>`,
    'word/styles.xml': `<w:styles ${NAMES}>${styles.join('')}</w:styles>`,
    'word/settings.xml': `<w:settings ${NAMES}>${TODAYS_MODE}</w:settings>`,
    'word/comments.xml': `<w:comments ${NAMES}>${comments.join('')}</w:comments>`,
    'word/header.xml': `<w:hdr ${NAMES}>${paragraphs([content.header], 'Note')}</w:hdr>`,
  };
  const prolog = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(prolog + xml)])));
}
