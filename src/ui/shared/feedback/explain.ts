import type { Hint } from '../../../engine/assessment';
import type { Example } from '../../../engine/teaching/exercises';
import { explanationOf, pointOf } from '../../../engine/teaching/points';
import { normalise } from '../../../engine/text/tokens';
import type { Message } from '../language/message';
import { quoted, t } from '../language/t';
import { hints } from '../messages/hints';
import { kinds } from '../messages/kinds';
import { textOf, widened, wordsAround } from './context';

/** A stored hint may have no action or point, but can still be explained. */
export type Explainable = Pick<Hint, 'start' | 'end' | 'type'> & Partial<Pick<Hint, 'action' | 'point'>>;

const LONGEST_QUOTE = 60;
const MARK_NAMES = new Map<string, { the: Message; a: Message }>([
  [',', hints.marks.comma],
  ['.', hints.marks.fullStop],
  ['?', hints.marks.question],
  ['!', hints.marks.exclamation],
  [':', hints.marks.colon],
  [';', hints.marks.semicolon],
  ["'", hints.marks.apostrophe],
  ['-', hints.marks.hyphen],
]);

export function quote(words: string): string {
  const characters = [...words.trim().replace(/\s+/g, ' ')];
  return quoted(characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '…' : ''));
}

/** A comma in quotation marks is hard to see, so a punctuation mark is called by its name. */
function mention(words: string, article: 'the' | 'a'): string {
  const names = MARK_NAMES.get(normalise(words.trim()));
  return names ? t(names[article]) : quote(words);
}

function isAboutSpaces({ action }: Explainable): boolean {
  return action === 'add-space' || action === 'remove-space';
}

function explainGap(hint: Explainable, text: string): string {
  const around = wordsAround(text, hint);
  const [before, after] = [around.before.at(-1), around.after[0]];
  const missing = t(kinds[hint.type].missing);
  // The word on the far side of a stop or a line break belongs to something else.
  const touchesBefore = before && /^ *$/.test(text.slice(before.end, hint.start));
  const touchesAfter = after && /^ *$/.test(text.slice(hint.end, after.start));
  if (touchesBefore && touchesAfter) {
    return t(hints.explain.between, {
      missing,
      before: quote(textOf(text, before)),
      after: quote(textOf(text, after)),
    });
  }
  if (touchesAfter || (after && !before))
    return t(hints.explain.before, { missing, words: quote(textOf(text, after)) });
  return before ? t(hints.explain.after, { missing, words: quote(textOf(text, before)) }) : t(kinds[hint.type].rule);
}

/** One sentence about the learner's own words, which does not give the fix away. */
export function explain(hint: Explainable, text: string): string {
  const why = hint.point && explanationOf(hint.point);
  if (why) return t(why, hint.point?.values);
  const words = textOf(text, hint);
  const inContext = (): string => quote(textOf(text, widened(text, hint, 1)));
  if (isAboutSpaces(hint)) return t(hints.explain.spaces, { words: inContext() });
  if (words.trim() === '') return explainGap(hint, text);
  if (hint.action === 'delete') return t(hints.explain.extra, { words: mention(words, 'the') });
  return t(kinds[hint.type].about, { words: /[\p{L}\p{N}]/u.test(words) ? quote(words) : inContext() });
}

/** The name of a hint's teaching point, or else of its kind. */
export function nameOf(hint: Pick<Explainable, 'type' | 'point'>): string {
  const point = pointOf(hint.point?.id);
  return t(point?.name ?? kinds[hint.type].name);
}

/** The rule behind a hint, with a wrong and a right example. */
export function lessonFor(hint: Explainable): Example & { rule: string } {
  const point = pointOf(hint.point?.id);
  // An example with the learner's very word would give the fix away.
  const word = hint.point?.values.words;
  const example =
    point?.examples.find(({ wrong }) => !wrong.split(/[ .,?]+/).some((each) => each === word)) ?? point?.examples[0];
  if (point && example) return { rule: t(point.lesson), ...example };
  const { spacingRule, spacingWrong, spacingRight } = hints.explain;
  const { rule, wrong, right } = isAboutSpaces(hint)
    ? { rule: spacingRule, wrong: spacingWrong, right: spacingRight }
    : kinds[hint.type];
  return { rule: t(rule), wrong: t(wrong), right: t(right) };
}

/** What a suggestion does, as the words on its button. */
export function fixLabel(hint: Explainable, text: string, suggestion: string): string {
  const words = textOf(text, hint);
  if (hint.action === 'add-space') return t(hints.fix.addSpace);
  if (hint.action === 'remove-space') return t(hints.fix.removeSpace);
  if (suggestion.trim() === '') return t(hints.fix.remove, { words: mention(words, 'the') });
  return t(words.trim() === '' ? hints.fix.add : hints.fix.change, { words: mention(suggestion, 'a') });
}
