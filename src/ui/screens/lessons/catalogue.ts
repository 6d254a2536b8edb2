import { HINT_TYPES, type HintType } from '../../../engine/hint-types';
import type { Level } from '../../../engine/scales';
import type { Example } from '../../../engine/teaching/exercises';
import { POINTS } from '../../../engine/teaching/points';
import type { Message } from '../../shared/language/message';
import { t } from '../../shared/language/t';
import { RULE_BODIES, WRITING_BODIES, type Body } from '../../shared/lessons/bodies';
import { writingLessonOf } from '../../shared/lessons/names';
import { PAIRS } from '../../shared/lessons/pairs';

export const SHELVES = ['writing', 'rules', 'pairs'] as const;
export type Shelf = (typeof SHELVES)[number];

/** A lesson as the library lists it. */
export type Entry = { id: string; level: Level; english: string; related: string[] } & (
  | { shelf: 'writing'; name: Message; rule: Message }
  | { shelf: 'rules'; name: Message; rule: Message; kind: HintType; example: Example | undefined }
  | { shelf: 'pairs'; words: string[] }
);

function englishOf(body: Body | undefined): string[] {
  return [
    ...(body?.steps ?? []).flatMap(({ text, examples }) => [text, ...examples]),
    ...(body?.contrast ?? []).flatMap(({ text, example }) => [text, example]),
  ];
}

const byLevel = (a: Entry, b: Entry): number => a.level.localeCompare(b.level);

const WRITING = [...WRITING_BODIES].flatMap(([id, body]): Entry[] => {
  const words = writingLessonOf(id);
  const english = [...englishOf(body), ...body.phrases].join(' ');
  return words ? [{ id, shelf: 'writing', level: body.level, ...words, english, related: body.related }] : [];
});

const RULES = HINT_TYPES.flatMap((type) =>
  POINTS.filter(({ kind }) => kind === type)
    .map(({ id, level, kind, name, lesson, examples }): Entry => {
      const body = RULE_BODIES.get(id);
      const english = [...examples.flatMap(({ wrong, right }) => [wrong, right]), ...englishOf(body)].join(' ');
      const related = body?.related ?? [];
      return { id, shelf: 'rules', level, kind, name, rule: lesson, example: examples[0], english, related };
    })
    .sort(byLevel),
);

const WORD_PAIRS = [...PAIRS].map(([id, { level, words }]): Entry => {
  const own = words.map(({ word }) => word);
  const sharesWord = (other: string): boolean => other !== id && other.split('-').some((word) => own.includes(word));
  const english = words.flatMap(({ meaning, partners }) => [meaning, ...partners]).join(' ');
  const related = [...[...PAIRS.keys()].filter(sharesWord).slice(0, 4), 'confused-words'];
  return { id, shelf: 'pairs', level, words: own, english, related };
});

export const CATALOGUE = [...WRITING.toSorted(byLevel), ...RULES, ...WORD_PAIRS.toSorted(byLevel)];

export function entryOf(id: string): Entry | undefined {
  return CATALOGUE.find((entry) => entry.id === id);
}

/** Without markup, capitals, accents or punctuation, and with a space around each word. */
function folded(text: string): string {
  const letters = text
    .replace(/<\/?q>/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’[\]]/gu, '')
    .replace(/ı/g, 'i')
    .replace(/đ/g, 'd');
  return ` ${letters.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;
}

/** Chinese and Japanese have no spaces, and Arabic joins its small words to the next, so a word may start anywhere. */
function has(text: string, word: string): boolean {
  return text.includes(/^[a-z\d]/.test(word) ? ` ${word}` : word);
}

/** The lessons that have all the words, in English or in the learner's language. A name counts for more than a body. */
export function search(entries: Entry[], query: string): Entry[] {
  const phrase = folded(query);
  const sought = phrase.split(' ').filter(Boolean);
  if (sought.length === 0) return entries;
  const ranked = entries.map((entry) => {
    const both = (message: Message): string => `${t(message)} ${message.defaultMessage}`;
    const [name, rule] =
      entry.shelf === 'pairs' ? [entry.id, ''] : [`${both(entry.name)} ${entry.id}`, both(entry.rule)];
    const places = [name, `${name} ${rule}`, `${name} ${rule} ${entry.english}`].map(folded);
    const tests = [
      ...places.map((text) => text.includes(phrase)),
      ...places.map((text) => sought.every((word) => has(text, word))),
    ];
    return { entry, rank: tests.indexOf(true) };
  });
  return ranked
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
