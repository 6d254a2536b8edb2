import type { ReactElement } from 'react';
import { pointOf } from '../../../engine/teaching/points';
import { RichText } from '../language/RichText';
import { PointLesson } from '../teaching/PointLesson';
import { writingLessonOf } from './names';

/** A lesson. It has no links, so a frame can show it in place. The caller gives the heading. */
export function Lesson({ id }: { id: string; headingLevel?: 2 | 3 | 4 }): ReactElement | null {
  const [point, writing] = [pointOf(id), writingLessonOf(id)];
  if (point) return <PointLesson point={point} />;
  return writing ? <RichText message={writing.rule} /> : null;
}
