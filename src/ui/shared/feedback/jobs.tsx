// A job in words, for the learner's screen and the teacher's sheets.
import './jobs.css';
import type { ReactElement, ReactNode } from 'react';
import type { HintType } from '../../../engine/hint-types';
import type { Part } from '../../../engine/outline/parts';
import { ADVICE_NOTES } from '../../../engine/teaching/advice/advice';
import { NOTE_TOPICS, type Topic } from '../../../engine/plan/advice-jobs';
import type { Job } from '../../../engine/plan/job';
import { pointOf } from '../../../engine/teaching/points';
import { RichText } from '../language/RichText';
import { t } from '../language/t';
import type { WritingLessonId } from '../lessons/names';
import { kinds } from '../messages/kinds';
import { level } from '../messages/level';
import { outline } from '../messages/outline';
import { plan } from '../messages/plan';
import { textOf } from './context';

/** One lesson, or a type of mistake that has several. */
export type LessonTopic = { id: string; type?: undefined } | { id?: undefined; type: HintType };

const PART_LESSONS: Partial<Record<Part, WritingLessonId>> = {
  reason: 'reason-and-example',
  example: 'reason-and-example',
  detail: 'paragraph',
  overview: 'describing-a-chart',
  figure: 'describing-a-chart',
  comparison: 'describing-a-chart',
};
const TOPIC_LESSONS: Record<Topic, WritingLessonId | 'confused-words'> = {
  paragraphs: 'paragraph',
  greeting: 'openings-and-endings',
  ending: 'openings-and-endings',
  layout: 'paragraph',
  register: 'formal-or-friendly',
  vocabulary: 'confused-words',
  openers: 'joining-sentences',
  stock: 'reason-and-example',
  repeats: 'reason-and-example',
  linking: 'linking',
  hedging: 'hedging',
  objection: 'linking',
};
const JOB_LESSONS = {
  flag: 'reason-and-example',
  length: 'reason-and-example',
  point: 'paragraph',
  figures: 'describing-a-chart',
  boundaries: 'comma-splice',
  rebuild: 'word-order',
  split: 'comma-splice',
  reread: 'word-order',
  extend: 'joining-sentences',
};

/** Undefined where the job's hints each have a lesson of their own. */
export function lessonOf(job: Job): LessonTopic | undefined {
  if (job.kind === 'leftovers') return undefined;
  if (job.kind === 'rule') return job.point ? { id: job.point } : { type: job.type };
  if (job.kind === 'gap') return { id: PART_LESSONS[job.part] ?? 'openings-and-endings' };
  if (job.kind === 'advice') return { id: TOPIC_LESSONS[NOTE_TOPICS[job.advice.note]] };
  return { id: JOB_LESSONS[job.kind] };
}

/** The instruction, in a few words. */
export function JobTitle({ job }: { job: Job }): ReactNode {
  const { titles } = plan;
  if (job.kind === 'rule') return <RichText message={titles.rule[job.type]} />;
  if (job.kind === 'flag') return t(titles.flag[job.flag]);
  if (job.kind === 'gap') return t(titles.parts[job.part]);
  return t(job.kind === 'advice' ? titles.topics[NOTE_TOPICS[job.advice.note]] : titles[job.kind]);
}

/** How to go about it. What the tutor has only failed to find is put as a question or an instruction. */
export function JobWay({ job }: { job: Job }): ReactNode {
  const { ways } = plan;
  switch (job.kind) {
    case 'rule':
      return <RichText message={pointOf(job.point)?.lesson ?? kinds[job.type].rule} />;
    case 'flag':
      return t(level.flags[job.flag].text);
    case 'advice':
      return <RichText message={ADVICE_NOTES[job.advice.note]} values={job.advice.values} />;
    case 'length':
      return t(ways.length, { words: job.words, fewest: job.fewest });
    case 'split':
      return t(ways.split, { words: job.words });
    case 'gap':
      if (job.part === 'position' && !job.landmark) return t(ways.unclear);
      return `${t(outline.parts[job.part].question)} ${t(ways.missing)}`;
    case 'point':
      return <RichText message={ways.point} values={{ point: job.point.words }} />;
    default:
      return <RichText message={ways[job.kind]} />;
  }
}

const LONGEST_QUOTE = 240;

function Quotation({ words }: { words: string }): ReactElement {
  const shown = words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE).replace(/\s*\S*$/, '')} …` : words;
  return (
    <blockquote className="job-quote" lang="en" dir="ltr">
      {shown}
    </blockquote>
  );
}

/** The learner's words, for a job that is not made of hints. */
export function JobQuote({ job, text }: { job: Job; text: string }): ReactElement | null {
  const quotes = job.places.map((place) => textOf(text, place));
  if (quotes.length === 0) return null;
  return (
    <div className="job-quotes">
      <p className="muted small">{t(plan.quoting[job.kind === 'reread' ? 'doubtful' : (job.landmark ?? 'within')])}</p>
      {(job.kind === 'figures' ? [quotes.join(' · ')] : quotes).map((words, at) => (
        <Quotation key={at} words={words} />
      ))}
    </div>
  );
}
