import { LEVELS, levelOf } from '../../../engine/scales';
import type { Task } from '../../../storage/task';

const PAST = /^story (?!.*\bs?he \w+s\b)|\b(what happened|did|last (week|weekend|year|month))\b/i;
const FUTURE = /\b(will|going to)\b/i;
const COMPARING = /\b(compare|better)\b/i;
const ABOUT_ANOTHER = /\b(he|she|my \w+) (is|has|\w+s)\b|\bdescribe (one|a) person\b/i;

/** What shows, in a task's genre, points and phrases, that an answer will need a teaching point. */
export const CALLS_FOR: Record<string, RegExp> = {
  'past-simple': PAST,
  'irregular-verbs': PAST,
  'past-perfect': /\bhad (never )?(\w+ed|seen|been)\b|\bby the time\b/i,
  'present-perfect': /\b(have you ever|(I|you) have (ever )?(\w+ed|seen|given))\b/i,
  'future-will': FUTURE,
  'if-present': /(… |\. )If \w+ \w+s\b/,
  'will-would': /\b(would|could)\b/i,
  'modal-verbs': /\b(can|cannot|should|could)\b/i,
  'question-order': /\bask (about|if)\b/i,
  'third-person-s': ABOUT_ANOTHER,
  'there-is-are': /\bthere (is|are)\b/i,
  'time-prepositions': /\b(say when|what time)\b/i,
  'place-prepositions': /\bsay where\b/i,
  'plural-after-number': /^chart |\bhow many\b/i,
  comparing: COMPARING,
  'the-superlative': /\bthe (best|most)\b/i,
  'verb-to': /\b(want|like) to\b/i,
  'verb-ing': /\b(like doing|you mind|I enjoy)\b/i,
  'look-forward-to': /\bforward to\b/i,
  'letter-commas': /^(email|formal-letter) /,
  'comma-after-opener': /(… |\. )[A-Z][\w ]{2,20}, …/,
};

export interface NextTask {
  task: Task;
  /** The id of a weak point that it calls for. */
  point?: string;
}

function callsFor({ genre, points, phrases }: Task, point: string): boolean {
  return CALLS_FOR[point]?.test([genre, ...(points ?? []), ...(phrases ?? [])].join(' ')) ?? false;
}

/**
 * A task not yet started, as near the learner's level as possible. Of those, one that calls for their weakest point,
 * and then one in the genre that they have practised least. An exam's task runs against a clock, so it comes last.
 */
export function nextTask(library: Task[], started: Task[], cefr: number, weakPoints: string[]): NextTask | undefined {
  const level = LEVELS.indexOf(levelOf(cefr));
  const done = new Set(started.map(({ id }) => id));
  const [best] = library
    .filter(({ id }) => !done.has(id))
    .map((task) => {
      const point = weakPoints.find((each) => callsFor(task, each));
      return {
        task,
        point,
        // The quarter breaks a tie in favour of the harder task.
        distance: Math.abs(LEVELS.indexOf(task.level ?? 'A1') - level - 0.25),
        isTimed: Number(Boolean(task.minutes)),
        need: point ? weakPoints.indexOf(point) : weakPoints.length,
        practice: started.filter(({ genre }) => genre === task.genre).length,
      };
    })
    .sort((a, b) => a.distance - b.distance || a.isTimed - b.isTimed || a.need - b.need || a.practice - b.practice);
  return best && { task: best.task, point: best.point };
}
