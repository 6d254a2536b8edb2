import { pointsOf, taskOf, type JudgedPoint } from '../../../../classroom/class-set';
import type { DeskResult } from '../../../../classroom/desk-result';
import { asEdited } from '../../../../classroom/edited-answer';
import type { Remark } from '../../../../classroom/edits';
import type { ClassAnswer, ClassSet } from '../../../../classroom/records';
import type { Evidence } from '../../../../classroom/rubric';
import { HINT_TYPES, type HintType } from '../../../../engine/hint-types';
import { paragraphsOf } from '../../../../engine/text/lines';
import { tokenise } from '../../../../engine/text/tokens';
import { textOf } from '../../../shared/feedback/context';
import { quote } from '../../../shared/feedback/explain';
import type { Message } from '../../../shared/language/message';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { kinds } from '../../../shared/messages/kinds';
import { rubric } from '../../../shared/messages/rubric';
import { lengthLabel } from '../../../shared/tasks/length';

const words = rubric.evidence;
const PART_NAMES = new Map<string, Message>(Object.entries(words.parts));

const VOCABULARY: HintType[] = ['word-choice', 'word-form', 'spelling', 'register'];
const GRAMMAR = HINT_TYPES.filter((kind) => !VOCABULARY.includes(kind));
/** The parts that answer the task, and those that speak to the reader. The rest build the text up. */
const ANSWERS = ['position', 'overview', 'recommendation', 'suggestion'];
const ADDRESSES = ['purpose', 'request', 'farewell', 'aim'];

type Outline = NonNullable<DeskResult['outline']>;
type Line = string | false;

function hintsOfKinds(remarks: Remark[], wanted: readonly HintType[], none: Message = words.noHints): string {
  const counts = wanted
    .map((kind) => ({
      name: t(kinds[kind].name).toLowerCase(),
      count: remarks.filter(({ type }) => type === kind).length,
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return counts.length > 0 ? t(words.hints, { kinds: counts.map((each) => t(words.kind, each)).join(', ') }) : t(none);
}

function pointsLine(points: JudgedPoint[]): Line {
  const states = points.flatMap(({ verdict, isFound }) =>
    verdict === 'unsaid' ? [] : (verdict ?? (isFound ? 'found' : 'notFound')),
  );
  const counted = (['made', 'missing', 'found', 'notFound'] as const).flatMap((state) => {
    const count = states.filter((other) => other === state).length;
    return count > 0 ? t(words[state], { count }) : [];
  });
  return counted.length > 0 && t(words.points, { states: counted.join('; ') });
}

/** Each part once, with how many of the middle paragraphs seem to have it. */
function outlineLines(outline: Outline): Line[] {
  const [found, lacking]: [string[], string[]] = [[], []];
  for (const part of new Set(outline.map((each) => each.part))) {
    const [name, all] = [PART_NAMES.get(part), outline.filter((each) => each.part === part)];
    const count = all.filter(({ place }) => place).length;
    if (!name) continue;
    if (count === 0) lacking.push(t(name));
    else found.push(all.length > 1 ? t(words.inParagraphs, { part: t(name), count, all: all.length }) : t(name));
  }
  return [
    found.length > 0 && t(words.seems, { parts: found.join(', ') }),
    lacking.length > 0 && t(words.lacks, { parts: lacking.join(', ') }),
  ];
}

function partLines(outline: Outline, wanted: string[], text: string): Line[] {
  return outline.map(({ part, place }) => {
    const name = PART_NAMES.get(part);
    if (!name || !wanted.includes(part)) return false;
    return place
      ? t(words.quoted, { part: t(name), sentence: quote(textOf(text, place)) })
      : t(words.lacksOne, { part: t(name) });
  });
}

/** Counts, hedged guesses and questions. None is a band, since no band of ours has been measured against a teacher's. */
export function evidenceFor(
  about: Evidence,
  set: ClassSet,
  answer: ClassAnswer,
  hide: (text: string) => string = String,
): string[] {
  const { text: typed, remarks, result, flags } = asEdited(answer);
  if (!result) return [];
  const [text, range] = [hide(typed), taskOf(set, answer)?.words];
  const { outline = [], strayFigures = [], wordCount } = result;
  const length = t(words.words, { count: wordCount });
  const figures = strayFigures.map((place) => textOf(text, place)).join(', ');
  const lines: Record<Evidence, () => Line[]> = {
    content: () => [
      range ? t(words.asked, { words: length, length: lengthLabel(range) }) : length,
      ...flags.map((flag) => t(classSet.notes.flags[flag])),
      pointsLine(pointsOf(set, answer)),
      ...partLines(outline, ANSWERS, text),
      figures && t(words.strayFigures, { figures }),
    ],
    style: () => [...partLines(outline, ADDRESSES, text), hintsOfKinds(remarks, ['register'], words.noStyleHints)],
    organisation: () => [
      t(words.paragraphs, { count: paragraphsOf(tokenise(typed)).length }),
      ...outlineLines(outline),
    ],
    language: () => [hintsOfKinds(remarks, HINT_TYPES)],
    vocabulary: () => [hintsOfKinds(remarks, VOCABULARY)],
    grammar: () => [hintsOfKinds(remarks, GRAMMAR)],
    none: () => [],
  };
  return lines[about]().flatMap((line) => line || []);
}
