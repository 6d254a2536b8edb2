import { FULL_MARKS } from './grade';
import type { Standard } from './settings';

export type Values = Record<string, string>;
export type Outcome = 'incomplete' | 'completed' | 'passed' | 'failed';

/** All that differs between the two standards at run time. */
export interface Dialect {
  object: string;
  calls: Record<'start' | 'end' | 'get' | 'set' | 'commit' | 'error', string>;
  names: Record<'learner' | 'mode' | 'status' | 'success' | 'score', string>;
  resumeLimit: number;
  responseLimit: number;
  /** Present where a value that failed to commit is never sent again: gives a harmless other value to set between. */
  decoy?(name: string, value: string): string;
  /** Whether a platform may end an attempt that was opened and not suspended again. */
  endsUnlessSuspended: boolean;
  outcome(outcome: Outcome): Values;
  score(score: number): Values;
  response(index: number, text: string): Values;
  /** Leaving always suspends, so that the next launch gets the draft and the grade so far. */
  session(seconds: number): Values;
}

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
const idOf = (index: number): string => (index === 0 ? 'answer' : `answer-${index + 1}`);

function decoy(name: string, value: string): string {
  if (name.includes('.score.')) return Math.abs(Number(value) - 0.01).toFixed(2);
  if (name.endsWith('.lesson_status')) return value === 'incomplete' ? 'browsed' : 'incomplete';
  if (name.endsWith('.type')) return 'performance';
  if (name.endsWith('.exit')) return '';
  if (name.endsWith('_response')) return `${value} `;
  return name.endsWith('.session_time') ? value : `${value}.`;
}

export const DIALECTS: Record<Standard, Dialect> = {
  '1.2': {
    object: 'API',
    calls: {
      start: 'LMSInitialize',
      end: 'LMSFinish',
      get: 'LMSGetValue',
      set: 'LMSSetValue',
      commit: 'LMSCommit',
      error: 'LMSGetLastError',
    },
    names: {
      learner: 'cmi.core.student_id',
      mode: 'cmi.core.lesson_mode',
      status: 'cmi.core.lesson_status',
      success: 'cmi.core.lesson_status',
      score: 'cmi.core.score.raw',
    },
    // Each is one less than the standard allows, to leave room for a decoy.
    resumeLimit: 4095,
    responseLimit: 254,
    decoy,
    endsUnlessSuspended: false,
    outcome: (outcome) => ({ 'cmi.core.lesson_status': outcome }),
    score: (score) => ({
      'cmi.core.score.min': '0',
      'cmi.core.score.max': String(FULL_MARKS),
      'cmi.core.score.raw': String(score),
    }),
    response: (index, text) => ({
      [`cmi.interactions.${index}.id`]: idOf(index),
      [`cmi.interactions.${index}.type`]: 'fill-in',
      [`cmi.interactions.${index}.student_response`]: text,
    }),
    session: (seconds) => ({
      'cmi.core.session_time': [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(twoDigits).join(':'),
      'cmi.core.exit': 'suspend',
    }),
  },
  '2004': {
    object: 'API_1484_11',
    calls: {
      start: 'Initialize',
      end: 'Terminate',
      get: 'GetValue',
      set: 'SetValue',
      commit: 'Commit',
      error: 'GetLastError',
    },
    names: {
      learner: 'cmi.learner_id',
      mode: 'cmi.mode',
      status: 'cmi.completion_status',
      success: 'cmi.success_status',
      score: 'cmi.score.raw',
    },
    resumeLimit: 64_000,
    responseLimit: 4000,
    endsUnlessSuspended: true,
    outcome: (outcome) => ({
      'cmi.completion_status': outcome === 'incomplete' ? outcome : 'completed',
      'cmi.success_status': outcome === 'passed' || outcome === 'failed' ? outcome : 'unknown',
    }),
    score: (score) => ({
      'cmi.score.min': '0',
      'cmi.score.max': String(FULL_MARKS),
      'cmi.score.raw': String(score),
      'cmi.score.scaled': String(score / FULL_MARKS),
    }),
    response: (index, text) => ({
      [`cmi.interactions.${index}.id`]: idOf(index),
      [`cmi.interactions.${index}.type`]: 'long-fill-in',
      [`cmi.interactions.${index}.learner_response`]: text,
    }),
    session: (seconds) => ({ 'cmi.session_time': `PT${Math.floor(seconds)}S`, 'cmi.exit': 'suspend' }),
  },
};
