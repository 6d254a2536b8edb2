import type { HintType } from '../../engine/hint-types';

type Table = [RegExp, HintType][];

// The first match wins in both tables.
const FCE_CODES: Table = [
  [/^S/, 'spelling'],
  [/^[RMU]P$/, 'punctuation'],
  [/^[RMUF]D$/, 'article'],
  [/^[RMUD]T$/, 'preposition'],
  [/^TV$/, 'verb-tense'],
  [/^[FI]V$/, 'verb-form'],
  [/^(AGN|FN|IN|C[NQD])$/, 'noun-number'],
  [/^([RMUFDI]A|AGA)$/, 'pronoun'],
  [/^AG/, 'agreement'],
  [/^[DFI][JNYVQDI]$/, 'word-form'],
  [/^W$/, 'word-order'],
  [/^L$/, 'register'],
  [/^M/, 'missing-word'],
  [/^U/, 'unneeded-word'],
  [/^(R.?|ID|CL)$/, 'word-choice'],
];

const ERRANT_TYPES: Table = [
  [/SPELL|ORTH/, 'spelling'],
  [/PUNCT|POSS/, 'punctuation'],
  [/DET/, 'article'],
  [/PREP|PART/, 'preposition'],
  [/TENSE/, 'verb-tense'],
  [/VERB:(FORM|INFL)/, 'verb-form'],
  [/SVA/, 'agreement'],
  [/NOUN:(NUM|INFL)/, 'noun-number'],
  [/PRON/, 'pronoun'],
  [/MORPH|ADJ:FORM/, 'word-form'],
  [/WO/, 'word-order'],
  [/CONTR/, 'register'],
  [/^M:/, 'missing-word'],
  [/^U:/, 'unneeded-word'],
  [/^R:/, 'word-choice'],
];

/** The schemes disagree about changes of capitals and of spacing, so the edit itself decides those. */
function typeFrom(table: Table, code: string, original: string, correction: string | null): HintType | null {
  const [before, after] = [original.trim(), correction?.trim() ?? ''];
  const joined = (text: string): string => text.toLowerCase().replace(/[ -]/g, '');
  if (before !== after && before.toLowerCase() === after.toLowerCase()) return 'capitals';
  if (/\p{L}/u.test(before) && before !== after && joined(before) === joined(after)) return 'spelling';
  return table.find(([pattern]) => pattern.test(code))?.[1] ?? null;
}

export function typeOfFceCode(code: string, original: string, correction: string | null): HintType | null {
  return typeFrom(FCE_CODES, code, original, correction);
}

export function typeOfErrantCode(code: string, original: string, correction: string | null): HintType | null {
  return typeFrom(ERRANT_TYPES, code, original, correction);
}
