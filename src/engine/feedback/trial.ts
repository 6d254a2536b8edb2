import { sum } from '../maths/numbers';
import { wordsOf } from '../text/sentences';
import { chanceFrom } from './calibration';
import { familiarity } from './evidence';
import type { Context, Finding, Fix, Checked } from './finding';
import { fixEvidence, rereadError, type Outcome } from './fix-evidence';
import { applyFixes, readFixed } from './apply-fixes';
import { answered, type ErrorModel, type JudgedSentence, type Verdict } from './verdict';

/** A runner-up is tried only if it has this share of the favourite's chance, since each try costs a reading. */
const CONTENDER_SHARE = 0.15;
const LEAST_TRIED = 0.03;
/** The speller's chances ignore the sentence, so its long shots win more often: "wheather" may be "weather". */
const RESPELLING_LENIENCE = 0.15;
const ROUNDS = 3;
/** Where the likeliest respelling leaves this error probability, the long shots are all tried. */
const [STILL_WRONG, RESPELLING_ROUNDS] = [0.4, 5];
/** Examiners' essays hold too few words that sound alike for the trees to learn that one which reads well is right. */
const [READS_WELL, SOUND_ALIKE_CHANCE] = [0.1, 0.55];
/** How many words on each side show whether a fix spoilt its neighbours. */
const NEAR = 3;
const MOST_ERROR_LEFT = 0.65;
/** A less certain hint's fix is not tried, which saves a third of the readings. */
const UNTRIED_SHARE = 0.5;

function contenders({ fixes, detections, isNonWord }: Finding): Fix[] {
  const isStillWrong = detections?.some(({ again }) => again?.replacement && again.error >= STILL_WRONG);
  if (isNonWord && isStillWrong) return fixes.slice(0, RESPELLING_ROUNDS);
  const least =
    Math.max((fixes[0]?.chance ?? 0) * CONTENDER_SHARE, LEAST_TRIED) * (isNonWord ? RESPELLING_LENIENCE : 1);
  return fixes.filter(({ chance }) => chance >= least).slice(0, detections ? ROUNDS : 1);
}

function outcomeAt(
  words: string[],
  reading: Verdict,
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

/** A fix must lower the error probability, so the next fix cannot undo it. A deletion leaves no words to judge. */
function readsBetter({ rewrite }: Fix, before: Outcome, after: Outcome): boolean {
  if (rewrite?.words.length === 0) return after.near < before.near - before.here / 4;
  return after.here < Math.min(before.here, MOST_ERROR_LEFT);
}

function judged(finding: Finding, outcomes: Map<Fix, Outcome>, sentence: JudgedSentence, context: Context): Finding {
  const { detections = [], isNonWord } = finding;
  const [first, last] = [detections[0], detections.at(-1)];
  if (!first || !last) return finding;
  const place = { from: first.slot, to: last.slot + 1 };
  // The small encoder tries the fixes, so its own first reading is what they are compared with.
  const reading = { ...sentence.reading, ...sentence.reading.sources?.encoder };
  const before = outcomeAt(wordsOf(sentence), reading, place, finding.action === 'insert', context);
  const errorBefore = Math.max(
    ...detections.flatMap(({ slot, again }) => [sentence.reading.errors[slot] ?? 0, again?.error ?? 0]),
  );
  const fixes = finding.fixes.flatMap((fix): Fix | [] => {
    const after = outcomes.get(fix);
    if (!after)
      return finding.confidence < context.calibration.hintThreshold || isNonWord
        ? { ...fix, chance: fix.chance * UNTRIED_SHARE }
        : [];
    // Any word reads better than a non-word.
    const here = rereadError(fix, finding) ?? after.here;
    const near = before.near + errorBefore - before.here;
    if (!isNonWord && !readsBetter(fix, { ...before, near, here: errorBefore }, { ...after, here })) return [];
    const evidence = fixEvidence(fix, finding, before, outcomes, sentence, context);
    const least = evidence.soundsAlike && here < READS_WELL ? SOUND_ALIKE_CHANCE * finding.confidence : 0;
    return { ...fix, evidence, chance: Math.max(least, chanceFrom(context.calibration.fixes, evidence)) };
  });
  return { ...finding, fixes: fixes.sort((a, b) => b.chance - a.chance) };
}

/**
 * Reads each sentence again with its fixes made, all at once: each hint's favourite, then each one's runner-up, and so
 * on. This is how the sentence chooses among spellings, prepositions and forms.
 */
export function tryOutFixes(all: Checked[], read: ErrorModel): Checked[] {
  const attempts = all.flatMap(({ sentence, findings, context }) => {
    const shown = findings.filter(({ confidence }) => confidence >= context.calibration.hintThreshold);
    const choices = shown.map(contenders);
    const rounds = Math.max(0, ...shown.map(({ detections }, at) => (detections ? (choices[at]?.length ?? 0) : 0)));
    function fixesIn(round: number): Fix[] {
      const fixes = choices.map((some) => some[round] ?? some[0]);
      // Of two fixes that share a word, only one can be made, and the surer hint's is the one to try.
      const yields = (at: number): boolean =>
        (fixes[at]?.rewrite?.to ?? 0) > (fixes[at + 1]?.rewrite?.from ?? Infinity) &&
        (shown[at]?.confidence ?? 0) < (shown[at + 1]?.confidence ?? 0);
      return fixes.flatMap((fix, at) => (fix && !yields(at) ? fix : []));
    }
    return Array.from({ length: rounds }, (_, round) => ({ ...applyFixes(sentence, fixesIn(round)), context }));
  });
  const readings = answered(readFixed(attempts), read);
  const outcomes = new Map<Fix, Outcome>();
  attempts.forEach(({ words, places, context }, index) => {
    const reading = readings[index];
    for (const [fix, place] of places) {
      if (reading && !outcomes.has(fix))
        outcomes.set(fix, outcomeAt(words, reading, place, fix.rewrite?.words.length === 0, context));
    }
  });
  return all.map((checked) => ({
    ...checked,
    findings: checked.findings.map((finding) => judged(finding, outcomes, checked.sentence, checked.context)),
  }));
}
