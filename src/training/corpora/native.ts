import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Split } from './essay';
import { readJsonLines, readLines, stableFraction } from './files';

export interface Judgement {
  text: string;
  acceptable: boolean;
}

function splitOf(key: string, devShare: number, testShare: number): Split {
  const fraction = stableFraction(key);
  if (fraction < testShare) return 'test';
  return fraction < testShare + devShare ? 'dev' : 'train';
}

/** Edited prose. The versions of one article share sentences, so the split is by title. */
export function readOneStop(folder: string, split: Split): string[] {
  return readJsonLines<{ title: string; text: string }>(join(folder, 'onestop', 'articles.jsonl'))
    .filter(({ title }) => splitOf(title, 0.06, 0.1) === split)
    .map(({ text }) => text);
}

/** Correct prose for training only: textbooks, or stories and everyday sentences. */
export function readProse(folder: string, name: 'textbooks' | 'everyday'): string[] {
  return readJsonLines<string>(join(folder, 'prose', `${name}.jsonl`));
}

export function readCola(folder: string, split: Split): Judgement[] {
  const files = split === 'test' ? ['in_domain_dev', 'out_of_domain_dev'] : ['in_domain_train'];
  return files
    .flatMap((name) => readLines(join(folder, 'cola', `${name}.tsv`)))
    .map((line) => line.split('\t'))
    .map(([, label, , text = '']) => ({ text, acceptable: label === '1' }))
    .filter(({ text }) => split === 'test' || splitOf(text, 0.06, 0) === split);
}

export function readEwtSentences(folder: string, split: Split): string[] {
  const prefix = '# text = ';
  return readLines(join(folder, 'ewt', `en_ewt-ud-${split}.conllu`))
    .filter((line) => line.startsWith(prefix))
    .map((line) => line.slice(prefix.length));
}

function cleanSentencesIn(treebank: string): string[] {
  return treebank
    .split('\n\n')
    .filter((block) => !/Typo=Yes|CorrectForm=|CorrectSpaceAfter=|Abbr=Yes|Style=/.test(block))
    .flatMap((block) => /^# text = (\p{Lu}.{30,}[.?!])$/mu.exec(block)?.[1] ?? []);
}

function readTreebank(folder: string, split: Split): string {
  return readFileSync(join(folder, 'ewt', `en_ewt-ud-${split}.conllu`), 'utf8');
}

/** Web sentences that look finished, and in which the treebank's annotators noted no typo. Some still have errors. */
export function readCleanWebText(folder: string, split: Split): string[] {
  return cleanSentencesIn(readTreebank(folder, split));
}

/** Such sentences of each blog or news post, as one text. Their writers took more care than those of reviews or email. */
export function readWebPosts(folder: string, split: Split): string[] {
  return readTreebank(folder, split)
    .split('# newdoc id = ')
    .filter((document) => /^(weblog|newsgroup)/.test(document))
    .map((document) => cleanSentencesIn(document).join(' '))
    .filter(Boolean);
}
