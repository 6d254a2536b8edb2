import { Refusal } from './problems';

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('not-utf8');
  }
}

export const isFilled = (text: string): boolean => /[^\s\0]/.test(text);

/** In lower case, with no accents, punctuation or numbers, and one space between words. */
export function plainWords(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/\P{L}+/gu, ' ')
    .trim();
}

export const isMost = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  items.filter(test).length * 2 > items.length;
