import type { Attributes } from './markup';
import { isWhite, type Look } from './word-styles';

const UNSEEN =
  /display: ?none|visibility: ?hidden|mso-hide: ?all|line-through|(font-size|opacity): ?0(\.0+)?(p[tx]|r?em|%)? ?(;|!|$)/i;
const TINY = /font-size: ?([01]?\.\d+|[12])p[tx]/i;
/** Word's lists of comments and footnotes, and the marks that point to them. */
const WORD_ASIDE = /mso-element: ?(comment|footnote|endnote)|mso-special-character: ?(comment|footnote)/i;
const SIMPLE_SELECTOR = /^(\w+|\w*[.#][\w-]+)$/;

function isWhiteInCss(colour: string): boolean {
  const channels = /^rgba?\((\d+)[, ]+(\d+)[, ]+(\d+)/.exec(colour)?.slice(1);
  return channels?.every((value) => Number(value) >= 0xf0) ?? (/^(white|#fff)$/.test(colour) || isWhite(colour));
}

const valueOf = (property: string, style: string): string | undefined =>
  [...style.matchAll(new RegExp(`(?:^|;) ?${property} ?: ?([^;!]+)`, 'g'))].at(-1)?.[1]?.trim();

function lookOfStyle(declarations: string): Look {
  const style = declarations.replace(/\s+/g, ' ').trim().toLowerCase();
  const look: Look = {};
  if (style === '') return look;
  const [colour, fill] = [valueOf('color', style), valueOf('background(?:-color|-image)?', style)];
  if (UNSEEN.test(style) || WORD_ASIDE.test(style)) look.vanish = true;
  if (style.includes('font-size')) look.isTiny = TINY.test(style);
  if (style.includes('text-transform')) look.caps = valueOf('text-transform', style) === 'uppercase';
  if (colour) look.isWhite = isWhiteInCss(colour);
  if (fill && !/^(transparent|none)$/.test(fill) && !isWhiteInCss(fill)) look.isShaded = true;
  return look;
}

/** The rules for one tag, class or id, which is how Word, Google Docs and TextEdit write their formatting. */
export class HtmlStyles {
  private readonly rules = new Map<string, Look>();
  /** A rule that is not followed here paints something, so white letters may show anywhere. */
  private hasBackdrop = false;

  add(sheet: string): void {
    let [depth, selectors] = [0, ''];
    for (const [, before = '', brace] of sheet
      .replace(/\/\*[^*]{0,200}\*\/|<!--|-->/g, '')
      .matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === '{' && depth++ === 0) selectors = before.slice(before.lastIndexOf(';') + 1);
      // What is inside @media and its like is deeper, and passed over.
      if (brace === '}' && depth > 0 && --depth === 0) this.addRule(selectors, lookOfStyle(before));
    }
  }

  private addRule(selectors: string, look: Look): void {
    for (const selector of selectors.split(',').map((typed) => typed.trim())) {
      if (SIMPLE_SELECTOR.test(selector)) this.rules.set(selector, { ...this.rules.get(selector), ...look });
      else this.hasBackdrop ||= look.isShaded === true;
    }
  }

  /** What the element itself sets. */
  lookOf(name: string, { class: classes = '', id, style = '', color, bgcolor }: Attributes): Look {
    const names = classes.split(/\s+/).flatMap((one) => [`.${one}`, `${name}.${one}`]);
    return Object.assign(
      this.hasBackdrop ? { isShaded: true } : {},
      lookOfStyle((color ? `color:${color};` : '') + (bgcolor ? `background:${bgcolor}` : '')),
      ...[name, ...names, `#${id}`].map((selector) => this.rules.get(selector)),
      lookOfStyle(style),
    ) as Look;
  }
}
