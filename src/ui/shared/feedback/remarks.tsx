import './remarks.css';
import type { ReactElement } from 'react';
import type { Remark } from '../../../classroom/edits';
import type { Topic } from '../../../classroom/statistics';
import { HINT_TYPES } from '../../../engine/hint-types';
import { pointOf } from '../../../engine/teaching/points';
import { explain, fixLabel, nameOf } from './explain';
import { t } from '../language/t';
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

/** A teacher's own remark never takes our explanation. `hide` blots out names, which the words may quote. */
export function wordsFor(remark: Remark, text: string, hide: (text: string) => string = String): RemarkWords {
  const { type, note, point } = remark;
  const values = Object.fromEntries(Object.entries(point?.values ?? {}).map(([name, value]) => [name, hide(value)]));
  const hint = { ...remark, type: type ?? 'word-choice', point: point && { ...point, values } };
  return {
    name: type ? nameOf(hint) : '',
    explanation: note ? hide(note) : type && !remark.isOwn ? explain(hint, text) : '',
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
