// Correct writing with little range, which the learners' corpora lack.
import EXAM_ANSWERS from '../../../content/exams/answers.json' with { type: 'json' };
import GENRE_MODELS from '../../../content/models.json' with { type: 'json' };
import { LEVELS, type Level } from '../../engine/scales';
import { stableFraction } from '../corpora/files';
import { readProse } from '../corpora/native';
import SIMPLE_TEXTS from './simple-texts.json' with { type: 'json' };
import { openingOf, someOf } from './variants';

/** The fit learns from `train`, and its settings are chosen on `dev`. */
export type SimpleSplit = 'train' | 'dev';

const CHILDRENS = { texts: 240, devShare: 1 / 3, fewestWords: 100, mostWords: 300, highestGrade: 3.5 };

const numberOf = (level: string): number => LEVELS.indexOf(level as Level) + 1;

/** Model-written answers and passages, each with the level that it was written for. */
export function simpleTexts(split: SimpleSplit): { text: string; prompt?: string; cefr: number }[] {
  return SIMPLE_TEXTS.filter((each) => each.split === split).map(({ text, prompt, level }) => ({
    text,
    prompt,
    cefr: numberOf(level),
  }));
}

/** The answers that learners are shown, without the marks of their notes. */
export function modelAnswers(): { name: string; text: string; cefr: number }[] {
  const all = [
    ...Object.entries(EXAM_ANSWERS).flatMap(([name, answers]) =>
      Object.entries<string[]>(answers).map(([level, lines]) => ({ name, level, lines })),
    ),
    ...Object.entries(GENRE_MODELS).flatMap(([name, models]) => models.map((model) => ({ ...model, name }))),
  ];
  return all.map(({ name, level, lines }) => ({
    name: `${name} ${level}`,
    text: lines.join('\n').replace(/\[\w+\|([^\]]+)\]/g, '$1'),
    cefr: numberOf(level),
  }));
}

/** By the Automated Readability Index, which gives a US school grade. */
function isForYoungChildren(text: string): boolean {
  const words = text.match(/[a-z']+/gi) ?? [];
  const sentences = text.match(/[.!?]+/g)?.length ?? 1;
  const grade = (4.71 * words.join('').length) / words.length + (0.5 * words.length) / sentences - 21.43;
  return words.length >= CHILDRENS.fewestWords && grade <= CHILDRENS.highestGrade;
}

/** Stories and facts that people wrote for young children. They are longer than the simple texts, and name rarer things. */
export function childrensTexts(corpora: string, split: SimpleSplit): { text: string }[] {
  return someOf(readProse(corpora, 'everyday').filter(isForYoungChildren), CHILDRENS.texts, 'children')
    .filter((text) => stableFraction(text) < CHILDRENS.devShare === (split === 'dev'))
    .map((text) => ({ text: openingOf(text, CHILDRENS.mostWords) }));
}
