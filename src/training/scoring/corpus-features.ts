import { loadExtractor } from '../../engine/features/extractor';
import type { TextFeatures } from '../../engine/features/space';
import { loadLexicon } from '../../engine/lexicon/lexicon';
import { average } from '../../engine/maths/numbers';
import { TRAITS, type Target } from '../../engine/scales';
import { creditFor } from '../../engine/scoring/credit';
import { splitSentences } from '../../engine/text/sentences';
import { writerOf, type Essay, type Split } from '../corpora/essay';
import { readLearners } from '../corpora/learners';
import { cached } from '../disk-cache';
import { committedModels } from '../models-folder';
import { progress } from '../report';
import { BackgroundCorpus } from './background';
import { cachedTagger } from './cached-tagger';

export const FEATURE_MODELS = ['lexicon.bin', 'parser.bin', 'background.bin'];
export const CORPORA = ['fce', 'wi', 'ellipse'] as const;
export type Corpus = Essay['corpus'];
export const CORPUS_NAMES: Record<Corpus, string> = { fce: 'FCE', wi: 'Write & Improve', ellipse: 'ELLIPSE' };

export interface Featured extends Omit<Essay, 'text' | 'edits'> {
  /** The corpus's one overall mark. */
  mark: number;
  features: TextFeatures;
  /** The next text by the same author, or this one again if there is none. */
  neighbour: Featured;
  /** The features of this text and its neighbour, read as one. */
  script: TextFeatures;
}

export type FeaturedCorpus = Record<Split, Featured[]>;

/** ELLIPSE's is the mean of its six traits. */
export function overallMark({ exam, cefr, traits }: Pick<Essay, 'exam' | 'cefr' | 'traits'>): number | undefined {
  return exam ?? cefr ?? (traits && average(traits));
}

export function givenScore(essay: Pick<Essay, 'exam' | 'cefr' | 'traits'>, target: Target): number | undefined {
  return target === 'cefr' || target === 'exam' ? essay[target] : essay.traits?.[TRAITS.indexOf(target)];
}

export function corpusOf(target: Target): Corpus {
  if (target === 'cefr') return 'wi';
  return target === 'exam' ? 'fce' : 'ellipse';
}

export function readMarked(corpora: string, split: Split): Essay[] {
  return readLearners(corpora, split).filter((essay) => overallMark(essay) !== undefined);
}

function byWriter<Item extends Pick<Essay, 'id' | 'corpus' | 'author'>>(essays: Item[]): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const essay of essays) groups.set(writerOf(essay), [...(groups.get(writerOf(essay)) ?? []), essay]);
  return [...groups.values()];
}

async function extract(corpora: string, split: Split): Promise<Featured[]> {
  progress(`Extracting the features of the ${split} essays`);
  const lexicon = await loadLexicon(committedModels);
  const extractor = await loadExtractor(committedModels, lexicon, cachedTagger());
  const whole = split === 'train' ? new BackgroundCorpus(corpora, lexicon) : undefined;
  return byWriter(readMarked(corpora, split)).flatMap((essays) => {
    const background = whole?.without(writerOf(essays[0]!));
    const sentences = essays.map(({ text }) => creditFor(extractor.analyse(splitSentences(text))).sentences);
    const featured = essays.map((essay, at) => {
      const { id, corpus, author, exam, cefr, traits, facts } = essay;
      const features = extractor.featuresOf(sentences[at]!, background);
      const together = [...sentences[at]!, ...sentences[(at + 1) % essays.length]!];
      const script = essays.length > 1 ? extractor.featuresOf(together, background) : features;
      return { id, corpus, author, exam, cefr, traits, facts, mark: overallMark(essay), features, script } as Featured;
    });
    featured.forEach((essay, at) => (essay.neighbour = featured[(at + 1) % essays.length]!));
    return featured;
  });
}

/** Every marked essay's features, extracted once and then read from the cache. */
export async function corpusFeatures(corpora: string): Promise<Record<Corpus, FeaturedCorpus>> {
  const read = (split: Split): Promise<Featured[]> =>
    cached(`features-${split}`, { module: 'training/scoring/corpus-features.ts', models: FEATURE_MODELS }, () =>
      extract(corpora, split),
    );
  const [train, dev, test] = [await read('train'), await read('dev'), await read('test')];
  const only = (corpus: Corpus): FeaturedCorpus => {
    const isIn = (essay: Featured): boolean => essay.corpus === corpus;
    return { train: train.filter(isIn), dev: dev.filter(isIn), test: test.filter(isIn) };
  };
  return { fce: only('fce'), wi: only('wi'), ellipse: only('ellipse') };
}
