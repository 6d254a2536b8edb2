import { UNKNOWN } from '../encoder/edits';
import type { Reading, ReadSentence } from '../encoder/reading';
import { isPastForm } from '../lexicon/inflection';
import { soundAlikesOf } from '../lexicon/sound-alikes';
import { logit } from '../maths/chance';
import { sum } from '../maths/numbers';
import { boostedChance } from '../maths/trees';
import { wordsOf } from '../text/sentences';
import { chanceOfEdits, chancesOfKinds, familiarity, pastAround } from './evidence';
import type { Context, Finding, Fix } from './finding';
import { mayBeConfused } from './options';
import { mend, readMended, type Mended, type Reader } from './mending';

/** A runner-up is tried only if it has this share of the favourite's chance, since each try costs a reading. */
const CONTENDER_SHARE = 0.15;
const LEAST_TRIED = 0.03;
/** The speller's chances ignore the sentence, so its long shots win more often: "wheather" may be "weather". */
const RESPELLING_LENIENCE = 0.15;
const ROUNDS = 3;
/** How many words on each side show whether a fix spoilt its neighbours. */
const NEAR = 3;
const MOST_DOUBT_LEFT = 0.65;
/** A less certain hint's fix is not tried, which saves a third of the readings. */
const UNTRIED_SHARE = 0.5;

interface Outcome {
  /** The encoder's worst doubt in the fix's place, and the sum of its doubts around there. */
  here: number;
  near: number;
  reading: Reading;
  phrases: number[];
}

function contenders({ fixes, doubts, isNonWord }: Finding): Fix[] {
  const least =
    Math.max((fixes[0]?.chance ?? 0) * CONTENDER_SHARE, LEAST_TRIED) * (isNonWord ? RESPELLING_LENIENCE : 1);
  return fixes.filter(({ chance }) => chance >= least).slice(0, doubts ? ROUNDS : 1);
}

function outcomeAt(
  words: string[],
  reading: Reading,
  { from, to }: { from: number; to: number },
  isGap: boolean,
  context: Context,
): Outcome {
  return {
    here: Math.max(...reading.errors.slice(from, to)),
    near: sum(reading.errors.slice(Math.max(0, from - NEAR), to + NEAR)),
    reading,
    phrases: familiarity(words, from, isGap ? from : to, context),
  };
}

/** The calibration's trees know each piece of evidence by its index: refit them after any change here. */
function fixEvidence(
  fix: Fix,
  finding: Finding,
  before: Outcome,
  outcomes: Map<Fix, Outcome>,
  sentence: ReadSentence,
  context: Context,
): number[] {
  const { lexicon, speller, overview } = context;
  const [after = before, { from = 0, to = 0, words = [] } = {}] = [outcomes.get(fix), fix.rewrite];
  const rivals = finding.fixes.filter((other) => other !== fix);
  const tried = rivals.flatMap((other) => outcomes.get(other) ?? []);
  const lead = (of: (outcome: Outcome) => number): number =>
    tried.length > 0 ? Math.min(...tried.map(of)) - of(after) : 9;
  const [typed, word] = [sentence.tokens[from]?.text ?? '', words.join(' ').toLowerCase()];
  const isRespelt =
    to - from === 1 && words.length > 0 && (finding.isNonWord || mayBeConfused(typed, finding.doubts?.[0], context));
  const respelling = isRespelt
    ? speller.respell(typed).find(({ spelling }) => spelling.toLowerCase() === word)
    : undefined;
  const { diagnosis = { types: [], edits: [] } } = finding.doubts?.[0] ?? {};
  return [
    logit(Math.min(0.95, fix.chance) * finding.confidence),
    fix.chance,
    fix.chance - (rivals[0]?.chance ?? 0),
    finding.confidence,
    logit(after.here),
    logit(after.here) - logit(before.here),
    after.near,
    after.near - after.here,
    after.near - before.near,
    lead(({ here }) => logit(here)),
    lead(({ near }) => Math.log(near + 0.01)),
    lead(({ reading }) => logit(reading.hasError)),
    lead(({ reading }) => -logit(reading.acceptable)),
    lead(({ phrases }) => -sum(phrases)),
    logit(after.reading.hasError),
    logit(after.reading.acceptable) - logit(before.reading.acceptable),
    ...after.phrases,
    sum(after.phrases) - sum(before.phrases),
    to - from,
    words.length,
    finding.doubts?.length ?? 0,
    Number(finding.isNonWord),
    respelling?.chance ?? -1,
    respelling?.distance ?? -1,
    Number(/^\p{P}/u.test(word || typed)),
    lexicon.commonness(words[0] ?? typed),
    overview.usesOf(words[0] ?? '').count,
    overview.level,
    (Number(isPastForm(lexicon, word)) - Number(isPastForm(lexicon, typed.toLowerCase()))) *
      pastAround(sentence, context),
    chanceOfEdits(diagnosis, (edit) => edit.startsWith(UNKNOWN)),
    ...chancesOfKinds(diagnosis),
    Number(to - from === 1 && soundAlikesOf(typed).includes(word)),
  ];
}

