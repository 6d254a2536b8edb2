import { pointOf } from '../../../engine/teaching/points';
import { wordsOfPair } from '../../../engine/teaching/word-pairs';
import type { Message } from '../language/message';
import { t } from '../language/t';
import { lessons } from '../messages/lessons';

export type WritingLessonId = keyof typeof lessons.writing;

export function writingLessonOf(id: string): { name: Message; rule: Message } | undefined {
  return Object.hasOwn(lessons.writing, id) ? lessons.writing[id as WritingLessonId] : undefined;
}

/** Undefined for an id that this release does not know. */
export function lessonName(id: string): string | undefined {
  const name = (pointOf(id) ?? writingLessonOf(id))?.name;
  return name ? t(name) : wordsOfPair(id)?.join(' / ');
}

/** Every lesson has some, and an id that this release does not know has none. */
export function hasExercises(id: string): boolean {
  return (pointOf(id) ?? writingLessonOf(id) ?? wordsOfPair(id)) !== undefined;
}
