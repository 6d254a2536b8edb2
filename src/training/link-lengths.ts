import * as v from 'valibot';
import { median } from 'simple-statistics';
import EXAM_TASKS from '../../content/exams/tasks.json' with { type: 'json' };
import { RemarkSchema } from '../classroom/edits';
import { feedbackLink, handInLink, isSafeLength } from '../classroom/links';
import { idOfCopy } from '../classroom/task-identity';
import { createEngine } from '../engine/engine';
import { idFrom } from '../storage/collection';
import { summarise } from '../storage/result';
import { TaskSchema } from '../storage/task';
import { correctedText } from './corpora/essay';
import { readCorrected } from './corpora/learners';
import { committedModels } from './models-folder';
import { markdownTable, percent } from './report';

const SITE = 'https://www.school.example/english/redraft/';
const NAME = 'María García López';
const COMMENT = 'A clear answer with some good ideas. Look again at your past tenses, and send it to me by Friday.';
const TIME = Date.UTC(2027, 0, 1, 17, 23, 41, 587);
const EVERY_NTH = 3;
const BANDS = [
  ['Up to 200', 0, 200],
  ['201 to 300', 201, 300],
  ['Over 300', 301, Infinity],
  ['All', 0, Infinity],
] as const;

/** How many hand-ins and feedbacks fit a link. An essay is the first draft, and its corrected text the answer. */
export async function reportLinkLengths(corpora: string): Promise<string> {
  const engine = await createEngine(committedModels);
  const essays = readCorrected(corpora, 'dev').filter((_, at) => at % EVERY_NTH === 1);
  const measured = essays.map((essay, at) => {
    const { text } = essay;
    const given = { ...v.parse(TaskSchema, EXAM_TASKS[at % EXAM_TASKS.length]), id: idFrom(text) + idFrom(NAME) };
    const task = { ...given, id: idOfCopy(given, essay.id, []) };
    const { hints, scores, wordCount } = summarise(engine.assess({ text }));
    const drafts = [{ text, createdAt: TIME - 654_321 }];
    const handIn = handInLink(SITE, { name: NAME, task, text: correctedText(essay), drafts, handedInAt: TIME });
    const feedback = feedbackLink(SITE, {
      name: NAME,
      title: given.title,
      task: given,
      text,
      remarks: hints.map((hint) => v.parse(RemarkSchema, hint)),
      cleared: [],
      cefr: scores?.cefr ?? null,
      isTeachersLevel: false,
      mark: '14/20',
      comment: COMMENT,
      returnedAt: TIME,
    });
    return { wordCount, links: [handIn?.link, feedback] };
  });
  const rows = BANDS.map(([name, fewest, most]) => {
    const band = measured.filter(({ wordCount }) => fewest <= wordCount && wordCount <= most);
    const figures = [0, 1].flatMap((kind) => {
      const links = band.map((each) => each.links[kind]);
      const middle = median(links.map((link) => link?.length ?? Number.MAX_SAFE_INTEGER));
      return [percent(links.filter(isSafeLength).length / links.length), Math.round(middle).toLocaleString('en')];
    });
    return [name, String(band.length), ...figures];
  });
  const headers = ['Words', 'Essays', 'Hand-ins that fit', 'Median length', 'Feedback that fits', 'Median length'];
  return markdownTable(headers, rows);
}
