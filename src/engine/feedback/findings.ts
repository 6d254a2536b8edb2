import { wordsOf } from '../text/sentences';
import { overlaps } from '../text/span';
import { detectionsIn, weighed } from './detections';
import { dropped } from './explanation';
import type { Context, Finding, Checked } from './finding';
import { isRareWordLeft, withoutCollisions } from './hints';
import { modelFindings, movedToFix } from './model-findings';
import { reread, type Rereading } from './rereading';
import { checkedByRules } from './rule-check';
import { withRulesFirst } from './rules';
import { withRulesCapitals, withRunOnsParted } from './run-ons';
import { tryOutFixes } from './trial';
import type { Asking, ErrorModel, JudgedSentence } from './verdict';

/** A sentence with the rules' findings in it. */
export interface RuledSentence extends JudgedSentence {
  ruled: Finding[];
}

/** A step that may take findings away, and the reason that it gives for those. */
interface Stage {
  id: string;
  reason: string;
  run(checked: Checked): Finding[];
}

const RARE_WORDS: Stage = {
  id: 'rare-word',
  reason: 'It is a rare but real word, and no plain slip for another.',
  run: ({ findings }) => findings.filter((finding) => !isRareWordLeft(finding)),
};
const PLACING: Stage = {
  id: 'overlap',
  reason: 'A surer hint has the same words.',
  run: ({ findings, sentence, context }) =>
    withoutCollisions(findings.map((finding) => movedToFix(finding, sentence.tokens, context))),
};
const RULE_CHECK: Stage = {
  id: 'rule-check',
  reason: 'A rule would undo its fix.',
  run: ({ findings, sentence, context }) => checkedByRules(sentence, findings, context),
};

function through(checked: Checked, { id, reason, run }: Stage): Checked {
  const findings = run(checked);
  return { ...checked, findings, withheld: [...checked.withheld, ...dropped(checked.findings, findings, id, reason)] };
}

function besideRules(ruled: Finding[]): Stage {
  // A capital does not silence a word or a full stop that is missing before it.
  const capitals = ruled.filter(({ type }) => type === 'capitals');
  const others = ruled.filter((finding) => !capitals.includes(finding));
  return {
    id: 'rule-first',
    reason: 'A rule already fixes this mistake.',
    run({ findings, context }) {
      const modelled = findings.filter((finding) => !capitals.some((rule) => overlaps(rule, finding)));
      return withoutCollisions([...capitals, ...withRulesFirst(others, modelled, context.calibration.hintThreshold)]);
    },
  };
}

function found(
  sentence: RuledSentence,
  { detections, withheld }: Pick<Checked, 'detections' | 'withheld'>,
  context: Context,
): Checked {
  const findings = modelFindings(sentence, detections, context);
  return through({ sentence, detections, findings, withheld, context }, besideRules(sentence.ruled));
}

function weighedFindings(sentence: RuledSentence, context: Context, second?: Rereading): Checked {
  const { detections, withheld } = detectionsIn(sentence, context, second);
  return found(sentence, { detections: weighed(detections, sentence, context, second), withheld }, context);
}

/** Quicker and rougher: the sentence is not read again, and no fix is tried out. */
export function checkAtFirstSight(sentence: RuledSentence, context: Context): Checked {
  return [RARE_WORDS, PLACING].reduce(through, weighedFindings(sentence, context));
}

/** The words that `check` first asks a model to read, so that a caller can have them read early. */
export function firstReading(written: RuledSentence[]): string[][] {
  return written.map(withRulesCapitals).map(wordsOf);
}

/** Asks a model to read the sentences as written, then any run-ons in parts, and then with their likeliest fixes made. */
export function check(written: RuledSentence[], context: Context, tryWith: ErrorModel): Asking<Checked[]> {
  return checkEach(written, () => context, tryWith);
}

/** As `check`, with a context for each sentence. */
export function* checkEach(
  written: RuledSentence[],
  contextAt: (index: number) => Context,
  tryWith: ErrorModel,
): Asking<Checked[]> {
  const likeliest = (sentence: RuledSentence, at: number): Finding[] =>
    found(sentence, detectionsIn(sentence, contextAt(at)), contextAt(at)).findings;
  const capitalised = written.map(withRulesCapitals);
  const verdicts = yield capitalised.map(wordsOf);
  const whole = capitalised.map((sentence, at) => ({ ...sentence, reading: verdicts[at] ?? sentence.reading }));
  const first = whole.map(likeliest);
  const sentences = yield* withRunOnsParted(whole, first);
  const second = yield* reread(
    sentences,
    sentences.map((sentence, at) => (sentence === whole[at] ? (first[at] ?? []) : likeliest(sentence, at))),
  );
  const untried = sentences.map((sentence, at) => weighedFindings(sentence, contextAt(at), second[at]));
  return tryOutFixes(untried, tryWith).map((checked) => [RARE_WORDS, PLACING, RULE_CHECK].reduce(through, checked));
}
