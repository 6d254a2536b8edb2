import { wordsOf } from '../text/sentences';
import { overlaps } from '../text/span';
import { doubtsIn, weighed } from './doubts';
import type { Context, Doubt, Finding } from './finding';
import { isRareWordLeft, withoutCollisions } from './hints';
import { modelFindings, settled } from './model-findings';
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

/** What was found in one sentence, and the context, with its calibration, in which to judge that. */
export interface Checked {
  sentence: JudgedSentence;
  doubts: Doubt[];
  findings: Finding[];
  context: Context;
}

function joined(sentence: RuledSentence, doubts: Doubt[], context: Context): Finding[] {
  // A capital does not silence a word or a full stop that is missing before it.
  const capitals = sentence.ruled.filter(({ type }) => type === 'capitals');
  const others = sentence.ruled.filter((finding) => !capitals.includes(finding));
  const modelled = modelFindings(sentence, doubts, context).filter((finding) => !capitals.some((rule) => overlaps(rule, finding)));
  return withoutCollisions([...capitals, ...withRulesFirst(others, modelled, context.calibration.hintThreshold)]);
}

function weighedFindings(sentence: RuledSentence, context: Context, second?: Rereading): Checked {
  const doubts = weighed(doubtsIn(sentence, context, second), sentence, context, second);
  return { sentence, doubts, findings: joined(sentence, doubts, context), context };
}

function placed({ sentence, findings, context }: Checked): Finding[] {
  const kept = findings.filter((finding) => !isRareWordLeft(finding));
  return withoutCollisions(kept.map((finding) => settled(finding, sentence.tokens, context)));
}

/** Quicker and rougher: the sentence is not read again, and no fix is tried out. */
export function checkAtFirstSight(sentence: RuledSentence, context: Context): Checked {
  const checked = weighedFindings(sentence, context);
  return { ...checked, findings: placed(checked) };
}

/** The first thing that `check` asks for. */
export function firstReading(written: RuledSentence[]): string[][] {
  return written.map(withRulesCapitals).map(wordsOf);
}

/** Asks for the sentences as written, then for run-ons in parts, and then with their likeliest fixes made. */
export function* check(written: RuledSentence[], context: Context, tryWith: ErrorModel): Asking<Checked[]> {
  const atFirstSight = (sentence: RuledSentence): Finding[] => joined(sentence, doubtsIn(sentence, context), context);
  const capitalised = written.map(withRulesCapitals);
  const verdicts = yield capitalised.map(wordsOf);
  const whole = capitalised.map((sentence, at) => ({ ...sentence, reading: verdicts[at] ?? sentence.reading }));
  const first = whole.map(atFirstSight);
  const sentences = yield* withRunOnsParted(whole, first);
  const second = yield* reread(
    sentences,
    sentences.map((sentence, at) => (sentence === whole[at] ? (first[at] ?? []) : atFirstSight(sentence))),
  );
  const untried = sentences.map((sentence, at) => weighedFindings(sentence, context, second[at]));
  return tryOutFixes(untried, tryWith).map((checked) => ({
    ...checked,
    findings: checkedByRules(checked.sentence, placed(checked), context),
  }));
}
