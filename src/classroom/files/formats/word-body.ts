import type { Attributes, Visitor } from './markup';
import type { Outline } from './own-feedback';
import { Prose } from './prose';
import { isOn, isSeen, isWhite, noteProperty, type Look, type WordStyles } from './word-styles';

/** Deleted or moved words, formatting as it was before a tracked change, and the guide above a word. */
const NOT_READ = /^(del|moveFrom|\w+PrChange|rt|tabs|sectPr)$/;
const CHARACTERS: Partial<Record<string, string>> = { tab: ' ', ptab: ' ', noBreakHyphen: '-' };
/** Word 2003 wrote a phonetic guide as a field: EQ \o\ad(\s\up 9(guide),word). */
const GUIDE_FIELD = /^\s*EQ\b[^(]*\(\\s\\up ?\d+\([^()]*\)[,;]([^()]*)\)/;

const MOST_OUTLINED_PARAGRAPHS = 200;

interface Run {
  look: Look;
  style?: string;
}

interface Paragraph {
  style?: string;
  /** Of the paragraph mark. */
  mark: Run;
  shading: Look;
  joinsNext: boolean;
  /** The text boxes that hang on it, which are read after it. */
  boxes: string[];
}

/** Reads the body of a Word file as it stands with every tracked change accepted. */
export class WordBody implements Visitor {
  prose = new Prose();
  hasPictures = false;
  readonly outline: Outline = [];
  private readonly around: Prose[] = [];
  private readonly paragraphs: Paragraph[] = [];
  private readonly runs: Run[] = [];
  /** For each open field, its instruction; null once its result has begun. */
  private readonly fields: (string | null)[] = [];
  /** For each open choice between two forms of the same thing, how many texts had been met before it. */
  private readonly choices: number[] = [];
  private texts = 0;
  /** For each open table and cell, whether it may be painted. */
  private readonly cells: Look[] = [];
  private hasComment = false;
  private hasBackdrop = false;
  private isPlaceholder = false;
  private isAfterPageBreak = false;
  private isParagraphMark = false;

  constructor(
    private readonly styles: WordStyles,
    /** The text of each embedded file, by its id. */
    private readonly embedded: Map<string, () => string>,
  ) {}

  isDone = (): boolean => this.prose.isFull;

  private get look(): Look {
    const [paragraph, run] = [this.paragraphs.at(-1), this.runs.at(-1)];
    const look = this.styles.lookOf(paragraph?.style, run?.style, { ...paragraph?.shading, ...run?.look });
    // Where something may be painted behind white letters, they are taken to show.
    look.isShaded ||= this.hasBackdrop || this.around.length > 0 || this.cells.some(({ isShaded }) => isShaded);
    return look;
  }

  private write(text: string): void {
    this.texts++;
    const { look } = this;
    if (this.fields.some((instruction) => instruction !== null) || !isSeen(look)) return;
    // A page break in the middle of a sentence does not end it.
    if (this.isAfterPageBreak) this.prose.separate(/[.!?:]["”’']?$/.test(this.prose.text.slice(-2)) ? 'line' : 'space');
    this.isAfterPageBreak = false;
    this.prose.add(text, look.caps);
  }

  private noteFormat(name: string, attributes: Attributes, parent: string): void {
    const paragraph = this.paragraphs.at(-1);
    const run = this.isParagraphMark ? paragraph?.mark : this.runs.at(-1);
    if (!paragraph) return;
    if (parent === 'rPr' && run) {
      if (name === 'rStyle') run.style = attributes.val;
      if (this.isParagraphMark && (name === 'del' || name === 'moveFrom')) paragraph.joinsNext = true;
      noteProperty(run.look, name, attributes);
    } else if (parent === 'pPr') {
      if (name === 'pStyle') paragraph.style = attributes.val;
      if (name === 'framePr' && isOn(attributes.dropCap ?? 'none')) paragraph.joinsNext = true;
      noteProperty(paragraph.shading, name, attributes);
    }
  }

  private noteField(step: string | undefined): void {
    if (step === 'begin') this.fields.push('');
    if (step === 'separate') this.fields.splice(-1, 1, null);
    if (step === 'end') this.write(GUIDE_FIELD.exec(this.fields.pop() ?? '')?.[1] ?? '');
  }

  open(name: string, attributes: Attributes, parent: string): 'skip' | undefined {
    if (name === 'rPr') this.isParagraphMark = parent === 'pPr';
    if (name === 'rPr' && parent !== 'pPr' && parent !== 'r') return 'skip';
    if (parent === 'rPr' || parent === 'pPr') this.noteFormat(name, attributes, parent);
    if (NOT_READ.test(name)) return 'skip';
    switch (name) {
      case 'p':
        this.paragraphs.push({ mark: { look: {} }, shading: {}, joinsNext: false, boxes: [] });
        break;
      case 'r':
        this.runs.push({ look: {} });
        break;
      case 'tbl':
      case 'tc':
        this.cells.push({});
        break;
      case 'tblStyle':
        // Any style but Word's plain one may paint some of the cells.
        if (attributes.val !== 'TableGrid') noteProperty(this.cells.at(-1) ?? {}, 'shd', { val: 'solid' });
        break;
      case 'shd':
        if (/^(tblPr|tblPrEx|tcPr)$/.test(parent)) noteProperty(this.cells.at(-1) ?? {}, name, attributes);
        break;
      case 'commentRangeStart':
        this.hasComment = true;
        break;
      case 'br':
      case 'cr':
        if (attributes.type === 'page' || attributes.type === 'column') this.isAfterPageBreak = true;
        else if (isSeen(this.look)) this.prose.separate('line');
        break;
      case 'sdt':
      case 'showingPlcHdr':
        this.isPlaceholder = name === 'showingPlcHdr' && isOn(attributes.val);
        break;
      case 'sdtContent':
        return this.isPlaceholder ? 'skip' : undefined;
      case 'fldChar':
        this.noteField(attributes.fldCharType);
        break;
      case 'AlternateContent':
        this.choices.push(this.texts);
        break;
      case 'Choice':
      case 'Fallback':
        return this.texts > (this.choices.at(-1) ?? 0) ? 'skip' : undefined;
      case 'txbxContent':
        if (this.runs.at(-1)?.look.vanish) return 'skip';
        this.around.push(this.prose);
        this.prose = new Prose();
        break;
      case 'altChunk':
        this.addBlock(this.embedded.get(attributes.id ?? '')?.() ?? '');
        break;
      case 'blip':
      case 'imagedata':
      case 'contentPart':
        this.hasPictures = true;
        break;
      case 'background':
      case 'anchor':
        this.hasBackdrop ||= name === 'anchor' ? isOn(attributes.behindDoc ?? '0') : !isWhite(attributes.color);
        break;
      default:
        if (parent === 'r' && CHARACTERS[name]) this.write(CHARACTERS[name]);
    }
  }

  text(text: string, parent: string): void {
    if (parent === 't') this.write(text);
    const instruction = this.fields.at(-1);
    if (parent === 'instrText' && typeof instruction === 'string') this.fields.splice(-1, 1, instruction + text);
  }

  private addBlock(text: string): void {
    this.prose.separate('paragraph');
    this.prose.addLines(text);
    this.prose.separate('paragraph');
  }

  close(name: string): void {
    if (name === 'tbl' || name === 'tc') this.cells.pop();
    if (name === 'r') this.runs.pop();
    else if (name === 'tc') this.prose.separate('paragraph');
    else if (name === 'AlternateContent') this.choices.pop();
    else if (name === 'txbxContent') {
      const text = this.prose.finish();
      this.prose = this.around.pop() ?? this.prose;
      this.paragraphs.at(-1)?.boxes.push(text);
    } else if (name === 'p') {
      const paragraph = this.paragraphs.pop();
      if (!paragraph?.joinsNext && !paragraph?.mark.look.vanish) this.prose.separate('paragraph');
      if (this.around.length === 0 && this.outline.length < MOST_OUTLINED_PARAGRAPHS) {
        this.outline.push({ style: paragraph?.style, end: this.prose.text.length, followsComment: this.hasComment });
      }
      for (const box of paragraph?.boxes ?? []) this.addBlock(box);
    }
  }
}