/** A fix must leave less doubt than it found, so the next fix cannot undo it. A deletion leaves no words to judge. */
function readsBetter({ rewrite }: Fix, before: Outcome, after: Outcome): boolean {
  if (rewrite?.words.length === 0) return after.near < before.near - before.here / 4;
  return after.here < Math.min(before.here, MOST_DOUBT_LEFT);
}

function judged(finding: Finding, outcomes: Map<Fix, Outcome>, sentence: ReadSentence, context: Context): Finding {
  const { doubts = [], isNonWord } = finding;
  const [first, last] = [doubts[0], doubts.at(-1)];
  if (!first || !last) return finding;
  const place = { from: first.slot, to: last.slot + 1 };
  const before = outcomeAt(wordsOf(sentence), sentence.reading, place, finding.action === 'insert', context);
  const doubtBefore = Math.max(before.here, ...doubts.map(({ again }) => again?.error ?? 0));
  const fixes = finding.fixes.flatMap((fix): Fix | [] => {
    const after = outcomes.get(fix);
    if (!after)
      return finding.confidence < context.calibration.hintThreshold || isNonWord
        ? { ...fix, chance: fix.chance * UNTRIED_SHARE }
        : [];
    // Any word reads better than a non-word.
    if (!isNonWord && !readsBetter(fix, { ...before, here: doubtBefore }, after)) return [];
    const evidence = fixEvidence(fix, finding, before, outcomes, sentence, context);
    return { ...fix, evidence, chance: boostedChance(context.calibration.fixes, evidence) };
  });
  return { ...finding, fixes: fixes.sort((a, b) => b.chance - a.chance) };
}

/**
 * Reads each sentence again with its fixes made, all at once: each hint's favourite, then each one's runner-up, and so
 * on. This is how the sentence chooses among spellings, prepositions and forms.
 */
export function tryOutFixes(
  sentences: ReadSentence[],
  findings: Finding[][],
  read: Reader,
  context: Context,
): Finding[][] {
  const attempts = sentences.flatMap((sentence, index) => {
    const shown = findings[index]?.filter(({ confidence }) => confidence >= context.calibration.hintThreshold) ?? [];
    const choices = shown.map(contenders);
    const rounds = Math.max(0, ...shown.map(({ doubts }, at) => (doubts ? (choices[at]?.length ?? 0) : 0)));
    return Array.from({ length: rounds }, (_, round): Mended =>
      mend(
        sentence,
        choices.flatMap((fixes) => fixes[round] ?? fixes[0] ?? []),
      ),
    );
  });
  const outcomes = new Map<Fix, Outcome>();
  readMended(attempts, read).forEach((reading, index) => {
    const { words = [], places = [] } = attempts[index] ?? {};
    for (const [fix, place] of places) {
      if (!outcomes.has(fix))
        outcomes.set(fix, outcomeAt(words, reading, place, fix.rewrite?.words.length === 0, context));
    }
  });
  return sentences.map(
    (sentence, index) => findings[index]?.map((finding) => judged(finding, outcomes, sentence, context)) ?? [],
  );
}
