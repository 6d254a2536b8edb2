import { useMemo } from 'react';
import { withText } from '../../../../classroom/carry';
import { inputOf } from '../../../../classroom/class-set';
import { meets, NO_EDITS, remarksOf, withFixes, type Edits, type Remark } from '../../../../classroom/edits';
import { reachesOf, type Reach } from '../../../../classroom/lesson';
import { demos, type ClassAnswer, type ClassSet, type Demo } from '../../../../classroom/records';
import { examplesOf, topicOf, type Topic } from '../../../../classroom/statistics';
import { asEdited } from '../../../../classroom/edited-answer';
import { countsForSet, type Work } from '../../../../classroom/work';
import type { AssessInput } from '../../../../engine/assessment';
import { overlaps, type Span } from '../../../../engine/text/span';
import { idFrom } from '../../../../storage/collection';
import type { Undo } from '../../../../storage/journal';
import { database } from '../../../state/saved/database';
import { useOwnRecords, useProfile } from '../../../state/saved/profile';
import { changeEdits, writer } from '../desk/desk';

/** A text on the projector, and where the class's changes to it are kept. */
export interface Source {
  text: string;
  remarks: Remark[];
  edits: Edits;
  /** Edits them as they are stored now, which another tab may have changed. */
  change(edit: (edits: Edits) => Edits): Undo;
}

/** One slide's sentence. */
export interface Line extends Reach {
  source: Source;
}

export interface Showing {
  lines: Line[];
  /** Absent for examples from many texts, which have no level and are no context for each other. */
  whole?: { source: Source; input: AssessInput };
  /** Only remarks on this are asked about. */
  topic?: Topic;
  /** For a sample, how far Redraft agrees with each of its corrections. */
  agreement?: Map<Remark, 'key' | 'place' | 'both'>;
}

export const OWN_TEXT = 'own';

/** `source` is a sample's level, or `OWN_TEXT`. Undefined while it is read. */
export function useDemo(source: string): Demo | undefined {
  const owner = useProfile()?.id;
  const all = useOwnRecords(demos);
  return useMemo(() => {
    if (!owner || !all) return undefined;
    const blank = { id: idFrom(owner + source), owner, source, updatedAt: 0, text: '', names: '', edits: NO_EDITS };
    return all.find((demo) => demo.source === source) ?? blank;
  }, [owner, all, source]);
}

/** `demo` may be a blank that is not stored yet. */
export function changeDemo(demo: Demo, edit: (demo: Demo) => Demo): Undo {
  const now = database.get(demos, demo.id) ?? demo;
  return writer.revise(demos, now, edit(now));
}

const linesOf = (source: Source): Line[] =>
  reachesOf(source.text, source.remarks).map((reach) => ({ ...reach, source }));

/** A sample goes by its own corrections, and borrows our explanation where we make the same one. */
export function textToShow(demo: Demo, input: AssessInput, hints: Remark[], key?: Remark[]): Showing {
  const { text } = input;
  const judged = key?.map((correction) => {
    const same = hints.find((hint) => withFixes(text, [hint]) === withFixes(text, [correction]));
    if (same) return [{ ...correction, point: same.point }, 'both'] as const;
    return [correction, hints.some((hint) => meets(hint, correction)) ? 'place' : 'key'] as const;
  });
  // A later release may have reworded a sample.
  const { edits } = withText(demo, text);
  const source = {
    text,
    edits,
    remarks: remarksOf(judged?.map(([correction]) => correction) ?? hints, edits),
    change(edit: (edits: Edits) => Edits): Undo {
      changeDemo(demo, (now) => withText(now, text));
      return changeDemo(demo, (now) => ({ ...now, edits: edit(now.edits) }));
    },
  };
  return { lines: linesOf(source), whole: { source, input }, agreement: judged && new Map(judged) };
}

function sourceOf(answer: ClassAnswer): Source {
  const { text, remarks } = asEdited(answer);
  return { text, remarks, edits: answer.edits, change: (edit) => changeEdits(answer.id, edit) };
}

export function answerToShow(set: ClassSet, answer: ClassAnswer): Showing {
  const source = sourceOf(answer);
  return { lines: linesOf(source), whole: { source, input: inputOf(set, answer) } };
}

export interface Chosen {
  answerId: string;
  sentence: Span;
}

export function chooseExamples(works: Work[], topic: Topic): Chosen[] {
  const examples = examplesOf(works.filter(countsForSet), topic);
  return examples.map(({ work, sentence }) => ({ answerId: work.answer.id, sentence }));
}

export function examplesToShow(answers: ClassAnswer[], chosen: Chosen[], topic: Topic): Showing {
  const lines = chosen.flatMap(({ answerId, sentence }) => {
    const answer = answers.find(({ id }) => id === answerId);
    return (answer && linesOf(sourceOf(answer)).find((line) => overlaps(line, sentence))) ?? [];
  });
  return { lines, topic };
}

/** Among examples of one topic, the class is not asked about our other hints. */
export function isAsked({ topic }: Showing, remark: Remark): boolean {
  return topic === undefined || remark.isOwn === true || topicOf(remark) === topic;
}
