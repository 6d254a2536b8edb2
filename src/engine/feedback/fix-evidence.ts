import { UNKNOWN } from '../encoder/edits';
import { isPastForm } from '../lexicon/inflection';
import { soundAlikesOf } from '../lexicon/sound-alikes';
import { logit } from '../maths/chance';
import { sum } from '../maths/numbers';
import type { Evidence } from './calibration';
import { chanceOfEdits, chancesOfKinds, pastAround } from './evidence';
import type { Context, Finding, Fix } from './finding';
import { areRelated } from './meaning';
import { mayBeConfused } from './options';
import type { JudgedSentence, Verdict } from './verdict';

/** What a sentence reads like at a fix's place, with or without the fix. */
export interface Outcome {
  /** The encoder's highest error probability there, and the sum of those nearby. */
  here: number;
  near: number;
  reading: Verdict;
  phrases: number[];
}

/** The lead that a fix is given when it has no rivals. */
const UNRIVALLED = 9;
/** The speller is too sure of itself, and a right word may still be flagged for its form. */
const [PRIOR_POWER, LEAST_FIT, UNKNOWN_WEIGHT] = [0.7, 0.03, 0.04];

/** The error probability left at a fix's place, if it is the one that the second reading made. */
export function rereadError({ rewrite }: Fix, { detections = [] }: Finding): number | undefined {
  return detections.find(({ again }) => again?.replacement && again.replacement.join(' ') === rewrite?.words.join(' '))
    ?.again?.error;
}

/** A fix's share of the chances, once each is weighed by how well it reads. The rest is for words that nobody thought of. */
function shareAfterTrial(fix: Fix, finding: Finding, outcomes: Map<Fix, Outcome>): number {
  const weightOf = (each: Fix): number => {
    const error = rereadError(each, finding) ?? outcomes.get(each)?.here;
    return error === undefined ? 0 : each.chance ** PRIOR_POWER * (1 + LEAST_FIT - error);
  };
  return weightOf(fix) / (sum(finding.fixes.map(weightOf)) + UNKNOWN_WEIGHT);
}

export function fixEvidence(
  fix: Fix,
  finding: Finding,
  before: Outcome,
  outcomes: Map<Fix, Outcome>,
  sentence: JudgedSentence,
  context: Context,
): Evidence {
  const { lexicon, speller, overview } = context;
  const [after = before, { from = 0, to = 0, words = [] } = {}] = [outcomes.get(fix), fix.rewrite];
  const { detections = [], confidence, isNonWord } = finding;
  const rivals = finding.fixes.filter((other) => other !== fix);
  const tried = rivals.flatMap((other) => outcomes.get(other) ?? []);
  const lead = (of: (outcome: Outcome) => number): number =>
    tried.length > 0 ? Math.min(...tried.map(of)) - of(after) : UNRIVALLED;
  const [typed, word] = [sentence.tokens[from]?.text ?? '', words.join(' ').toLowerCase()];
  const isRespelt = to - from === 1 && words.length > 0 && (isNonWord || mayBeConfused(typed, detections[0], context));
  const respelling = isRespelt
    ? speller.respell(typed).find(({ spelling }) => spelling.toLowerCase() === word)
    : undefined;
  const { diagnosis = { types: [], edits: [] } } = detections[0] ?? {};
  const { errors } = sentence.reading;
  const [first = from, last = from] = [detections[0]?.slot, detections.at(-1)?.slot];
  const ownReread = rereadError(fix, finding);
  const anyReread = detections.find(({ again }) => again?.replacement)?.again;
  const [pairs = 0, triples = 0] = after.phrases;
  const share = shareAfterTrial(fix, finding, outcomes);
  return {
    guess: logit(Math.min(0.95, isNonWord ? share : fix.chance) * confidence),
    share,
    chance: fix.chance,
    overRival: fix.chance - (rivals[0]?.chance ?? 0),
    confidence,
    weakestDetection: Math.min(...detections.map((detection) => detection.confidence)),
    worstNeighbour: Math.max(errors[first - 1] ?? 0, errors[last + 1] ?? 0),
    restOfSentence: sum(errors) - sum(errors.slice(first, last + 1)),
    here: logit(after.here),
    hereChange: logit(after.here) - logit(before.here),
    near: after.near,
    around: after.near - after.here,
    nearChange: after.near - before.near,
    reread: ownReread ?? -1,
    rivalReread: ownReread === undefined ? (anyReread?.error ?? -1) : -1,
    leadHere: lead(({ here }) => logit(here)),
    leadNear: lead(({ near }) => Math.log(near + 0.01)),
    leadHasError: lead(({ reading }) => logit(reading.hasError)),
    leadAcceptable: lead(({ reading }) => -logit(reading.acceptable)),
    leadPhrases: lead(({ phrases }) => -sum(phrases)),
    hasError: logit(after.reading.hasError),
    acceptableChange: logit(after.reading.acceptable) - logit(before.reading.acceptable),
    pairs,
    triples,
    phrasesChange: sum(after.phrases) - sum(before.phrases),
    wordsOut: to - from,
    wordsIn: words.length,
    detections: detections.length,
    isNonWord: Number(isNonWord),
    spellersChance: respelling?.chance ?? -1,
    distance: respelling?.distance ?? -1,
    isMark: Number(/^\p{P}/u.test(word || typed)),
    isRisky: Number(fix.risk !== 'none'),
    isStop: Number(words[0] === '.'),
    isSameWord: Number(to - from === 1 && areRelated(word, typed.toLowerCase(), lexicon)),
    soundsAlike: Number(to - from === 1 && soundAlikesOf(typed).includes(word)),
    commonness: lexicon.commonness(words[0] ?? typed),
    typedCommonness: lexicon.commonness(typed),
    uses: overview.usesOf(words[0] ?? '').count,
    level: overview.level,
    fitsTense:
      (Number(isPastForm(lexicon, word)) - Number(isPastForm(lexicon, typed.toLowerCase()))) *
      pastAround(sentence, context),
    unknownEdit: chanceOfEdits(diagnosis, (edit) => edit.startsWith(UNKNOWN)),
    ...chancesOfKinds(diagnosis),
    ...(fix.votes && {
      ...fix.votes,
      weakerVote: Math.min(fix.votes.encoder, fix.votes.reader),
      readersVoteAndError: fix.votes.reader * (sentence.reading.sources?.reader.errors[first] ?? 0),
      readersReread: ownReread === undefined ? -1 : (anyReread?.readersError ?? -1),
    }),
  };
}
