import { diffArrays } from 'diff';
import { isAllCapitals, startsUpper } from '../engine/text/casing';
import { replaceSpan } from '../engine/text/span';
import { tokenise, type Token } from '../engine/text/tokens';
import { partsOfName } from './name-match';

/** Names, or parts of names, that open many English sentences. */
const OPENING_WORDS = new Set('an at be by do go he in is it me my no oh on or so the to we yes you'.split(' '));
const ASKING_WORDS = new Set(['will', 'may', 'can']);
const SUBJECTS = new Set('i you he she it we they there the this that my your our their'.split(' '));
/** Names that are everyday words too. One that is missing here is hidden wherever it stands, which is the safer fault. */
const EVERYDAY_WORDS = new Set([
  ...OPENING_WORDS,
  ...ASKING_WORDS,
  ...`amber angel april art august autumn baker ban bell best bill bird black blue book brown bush chance chin church
  cook crystal daisy dawn day destiny drew faith field fish ford forest fox frank gift gold good grace grant gray green
  grey guy hall ham hang happy harmony hill holly honey hope house hung hunt hunter ivy jack jade jasmine joy june key
  king lake lane law light lily little long love low lucky man march mark max melody mercy miles mine moon new north olive
  page pan park pat patience peace pearl penny pepper ping poppy precious price prince princess rain ran ray read red rice
  rich river rob rock rose ruby run said sang sea sell short silver sing sky small smart snow son song soon south spring
  star stone storm strong sue summer sun sunny tan ten than thin tin tiny ton van violet wall water west white win winter
  wise wolf won wood woods young`.split(/\s+/),
]);
const NAMING_WORDS = /\b(name is|name's|called|dear|hi|hello)\s*$/i;

const partsIn = (token: Token | undefined): readonly string[] =>
  token ? partsOfName(token.text.replace(/'s$/i, '').replace('@', ' ')) : [];

/** Gives a function that blots out names and keeps every offset. "Will" goes; "I will go" stays. */
export function nameHider(names: string[]): (text: string) => string {
  const people = names.map((name) => partsOfName(name).filter((part) => part.length > 1 && !/^\d+$/.test(part)));
  const parts = new Set(people.flat());

  function isName(text: string, token: Token, before?: Token, after?: Token): boolean {
    const words = partsIn(token);
    const [word = '', next = ''] = [words[0], partsIn(after)[0]];
    if (words.some((part) => parts.has(part) && !EVERYDAY_WORDS.has(part))) return true;
    if (!words.every((part) => parts.has(part)) || words.length === 0) return false;
    const beside = [
      ...(token.gapBefore === 'space' ? partsIn(before) : []),
      ...(after?.gapBefore === 'space' ? [next] : []),
    ];
    const isInFullName = people.some(
      (person) => person.includes(word) && beside.some((other) => other !== word && person.includes(other)),
    );
    const startsLine = token.gapBefore.endsWith('line');
    const isSignature = startsLine && (!after || after.gapBefore.endsWith('line'));
    if (isInFullName || isSignature || words.length > 1) return true;
    if (NAMING_WORDS.test(text.slice(Math.max(0, token.start - 12), token.start))) return true;
    if (!startsUpper(token.text) || isAllCapitals(token.text)) return false;
    const startsSentence = startsLine || /^[.!?:"]/.test(before?.text ?? '');
    return !startsSentence || !(OPENING_WORDS.has(word) || (ASKING_WORDS.has(word) && SUBJECTS.has(next)));
  }

  return (text) => {
    const tokens = tokenise(text);
    return tokens
      .filter((token, index) => isName(text, token, tokens[index - 1], tokens[index + 1]))
      .reduce((hidden, token) => replaceSpan(hidden, token, '•'.repeat(token.end - token.start)), text);
  };
}

/** A word, a blot or any other sign. */
const PIECE = /•+|[\p{L}\p{M}\p{N}]+|\S/gu;
const isBlot = (piece: string): boolean => piece.startsWith('•');

/**
 * Puts the names back into what was typed over `blotted`, which is `plain` with its names hidden. A blot is known by its
 * place or, if it has moved, by its length. Undefined if one of them could be either of two names, or is none.
 */
export function withNamesBack(typed: string, blotted: string, plain: string): string | undefined {
  if (blotted === plain) return /••/.test(typed) && !/••/.test(plain) ? undefined : typed;
  const old = [...blotted.matchAll(PIECE)].map(({ 0: piece, index }) => ({
    piece,
    words: plain.slice(index, index + piece.length),
  }));
  const now = typed.match(PIECE) ?? [];
  const inPlace = new Map<number, (typeof old)[number] | undefined>();
  let [oldAt, newAt] = [0, 0];
  for (const { added, removed, count } of diffArrays(
    old.map(({ piece }) => piece),
    now,
  )) {
    if (!added && !removed) for (let step = 0; step < count; step++) inPlace.set(newAt + step, old[oldAt + step]);
    if (!added) oldAt += count;
    if (!removed) newAt += count;
  }
  const stayed = new Set(inPlace.values());
  const words = now.map((piece, at) => {
    if (!isBlot(piece)) return piece;
    const alike = old.filter((each) => each.piece === piece);
    const moved = alike.filter((each) => !stayed.has(each));
    const names = new Set((moved.length > 0 ? moved : alike).map((each) => each.words));
    return inPlace.get(at)?.words ?? (names.size === 1 ? [...names][0] : undefined);
  });
  return words.includes(undefined) ? undefined : typed.replace(PIECE, () => words.shift() ?? '');
}
