import type { Allowance } from '../../input/allowance';
import { walkXml, type Attributes } from './markup';
import { ASIDES, openDocument } from './open-document';
import { Prose, textOrScan } from './prose';
import { isSeen, isWhite, type Look } from './word-styles';

const LONGEST_STYLE_CHAIN = 20;
const LARGEST_UNREADABLE_POINTS = 2;
const PARAGRAPH = /^[ph]$/;

class Styles {
  private readonly styles = new Map<string, { look: Look; parent?: string }>();
  private look: Look = {};

  note(name: string, attributes: Attributes, parent: string): void {
    if (name === 'style') {
      this.styles.set(attributes.name ?? '', { look: (this.look = {}), parent: attributes['parent-style-name'] });
    }
    if (parent !== 'style' || !/^(text|paragraph)-properties$/.test(name)) return;
    const { display, color, 'font-size': size, 'text-line-through-style': line, 'background-color': fill } = attributes;
    if (display) this.look.vanish = display === 'none';
    if (attributes['text-transform']) this.look.caps = attributes['text-transform'] === 'uppercase';
    if (line) this.look.strike = line !== 'none';
    if (color) this.look.isWhite = isWhite(color);
    if (size?.endsWith('pt')) this.look.isTiny = parseFloat(size) <= LARGEST_UNREADABLE_POINTS;
    if (fill && fill !== 'transparent' && !isWhite(fill)) this.look.isShaded = true;
  }

  lookOf(name: string | undefined, depth = 0): Look | undefined {
    const style = name === undefined || depth > LONGEST_STYLE_CHAIN ? undefined : this.styles.get(name);
    return style && { ...this.lookOf(style.parent, depth + 1), ...style.look };
  }
}

/** The text that a teacher sees in LibreOffice, by the same rules as for a Word file. */
export async function readOdt(bytes: Uint8Array, allowance: Allowance): Promise<string> {
  const parts = await openDocument(bytes, allowance);
  const styles = new Styles();
  if (parts.has('styles.xml')) walkXml(await parts.read('styles.xml'), { open: (...tag) => void styles.note(...tag) });

  const outer = { prose: new Prose(), boxes: [] as string[] };
  const boxes: (typeof outer)[] = [];
  const looks: Look[] = [];
  let hasPictures = false;
  const here = (): typeof outer => boxes.at(-1) ?? outer;
  const isShown = (look = looks.at(-1)): boolean => !!look && isSeen(look);

  walkXml(await parts.read('content.xml'), {
    open(name, attributes, parent) {
      styles.note(name, attributes, parent);
      if (ASIDES.test(name) || (name === 'section' && attributes.display === 'none')) return 'skip';
      if (/^(title|desc|binary-data)$/.test(name) && !/^(p|h|span)$/.test(parent)) return 'skip';
      if (/^(text-box|custom-shape)$/.test(name)) boxes.push({ prose: new Prose(), boxes: [] });
      // A cell or a box may be painted behind white letters.
      const around = PARAGRAPH.test(name) ? { isShaded: parent === 'table-cell' || boxes.length > 0 } : looks.at(-1);
      if (/^(p|h|span)$/.test(name)) looks.push({ ...around, ...styles.lookOf(attributes['style-name']) });
      if (name === 'image') hasPictures = true;
      if (isShown() && /^(s|tab|line-break)$/.test(name))
        here().prose.separate(name === 'line-break' ? 'line' : 'space');
    },
    text: (text) => isShown() && here().prose.add(text, looks.at(-1)?.caps),
    close(name) {
      if (/^(p|h|span)$/.test(name)) looks.pop();
      if (/^(text-box|custom-shape)$/.test(name)) {
        const text = boxes.pop()?.prose.finish() ?? '';
        here().boxes.push(text);
      }
      if (!PARAGRAPH.test(name) && name !== 'text') return;
      // A text box is read after the paragraph that it hangs on.
      for (const box of ['', ...here().boxes.splice(0)]) {
        here().prose.addLines(box);
        here().prose.separate('paragraph');
      }
    },
    isDone: () => here().prose.isFull,
  });
  return textOrScan(here().prose.finish(), hasPictures);
}
