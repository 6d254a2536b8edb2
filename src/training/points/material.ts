// The tasks and answers that the points' heads learn from. All the points are model-written, and the labels model-labelled.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadLexicon } from '../../engine/lexicon/lexicon';
import { seededRandom } from '../../engine/maths/random';
import { DEMAND_NAMES } from '../../engine/task/demands';
import { phrasingOf, type Phrasing } from '../../engine/task/phrasing';
import { overlapsAnyOf, type Span } from '../../engine/text/span';
import { readJsonLines, readLines } from '../corpora/files';
import { readCorrected } from '../corpora/learners';
import { committedModels } from '../models-folder';
import { committedEmbedder } from '../scoring/parts';
import { study } from '../scoring/studied';
import type { Answer, Case, Point } from './answer';
import { writtenAnswers, type WrittenTask } from './written-answers';

type Split = 'train' | 'dev';

export interface ReadAnswer extends Answer {
  phrased: { prompt: Phrasing[]; points: Phrasing[]; sentences: Phrasing[] };
  /** By point and sentence. Null counts neither way. */
  labels: (boolean | null)[][];
}

interface LabelledAnswer {
  corpus: string;
  id: string;
  prompt: string;
  points: { point: string; made: [number, number][]; partly?: [number, number][] }[];
}

const HELD_OUT_FILE = 'held-out.txt';

/** A point is written after its demands: "when why: Say when you can come, and why." */
function pointIn(line: string): Pick<Point, 'text' | 'demands'> {
  const [, names = '', text = ''] = /^([a-z ]+): (.+)$/.exec(line) ?? [];
  const demands = DEMAND_NAMES.filter((name) => names.split(' ').includes(name));
  if (demands.length !== names.split(' ').length) throw new Error(`This point has an unknown demand: ${line}`);
  return { text, demands };
}

/**
 * A task starts with "@" for a letter or "#" for any other text. Each point's line goes on with "> answer | answer ~
 * near miss", and a line that starts with "-" has sentences that make no point.
 */
function readTasks(split: Split): WrittenTask[] {
  const folder = join(import.meta.dirname, 'tasks');
  const files = readdirSync(folder).filter((name) => (name === HELD_OUT_FILE) === (split === 'dev'));
  const tasks: WrittenTask[] = [];
  for (const line of files.sort().flatMap((name) => readLines(join(folder, name)))) {
    if (/^[@#] /.test(line)) tasks.push({ isLetter: line[0] === '@', prompt: line.slice(2), points: [], fillers: [] });
    else if (line.startsWith('- ')) tasks.at(-1)!.fillers = line.slice(2).split(' | ');
    else {
      const [point = '', answers = '', nearMiss = ''] = line.split(/ [>~] /);
      tasks.at(-1)!.points.push({ ...pointIn(point), answers: answers.split(' | '), nearMiss });
    }
  }
  return tasks;
}

/** The same answer without the sentences that make one point. Spaces keep the others' offsets. */
function leavingOut(answer: Answer, index: number): Answer {
  const { made, partly } = answer.points[index]!;
  const text = [...made, ...partly].reduce(
    (rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end),
    answer.text,
  );
  return { ...answer, text, trials: new Map([[index, 'cut']]) };
}

/** Learners' answers. Their tasks are not published, so each has points written for it: some that it makes, and some not. */
function realAnswers(corpora: string, split: Split): Answer[] {
  const texts = new Map(readCorrected(corpora, split).map(({ corpus, id, text }) => [`${corpus} ${id}`, text]));
  const spans = (pairs: [number, number][] = []): Span[] => pairs.map(([start, end]) => ({ start, end }));
  return readJsonLines<LabelledAnswer>(join(import.meta.dirname, 'answers.jsonl')).flatMap((labelled) => {
    const text = texts.get(`${labelled.corpus} ${labelled.id}`);
    if (text === undefined) return [];
    const points = labelled.points.map(({ point, made, partly }) => ({
      ...pointIn(point),
      made: spans(made),
      partly: spans(partly),
    }));
    const trials = new Map(
      points.map(({ made }, index): [number, Case] => [index, made.length > 0 ? 'made' : 'left-out']),
    );
    return { isReal: true, prompt: labelled.prompt, text, points, trials };
  });
}

export function answersOf(corpora: string, split: Split): Answer[] {
  const random = seededRandom(1);
  const real = realAnswers(corpora, split);
  const cut = real.flatMap((answer) =>
    answer.points.flatMap(({ made }, index) => (made.length > 0 ? leavingOut(answer, index) : [])),
  );
  return [...readTasks(split).flatMap((task) => writtenAnswers(task, random)), ...real, ...cut];
}

/** One sentence is one object, in whichever answers it stands. */
export async function readAnswers(answers: Answer[]): Promise<ReadAnswer[]> {
  const [embedder, lexicon] = await Promise.all([committedEmbedder(), loadLexicon(committedModels)]);
  const texts = [
    ...new Set(answers.flatMap(({ text, prompt, points }) => [text, prompt, ...points.map((each) => each.text)])),
  ];
  // Lines first, since most answers are the same lines in other company.
  await study(
    [...new Set(answers.flatMap(({ isReal, text }) => (isReal ? [] : text.split('\n\n'))))].map((text) => ({ text })),
  );
  const known = new Map<string, Phrasing>();
  const studied = await study(texts.map((text) => ({ text })));
  const byText = new Map(texts.map((text, at) => [text, studied[at]!]));
  const phrase = (text: string): Phrasing[] =>
    byText.get(text)!.map((sentence) => {
      const key = sentence.tokens.map((token) => token.text).join(' ');
      if (!known.has(key)) known.set(key, phrasingOf(sentence, embedder, lexicon));
      return known.get(key)!;
    });
  return answers.map((answer) => ({
    ...answer,
    phrased: {
      prompt: phrase(answer.prompt),
      points: answer.points.map(({ text }) => phrase(text)[0]!),
      sentences: phrase(answer.text),
    },
    labels: answer.points.map(({ made, partly }) =>
      byText
        .get(answer.text)!
        .map((sentence) => overlapsAnyOf(made)(sentence) || (overlapsAnyOf(partly)(sentence) ? null : false)),
    ),
  }));
}
