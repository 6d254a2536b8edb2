import type { AssessInput, Hint } from '../../assessment-parts';
import type { ReadSentence } from '../../encoder/reading';
import type { Lexicon } from '../../lexicon/lexicon';
import { overlapsAnyOf, type Span } from '../../text/span';
import { tokenise } from '../../text/tokens';
import type { Advice, AdvicePlace, Strength } from './advice';
import { plainPlaces } from './exact-words';
import { isFormal, LONGEST_TASK, textKindOf, type TextKind } from './genre';
import { layoutAdvice, startsFormally } from './layout';
import { linkingPlaces } from './linking';
import { labelAll } from './places';
import { hasShortForm, informalPlaces } from './register';
import { rightUsesIn, type RightUse } from './right-uses';
import { stockPlaces } from './stock-phrases';
import { strengthsIn } from './strengths';
import { structuresIn } from './structure-uses';
import type { StructureUse } from './structures';
import { repetitionAdvice } from './style';

/** What is said of a text's layout, register and style, and what is praised in it. */
export interface Guidance {
  kind: TextKind | null;
  /** Each note once, the most useful first. Apart from whole sentences, no two places overlap, and none touches a hint. */
  advice: Advice[];
  strengths: Strength[];
  structures: StructureUse[];
  rightUses: RightUse[];
}

/** `supplied` are the task's words, which get neither advice nor praise. */
export function guide(
  input: AssessInput,
  read: ReadSentence[],
  hints: Hint[],
  lexicon: Lexicon,
  supplied: Span[] = [],
): Guidance {
  const { text, genre = '', prompt = '', points = [] } = input;
  const sentences = labelAll(read, lexicon);
  const kind = textKindOf(genre, prompt, startsFormally(sentences));
  const task = tokenise([prompt, ...points].join(' ').slice(0, LONGEST_TASK).toLowerCase());
  const given = new Set(task.map((token) => token.text));
  const { informal, contraction } = informalPlaces(isFormal(kind) ? sentences : []);

  // A hint on the next word, or for a missing one, may change these words too.
  const taken = [...supplied, ...hints.map(({ start, end }) => ({ start: start - 2, end: end + 2 }))];
  const free = (places: AdvicePlace[]): AdvicePlace[] => {
    const isTaken = overlapsAnyOf(taken);
    const kept = places.filter((place) => !isTaken(place));
    taken.push(...kept);
    return kept;
  };
  const quoting = (type: Advice['type'], note: Advice['note'], all: AdvicePlace[]): Advice[] => {
    const places = free(all);
    return places[0] ? [{ type, note, values: { words: text.slice(places[0].start, places[0].end) }, places }] : [];
  };
  const withFreePlaces = (advice: Advice): Advice => ({ ...advice, places: free(advice.places) });
  // A hint that says to write "don't" would contradict the note on short forms, which can wait.
  const offersShortForm = hints.some(({ suggestions }) => suggestions.some(hasShortForm));
  const advice = [
    ...layoutAdvice(sentences, kind).map(withFreePlaces),
    ...quoting('register', 'informal', informal),
    ...quoting('register', 'contraction', offersShortForm ? [] : contraction),
    ...quoting('style', 'stock-phrases', stockPlaces(sentences)),
    ...linkingPlaces(sentences).flatMap(([note, places]) => quoting('style', note, places)),
    ...quoting('vocabulary', 'plain-words', plainPlaces(sentences)),
    ...repetitionAdvice(sentences, given).map(withFreePlaces),
  ];
  const isSupplied = overlapsAnyOf(supplied);
  const structures = structuresIn(sentences)
    .map(({ id, places }) => ({ id, places: places.filter((place) => !isSupplied(place)) }))
    .filter(({ places }) => places.length > 0);
  const rightUses = rightUsesIn(sentences, read, hints).filter((use) => !isSupplied(use));
  return { kind, advice, strengths: strengthsIn(read, structures, taken), structures, rightUses };
}
