import { MAX_CHARACTERS } from '../../../engine/assessment';
import type { Span } from '../../../engine/text/span';
import { Refusal } from '../../input/problems';

const GAPS = { none: '', space: ' ', line: '\n', paragraph: '\n\n' };
export type Gap = keyof typeof GAPS;
/** A sentence that starts with a small letter, or the pronoun "i". */
const LACKS_A_CAPITAL = /(?:^|\n|\p{L}{3}[.!?] )\p{Ll}|(?<!\S)i(?=[\s'’])/u;

/** Gathers a document's words, with no more than a space, a line break or an empty line between any two. */
export class Prose {
  text = '';
  private gap = '';
  private readonly capitals: Span[] = [];

  /** `isInCapitals` is the format All caps, which changes how the letters show and not what was typed. */
  add(text: string, isInCapitals = false): void {
    const spaced = text.replace(/[ \t\r\n]+/g, ' ');
    const words = spaced.trim();
    if (/^\s/.test(spaced)) this.separate('space');
    if (words === '' || this.isFull) return;
    const [last, start] = [this.capitals.at(-1), this.text.length];
    this.text += (this.text && this.gap) + words;
    if (isInCapitals && last?.end === start) last.end = this.text.length;
    else if (isInCapitals) this.capitals.push({ start, end: this.text.length });
    this.gap = /\s$/.test(spaced) ? ' ' : '';
  }

  /** Keeps the text's own line breaks. */
  addLines(text: string): void {
    text.split(/\r\n?|\n/, MAX_CHARACTERS).forEach((line, index) => {
      if (index > 0) this.separate('line');
      this.add(line);
    });
  }

  separate(gap: Gap): void {
    if (gap === 'line' && this.gap === GAPS.line) this.gap = GAPS.paragraph;
    else if (GAPS[gap].length > this.gap.length || (gap === 'line' && this.gap === ' ')) this.gap = GAPS[gap];
  }

  /** Words in All caps are as typed, unless their writer left the capitals to the format. Then they are as they show. */
  finish(): string {
    let [finished, from] = ['', 0];
    for (const { start, end } of this.capitals) {
      const opensSentence = start === 0 || /[.!?]/.test(this.text.charAt(start - 1));
      const typed = this.text.slice(start, end);
      if (!LACKS_A_CAPITAL.test(opensSentence ? typed.trimStart() : `-${typed} `)) continue;
      finished += this.text.slice(from, start) + typed.toUpperCase();
      from = end;
    }
    return finished + this.text.slice(from);
  }

  /** Past the longest text that is marked, so the rest need not be read. */
  get isFull(): boolean {
    return this.text.length > MAX_CHARACTERS;
  }
}

/** A photo of handwriting that is pasted into a document is not an empty answer. */
export function textOrScan(text: string, hasPictures: boolean): string {
  if (text === '' && hasPictures) throw new Refusal('scan');
  return text;
}
