// The libraries for RTF need Node's streams or a page to draw in, and keep the words that are hidden or deleted.
import { strFromU8, strToU8 } from 'fflate';
import { LIMITS } from '../../input/limits';
import { Refusal } from '../../input/problems';
import { Prose, textOrScan } from './prose';
import { isSeen, LARGEST_UNREADABLE_SIZE, type Look } from './word-styles';

/** A control word with its number, bytes in hex, a control symbol, a brace, or text. */
const TOKEN = /\\([a-z]{1,32})(-?\d{1,10})? ?|\\'([\da-f]{2})|\\([^])|([{}])|([^\\{}\r\n]+)|[\r\n]+/giy;
/** Groups that are not the body. So is any that starts with `\*`. */
const ASIDE =
  /^(stylesheet|info|pict|NeXTGraphic|object|(header|footer)[lrf]?|footnote|annotation|fldinst|listtext|pntext|listtable|revtbl|xe|tc|nonshppict|shprslt|sp)$/;
const PICTURE = /^(pict|shppict|NeXTGraphic)$/;
/** This starts with `\*`, but holds a text box. */
const SHAPE = 'shpinst';
const CHARACTERS = new Map(
  Object.entries({
    tab: ' ',
    emspace: ' ',
    enspace: ' ',
    '~': ' ',
    _: '-',
    '-': '',
    emdash: '—',
    endash: '–',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    '\\': '\\',
    '{': '{',
    '}': '}',
  }),
);
const PARAGRAPH_END = /^(par|cell|nestcell|sect|\r|\n)$/;
/** A font's `\fcharset`, as a code page. */
const CODE_PAGES: Record<number, number> = {
  77: 10000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};
const ENCODINGS: Record<number, string> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  65001: 'utf-8',
};

interface Group {
  part: 'body' | 'fonttbl' | 'colortbl' | 'aside';
  look: Look;
  font?: number;
  /** Something is painted behind the paragraph. */
  hasBackdrop?: boolean;
  /** How many characters follow each `\u` for programs that do not know it. */
  standIns: number;
}

export const isRtf = (start: string): boolean => start.startsWith('{\\rtf');

class RichText {
  readonly prose = new Prose();
  hasPictures = false;
  private group: Group = { part: 'body', look: {}, standIns: 1 };
  private readonly around: Group[] = [];
  private readonly fontPages = new Map<number | undefined, number | undefined>();
  /** Of each colour in the table, its darkest channel. The one without channels is the default. */
  private readonly colours: (number | undefined)[] = [undefined];
  private codePage = 1252;
  private isStarred = false;
  private standInsLeft = 0;
  /** One character for each byte that is not yet decoded, since a letter may take two. */
  private bytes = '';

  get isClosed(): boolean {
    return this.around.length === 0;
  }

  private write(text: string): void {
    const { part, look, hasBackdrop } = this.group;
    if (part === 'body' && isSeen({ ...look, isShaded: look.isShaded || hasBackdrop })) this.prose.add(text, look.caps);
  }

  flush(): void {
    if (this.bytes === '') return;
    const page = this.fontPages.get(this.group.font) ?? this.codePage;
    const decoder = new TextDecoder(ENCODINGS[page] ?? `windows-${page}`);
    // Unless it is streaming, Node 20 takes windows-1252 for Latin-1, which has no curly apostrophe.
    this.write(decoder.decode(strToU8(this.bytes, true), { stream: true }));
    this.bytes = '';
  }

  text(bytes: string): void {
    if (this.group.part === 'colortbl') this.colours.length += bytes.split(';').length - 1;
    if (this.group.part === 'body') this.bytes += bytes.slice(this.standInsLeft);
    this.standInsLeft = Math.max(0, this.standInsLeft - bytes.length);
  }

  brace(brace: string): void {
    this.standInsLeft = 0;
    if (brace === '}') this.group = this.around.pop() ?? this.group;
    else if (this.around.push(this.group) > LIMITS.depth) throw new Refusal('too-deep');
    else this.group = { ...this.group, look: { ...this.group.look } };
  }

  control(word: string, value?: number): void {
    const { group } = this;
    this.hasPictures ||= PICTURE.test(word);
    if (ASIDE.test(word) || (this.isStarred && word !== SHAPE)) group.part = 'aside';
    this.isStarred = word === '*';
    if (group.part === 'aside') return;
    if (word === 'fonttbl' || word === 'colortbl') group.part = word;
    else if (word === 'ansicpg') this.codePage = value || this.codePage;
    else if (word === 'mac') this.codePage = 10000;
    else if (word === 'f' || word === 'deff') group.font = value;
    else if (word === 'fcharset') this.fontPages.set(group.font, value === 0 ? 1252 : CODE_PAGES[value ?? 0]);
    else if (/^(red|green|blue)$/.test(word)) this.colours.push(Math.min(this.colours.pop() ?? 0xff, value ?? 0));
    else if (word === 'uc') group.standIns = value ?? 1;
    else if (word === 'u') {
      if (value === 0x2028) this.prose.separate('line');
      else this.write(String.fromCharCode(value ?? 0));
      this.standInsLeft = group.standIns;
    } else if (PARAGRAPH_END.test(word)) this.prose.separate(group.look.vanish ? 'none' : 'paragraph');
    else if (word === 'line' || word === 'page') this.prose.separate(word === 'line' ? 'line' : 'space');
    else if (CHARACTERS.has(word)) this.write(CHARACTERS.get(word) ?? '');
    else this.format(word, value);
  }

  private format(word: string, value = 1): void {
    const { group } = this;
    const isPaint = (this.colours[value] ?? 0xff) < 0xf0;
    if (word === 'plain') group.look = {};
    else if (word === 'v' || word === 'deleted') group.look.vanish = value !== 0;
    else if (word === 'strike' || word === 'striked') group.look.strike = value !== 0;
    else if (word === 'caps') group.look.caps = value !== 0;
    else if (word === 'fs') group.look.isTiny = value <= LARGEST_UNREADABLE_SIZE;
    else if (word === 'cf') group.look.isWhite = (this.colours[value] ?? 0) >= 0xf0;
    else if (/^(cb|chcbpat|highlight)$/.test(word)) group.look.isShaded = isPaint;
    else if (/^(pard|cbpat|intbl|shptxt)$/.test(word)) group.hasBackdrop = word === 'cbpat' ? isPaint : word !== 'pard';
  }
}

/** The text that a teacher sees in TextEdit, WordPad or Word, by the same rules as for a Word file. */
export function readRtf(bytes: Uint8Array): string {
  const file = strFromU8(bytes, true);
  const token = new RegExp(TOKEN);
  token.lastIndex = file.slice(0, 100).indexOf('{\\rtf');
  if (!isRtf(file.slice(token.lastIndex))) throw new Refusal('damaged');
  const reader = new RichText();
  do {
    const match = token.exec(file);
    // The file was cut short.
    if (!match) throw new Refusal('damaged');
    const [, word, number, hex, symbol, brace, text] = match;
    if (word ?? symbol ?? brace) reader.flush();
    if (word === 'bin') token.lastIndex += Math.max(0, Number(number ?? 0));
    else if (word ?? symbol) reader.control(word ?? symbol ?? '', number === undefined ? undefined : Number(number));
    else if (brace) reader.brace(brace);
    else reader.text(hex ? String.fromCharCode(parseInt(hex, 16)) : (text ?? ''));
  } while (!reader.isClosed && !reader.prose.isFull);
  return textOrScan(reader.prose.finish(), reader.hasPictures);
}
