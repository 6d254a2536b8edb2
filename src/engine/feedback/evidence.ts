import { RESPELL, UNKNOWN, type Edit } from '../encoder/edits';
import type { Diagnosis } from '../encoder/reading';
import { logit } from '../maths/chance';
import { gramsOf, hashText } from '../maths/hashing';
import { sum } from '../maths/numbers';
import { isShouted, startsUpper } from '../text/casing';
import { wordsOf } from '../text/sentences';
import type { Evidence } from './calibration';
import type { Context, Detection } from './finding';
import { HINT_TYPES } from '../hint-types';
import { isInsertion } from './options';
import type { Rereading } from './rereading';
import type { JudgedSentence } from './verdict';

const PAST_EDIT = /^(\$past|was|were|had|did|didn't|could|would)( |$)/;
const PRESENT_EDIT = /^(\$s|\$base|is|are|am|have|has|do|don't|can|will)( |$)/;

export function chanceOfEdits({ edits }: Diagnosis, matches: (edit: Edit) => boolean): number {
  return sum(edits.map(({ label, chance }) => (matches(label) ? chance : 0)));
}

export function chancesOfKinds({ types }: Diagnosis, prefix = ''): Record<string, number> {
  const chances: Record<string, number> = {};
  for (const type of HINT_TYPES) chances[prefix + type] = types.find(({ label }) => label === type)?.chance ?? 0;
  return chances;
}

/** The share of the word pairs, and of the triples, that touch these words and that edited English has. */
export function familiarity(words: string[], from: number, to: number, { phrases }: Context): number[] {
  return [2, 3].map((size) => {
    const near = words.slice(Math.max(0, from - size + 1), to + size - 1).map((word) => hashText(word.toLowerCase()));
    const grams = gramsOf(near, size);
    return phrases && grams.length > 0 ? grams.filter((gram) => phrases.has(gram)).length / grams.length : 0.5;
  });
}

/** From -1, where the sentences around are in the present, to 1, where they are in the past. */
export function pastAround(sentence: JudgedSentence, { overview }: Context): number {
  const weights = [[-2, 0.4], [-1, 1], [1, 0.6]] as const; // prettier-ignore
  return sum(weights.map(([offset, weight]) => weight * overview.pastAt(sentence, offset))) - 1;
}

/** How strongly each model alone supports a detection. */
function sourceEvidence(
  { slot, edit, again }: Detection,
  { reading: { sources } }: JudgedSentence,
): Record<string, number> {
  if (!sources) return {};
  const { encoder, reader } = sources;
  const [small = 0, large = 0] = [encoder.errors[slot], reader.errors[slot]];
  const chanceOf = (diagnosis: Diagnosis | null = null): number =>
    diagnosis ? chanceOfEdits(diagnosis, (own) => own === edit) : -1;
  return {
    encoder: logit(small),
    reader: logit(large),
    readerOverEncoder: logit(large) - logit(small),
    readerAgain: again?.readersError ?? large,
    encodersEdit: chanceOf(encoder.diagnoses[slot]),
    readersEdit: chanceOf(reader.diagnoses[slot]),
  };
}

export function detectionEvidence(
  detection: Detection,
  sentence: JudgedSentence,
  context: Context,
  second?: Rereading,
): Evidence {
  const { slot, diagnosis, nonWordKind, again } = detection;
  const { errors, hasError, acceptable, sources } = sentence.reading;
  const words = wordsOf(sentence);
  const word = words[slot] ?? '';
  const first = (at: number): number => errors[at] ?? 0;
  const later = (at: number): number => (second?.[at] && !second[at].replacement ? second[at].error : first(at));
  const uses = context.overview.usesOf(word);
  const own = sources?.encoder.errors[slot] ?? first(slot);
  const [pairs = 0, triples = 0] = familiarity(words, slot, isInsertion(detection.edit) ? slot : slot + 1, context);
  const towardPast =
    chanceOfEdits(diagnosis, (edit) => PAST_EDIT.test(edit)) -
    chanceOfEdits(diagnosis, (edit) => PRESENT_EDIT.test(edit));
  return {
    guess: logit((first(slot) + later(slot)) / 2),
    first: logit(first(slot)),
    riseOnRereading: logit(later(slot)) - logit(first(slot)),
    onceFixed: again?.replacement ? again.error : -1,
    twoBefore: later(slot - 2),
    before: later(slot - 1),
    after: later(slot + 1),
    twoAfter: later(slot + 2),
    belowNeighbour: Math.max(first(slot - 1), first(slot + 1)) - first(slot),
    restOfSentence: (sum(errors) - first(slot)) / errors.length,
    hasError: logit(hasError),
    acceptable: logit(acceptable),
    slot,
    length: words.length,
    errorRate: context.overview.errorRateOutside(sentence),
    level: context.overview.level,
    uses: uses.count,
    otherUses: uses.count > 1 ? (uses.errors - own) / (uses.count - 1) : -1,
    fitsTense: towardPast * pastAround(sentence, context),
    commonness: context.lexicon.commonness(word),
    pairs,
    triples,
    likeliestEdit: diagnosis.edits[0]?.chance ?? 0,
    unknownEdit: chanceOfEdits(diagnosis, (edit) => edit.startsWith(UNKNOWN)),
    respelling: chanceOfEdits(diagnosis, (edit) => edit === RESPELL),
    deletion: chanceOfEdits(diagnosis, (edit) => edit === ''),
    insertion: chanceOfEdits(diagnosis, isInsertion),
    newComma: chanceOfEdits(diagnosis, (edit) => edit.startsWith(', ')),
    newStop: chanceOfEdits(diagnosis, (edit) => edit.startsWith('.')),
    isMisspelt: Number(nonWordKind === 'misspelt'),
    isUnclear: Number(nonWordKind === 'unclear'),
    isMark: Number(/^\p{P}/u.test(word)),
    isComma: Number(word === ','),
    isEnd: Number(word === ''),
    hasCapital: Number(startsUpper(word)),
    isShouted: Number(isShouted(words)),
    isLabel: Number(sentence.isLabel),
    ...chancesOfKinds(diagnosis),
    ...sourceEvidence(detection, sentence),
  };
}

/** For whether two neighbouring detections are about one mistake. */
export function joinEvidence(a: Detection, b: Detection, sentence: JudgedSentence): Evidence {
  const describe = ({ slot, confidence, diagnosis, nonWordKind }: Detection, side: string): Record<string, number> => ({
    [`${side}confidence`]: confidence,
    [`${side}likeliestEdit`]: diagnosis.edits[0]?.chance ?? 0,
    [`${side}deletion`]: chanceOfEdits(diagnosis, (edit) => edit === ''),
    [`${side}unknownEdit`]: chanceOfEdits(diagnosis, (edit) => edit === UNKNOWN),
    [`${side}newCapital`]: chanceOfEdits(diagnosis, (edit) => edit === '$upper'),
    [`${side}insertion`]: chanceOfEdits(diagnosis, isInsertion),
    [`${side}isMisspelt`]: Number(nonWordKind === 'misspelt'),
    [`${side}isMark`]: Number(sentence.tokens[slot]?.kind === 'punctuation'),
    ...chancesOfKinds(diagnosis, side),
  });
  const kindsOfB = chancesOfKinds(b.diagnosis);
  const agreement = sum(a.diagnosis.types.map(({ label, chance }) => chance * (kindsOfB[label] ?? 0)));
  return { guess: logit(0.1 + 0.85 * agreement), ...describe(a, 'first.'), ...describe(b, 'second.') };
}
