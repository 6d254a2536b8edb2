import type { AssessInput, Assessment, Hint, Marking } from './assessment';
import type { ReadSentence } from './encoder/reading';
import { commonerVariety } from './lexicon/varieties';
import { guide } from './teaching/advice/guidance';
import { byTarget } from './scales';
import { withPoints } from './teaching/name-points';
import { splitSentences, wordsOf, type Sentence } from './text/sentences';
import { contains, overlapsAnyOf, type Span } from './text/span';
import { suppliedIn } from './text/supplied';
import { normalise } from './text/tokens';
import { correctionOf, LIKELY_CORRECTION } from './feedback/correction';
import { explain } from './feedback/explanation';
import type { Context, Checked } from './feedback/finding';
import { checkAtFirstSight, type RuledSentence } from './feedback/findings';
import { withFragmentsJoined } from './feedback/fragments';
import { hintOf, isShown } from './feedback/hints';
import { TextOverview } from './feedback/overview';
import { ruleFindings } from './feedback/rules';
import { shadeSentence } from './feedback/shading';
import type { ErrorModel } from './feedback/verdict';
import { describeVocabulary } from './feedback/vocabulary';

export type Feedback = Omit<Assessment, keyof Marking | 'wordCount' | 'hintsVersion'>;
export type Tools = Pick<Context, 'lexicon' | 'speller' | 'calibration' | 'phrases' | 'rareWords' | 'tagger'>;

export function contextFor(input: AssessInput, sentences: ReadSentence[], tools: Tools): Context {
  const ownWords = new Set(input.ownWords?.map((word) => normalise(word).toLowerCase()));
  const { text, variety = 'both' } = input;
  const leaning = variety === 'both' ? commonerVariety(sentences.flatMap(wordsOf), tools.lexicon) : variety;
  return { ...tools, text, variety, leaning, ownWords, overview: new TextOverview(sentences, tools.lexicon) };
}

export function withRules(sentences: ReadSentence[], context: Context): RuledSentence[] {
  const found = ruleFindings(sentences, context);
  return sentences.map((sentence, at) => ({ ...sentence, ruled: found[at] ?? [] }));
}

/** With a model, each sentence that its fixes would probably put right also gets its correction. */
export function feedbackFrom(
  input: AssessInput,
  sentences: ReadSentence[],
  apart: Checked[],
  context: Context,
  read?: ErrorModel,
): Feedback {
  const supplied = suppliedIn(input, sentences);
  const isTasks = (place: Span): boolean => supplied.verbatim.some((words) => contains(words, place));
  const findings = withFragmentsJoined(
    sentences,
    apart.map((each) => each.findings),
    context,
  ).map((found) => found.filter((finding) => !isTasks(finding)));
  const checked = apart.map((each, at) => ({ ...each, findings: findings[at] ?? [] }));
  const results = checked.map((each) => {
    if (isTasks(each.sentence)) return { ...shadeSentence(each), shade: 0 as const, nextStep: null };
    const correction = read && correctionOf(each, read);
    const isLikely = correction && correction.chance >= LIKELY_CORRECTION;
    return { ...shadeSentence(each), ...(isLikely && { correction: correction.text }) };
  });
  const found = checked.flatMap((each) => each.findings.map((finding) => [finding, each.context] as const));
  const all = withPoints(
    found.map((each) => hintOf(...each)),
    input.text,
    sentences,
    context.lexicon,
  );
  const shown = found.map((each) => isShown(...each));
  const [hints, lessCertainHints] = [all.filter((_, at) => shown[at]), all.filter((_, at) => !shown[at])];
  const { words, vocabulary } = describeVocabulary(sentences, findings, context, overlapsAnyOf(supplied.required));
  return {
    sentences: results,
    hints,
    lessCertainHints,
    words,
    vocabulary,
    guidance: guide(input, sentences, all, context.lexicon, supplied.all),
    ...(input.explain && { explanation: checked.flatMap(explain) }),
  };
}

/** The feedback that needs no second reading of a sentence. */
export function giveFeedback(input: AssessInput, sentences: ReadSentence[], tools: Tools): Feedback {
  const context = contextFor(input, sentences, tools);
  const checked = withRules(sentences, context).map((each) => checkAtFirstSight(each, context));
  return feedbackFrom(input, sentences, checked, context);
}

const NO_SCORES = byTarget(() => 0);

function unread(sentence: Sentence): ReadSentence {
  const errors = Array<number>(sentence.tokens.length + 1).fill(0);
  const blank = { levels: [], vector: new Float32Array(), hasError: 0, acceptable: 1, scores: NO_SCORES };
  return { ...sentence, reading: { ...blank, errors, diagnoses: errors.map(() => null) } };
}

/** The hints of the rules and the speller, which need no encoder. */
export function earlyHints(input: AssessInput, tools: Tools): Hint[] {
  return giveFeedback(input, splitSentences(input.text).map(unread), tools).hints;
}
