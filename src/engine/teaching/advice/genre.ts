/** The kinds of text that advice tells apart. A letter or an email is one of two, by who reads it. */
export type TextKind =
  | 'message'
  | 'friendly-letter'
  | 'formal-letter'
  | 'story'
  | 'article'
  | 'review'
  | 'report'
  | 'proposal'
  | 'essay'
  | 'chart';

/** In characters. A source text may follow, which says nothing more about the task. */
export const LONGEST_TASK = 2000;

// The first that fits wins. Class files and programs name genres freely.
const GENRE_NAMES: [RegExp, TextKind | 'letter'][] = [
  [/\b(informal|friendly|personal) (letter|e ?mail)|^informal$|\bfriend\b/, 'friendly-letter'],
  [/\b(formal|business|cover) (letter|e ?mail)|^formal$|application|complaint/, 'formal-letter'],
  [/letter|e ?mail/, 'letter'],
  [/message|\bnote\b|postcard|chat/, 'message'],
  [/story|narrative/, 'story'],
  [/article|blog/, 'article'],
  [/review/, 'review'],
  [/chart|graph|table/, 'chart'],
  [/report/, 'report'],
  [/proposal/, 'proposal'],
  [/essay|composition|argument|academic/, 'essay'],
];
const ASKS_FOR =
  /\bwrite (?:[a-z]+ )?(?:an?|your|the) ((?:[a-z]+ )?(?:letter|e-?mail|message|note|postcard|story|article|review|report|proposal|essay|composition))\b/;
const FRIEND = /\b(?:pen ?)?(?:friend|pal|cousin|classmate|brother|sister|aunt|uncle|grand(?:mother|father|parents))\b/;
const OFFICIAL =
  /\b(?:manager|director|editor|principal|head ?teacher|company|council|mayor|employer|professor|organi[sz]er|apply|application|complain|complaint|customer|mrs?|ms|dr)\b/;

function named(genre: string): TextKind | 'letter' | undefined {
  const words = genre.slice(0, LONGEST_TASK).toLowerCase().replace(/[_-]/g, ' ').trim();
  return GENRE_NAMES.find(([name]) => name.test(words))?.[1];
}

/** The task says who reads a letter. Only where it does not is the learner's own greeting believed. */
function letterKind(prompt: string, startsFormally: boolean): TextKind {
  const reader = /\b(?:letter|e-?mail|write|reply) to ((?:[\w'’-]+ ?){1,4})/.exec(prompt)?.[1] ?? '';
  if (FRIEND.test(reader)) return 'friendly-letter';
  if (OFFICIAL.test(reader)) return 'formal-letter';
  if (FRIEND.test(prompt)) return 'friendly-letter';
  return OFFICIAL.test(prompt) || startsFormally ? 'formal-letter' : 'friendly-letter';
}

/** Null where neither the genre, the task nor a formal greeting says what kind of text this is. */
export function textKindOf(genre: string, task: string, startsFormally: boolean): TextKind | null {
  const prompt = task.slice(0, LONGEST_TASK).toLowerCase();
  const [given, asked] = [named(genre), named(ASKS_FOR.exec(prompt)?.[1] ?? '')];
  // A task that names no genre is stored as an essay, so its own words count for more than that.
  const kind = given === undefined || given === 'essay' ? (asked ?? given) : given;
  if (kind === 'letter') return asked === 'formal-letter' ? asked : letterKind(prompt, startsFormally);
  return kind ?? (startsFormally ? 'formal-letter' : null);
}

export function isFormal(kind: TextKind | null): boolean {
  return kind !== null && ['formal-letter', 'essay', 'report', 'proposal', 'chart'].includes(kind);
}
