import './remarks.css';
import type { ReactElement } from 'react';
import type { Remark } from '../../../classroom/edits';
import type { Topic } from '../../../classroom/statistics';
import { HINT_TYPES } from '../../../engine/hint-types';
import { pointOf } from '../../../engine/teaching/points';
import { explain, fixLabel, nameOf } from './explain';
import { t } from '../language/t';
import { fromTeacher } from '../messages/from-teacher';
import { kinds } from '../messages/kinds';

export function topicName(topic: Topic): string {
  const [point, kind] = [pointOf(topic), HINT_TYPES.find((type) => type === topic)];
  return point ? t(point.name) : kind ? t(kinds[kind].name) : topic;
}

/** Each is empty where the remark has none. */
export interface RemarkWords {
  name: string;
  explanation: string;
  fix: string;
}

/** `hide` blots out names, which an explanation or a fix may quote. */
export function wordsFor(remark: Remark, text: string, hide: (text: string) => string = String): RemarkWords {
  const { type, note, point } = remark;
  const values = Object.fromEntries(Object.entries(point?.values ?? {}).map(([name, value]) => [name, hide(value)]));
  const hint = { ...remark, type: type ?? 'word-choice', point: point && { ...point, values } };
  return {
    name: type ? nameOf(hint) : '',
    explanation: note ? hide(note) : type ? explain(hint, text) : '',
    fix: remark.fix === null ? '' : fixLabel(hint, text, hide(remark.fix)),
  };
}

/** `ownLabel` goes before a teacher's own remark. */
export function RemarkLine({ words, ownLabel }: { words: RemarkWords; ownLabel?: string | false }): ReactElement {
  return (
    <>
      {ownLabel && <span className="badge">{ownLabel}</span>} {words.name && <strong>{words.name}.</strong>}{' '}
      {words.explanation} {words.fix && <span className="remark-fix">{words.fix}</span>}
    </>
  );
}

/** A sheet's list, whose numbers are those in the marked text. */
export function RemarkList({ text, remarks }: { text: string; remarks: Remark[] }): ReactElement {
  return (
    <ol className="remark-list">
      {remarks.map((remark, index) => (
        <li key={index}>
          <RemarkLine words={wordsFor(remark, text)} ownLabel={remark.isOwn && t(fromTeacher.teacher)} />
        </li>
      ))}
    </ol>
  );
}
