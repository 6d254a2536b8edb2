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
  /** In text order. */
  comments: (Span & { author: string; lines: string[] })[];
  closing: string;
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const NAMES = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:r="${RELATIONS}"`;
const PARTS = ['styles', 'comments', 'header'];
const LINE_BREAK = /\r\n|[\n\r\v\f\u2028\u2029]/;
/** Word calls a file with any of these damaged. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const escaped = (text: string): string =>
  text.replace(NOT_XML, '').replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function run(text: string): string {
  const pieces = text.split('\t').map((piece) => `<w:t xml:space="preserve">${escaped(piece)}</w:t>`);
  return `<w:r>${pieces.join('<w:tab/>')}</w:r>`;
}

const runs = (text: string): string => text.split(LINE_BREAK).map(run).join('</w:p><w:p>');

function paragraphs(lines: string[], style = 'Normal'): string {
  return lines
    .flatMap((line) => line.split(LINE_BREAK))
    .map((line) => `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${run(line)}</w:p>`)
    .join('');
}

/** One paragraph with no empty line, so that the learner's text can be told from it when the file comes back. */
function block(text: string): string {
  const lines = text.split(LINE_BREAK).filter((line) => line.trim() !== '');
  return `<w:p><w:pPr><w:pStyle w:val="Opening"/></w:pPr>${lines.map(run).join('<w:r><w:br/></w:r>')}</w:p>`;
}

function bodyOf({ title, opening, text, comments, closing }: CommentedText): string {
  const marked = piecesOf({ start: 0, end: text.length }, stretchesOf(comments)).map(({ start, end, remark }) => {
    const starts = remark?.opens.map((id) => `<w:commentRangeStart w:id="${id}"/>`) ?? [];
    const ends =
      remark?.closes.map((id) => `<w:commentRangeEnd w:id="${id}"/><w:r><w:commentReference w:id="${id}"/></w:r>`) ??
      [];
    return [...starts, runs(text.slice(start, end)), ...ends].join('');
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
  const comments = content.comments.map(
    ({ author, lines }, id) => `<w:comment w:id="${id}" w:author="${escaped(author)}">${paragraphs(lines)}</w:comment>`,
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
    'word/comments.xml': `<w:comments ${NAMES}>${comments.join('')}</w:comments>`,
    'word/header.xml': `<w:hdr ${NAMES}>${paragraphs([content.header], 'Note')}</w:hdr>`,
  };
  const prolog = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(prolog + xml)])));
}
