import { walkXml, type Attributes } from './markup';

/** The properties of a run that decide whether it is read, and how. */
export type Look = Partial<
  Record<'vanish' | 'strike' | 'dstrike' | 'caps' | 'isWhite' | 'isTiny' | 'isShaded', boolean>
>;

/** Word measures type in half points. */
export const LARGEST_UNREADABLE_SIZE = 4;
const LONGEST_STYLE_CHAIN = 20;

export const isOn = (value = 'true'): boolean => !/^(0|false|off|none)$/.test(value);
export const isWhite = (colour = ''): boolean => /^#?(f[\da-f]){3}$/i.test(colour);

export const isSeen = (look: Look): boolean =>
  !(look.vanish || look.strike || look.dstrike || look.isTiny || (look.isWhite && !look.isShaded));

/** Notes what a child of `w:rPr`, or the `w:shd` of a paragraph or a cell, says. */
export function noteProperty(look: Look, name: string, { val, fill = 'auto' }: Attributes): void {
  if (name === 'vanish' || name === 'strike' || name === 'dstrike' || name === 'caps') look[name] = isOn(val);
  else if (name === 'color') look.isWhite = isWhite(val);
  else if (name === 'sz') look.isTiny = Number(val) <= LARGEST_UNREADABLE_SIZE;
  else if (name === 'highlight' && isOn(val) && val !== 'white') look.isShaded = true;
  else if (name === 'shd' && (val === 'solid' || (fill !== 'auto' && !isWhite(fill)))) look.isShaded = true;
}

export class WordStyles {
  private readonly styles = new Map<string, { look: Look; basedOn?: string }>();
  private readonly defaults: Look = {};
  private normal = '';

  constructor(xml?: Uint8Array) {
    let style: { look: Look; basedOn?: string } = { look: this.defaults };
    if (!xml) return;
    walkXml(xml, {
      open: (name, attributes, parent) => {
        if (/^(latentStyles|tblStylePr|[rp]PrChange)$/.test(name)) return 'skip';
        if (name === 'style') {
          const { styleId = '', type, default: isDefault = '0' } = attributes;
          this.styles.set(styleId, (style = { look: {} }));
          if (type === 'paragraph' && isOn(isDefault)) this.normal = styleId;
        } else if (name === 'basedOn') style.basedOn = attributes.val;
        else if (parent === 'rPr' || parent === 'pPr') noteProperty(style.look, name, attributes);
      },
    });
  }

  private inherited(id: string | undefined, depth = 0): Look | undefined {
    const style = id === undefined || depth > LONGEST_STYLE_CHAIN ? undefined : this.styles.get(id);
    return style && { ...this.inherited(style.basedOn, depth + 1), ...style.look };
  }

  lookOf(paragraphStyle: string | undefined, runStyle: string | undefined, own: Look): Look {
    return { ...this.defaults, ...this.inherited(paragraphStyle ?? this.normal), ...this.inherited(runStyle), ...own };
  }
}
