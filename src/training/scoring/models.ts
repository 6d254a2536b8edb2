import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadLexicon } from '../../engine/lexicon/lexicon';
import type { EnsembleFile } from '../../engine/scoring/marker';
import { STEPS } from '../manifest';
import { committedModels, MODELS_FOLDER, writeModel } from '../models-folder';
import { progress } from '../report';
import { modelStamp } from '../stamps';
import { BackgroundCorpus } from './background';
import { fitEnsemble } from './ensemble';
import { fitEmbeddings, fitTopics, gatherMaterial } from './gather';
import { developmentPairings, fitRelevance } from './relevance';
import { fitWordOrder } from './word-order';

export async function trainBackground(corpora: string): Promise<void> {
  const lexicon = await loadLexicon(committedModels);
  progress('Counting n-grams');
  writeModel('background.bin', new BackgroundCorpus(corpora, lexicon).filter().bytes);
  progress('Counting pairs of word classes');
  writeModel('word-order.bin', JSON.stringify(fitWordOrder(corpora, lexicon)));
}

export async function trainEmbeddings(corpora: string): Promise<void> {
  writeModel('embeddings.bin', JSON.stringify(await fitEmbeddings(corpora)));
}

export async function trainEnsemble(corpora: string): Promise<void> {
  const topics = await fitTopics(corpora);
  const ensemble = fitEnsemble(await gatherMaterial(corpora, topics));
  progress('Fitting relevance');
  const relevance = fitRelevance(await developmentPairings(corpora, topics.embedder));
  const file: EnsembleFile = { ...ensemble, belonging: topics.belonging, relevance };
  writeModel('ensemble.bin', JSON.stringify(file));
  const version = modelStamp([...STEPS.ensemble.restsOn, 'ensemble.bin']);
  writeFileSync(join(MODELS_FOLDER, 'version.json'), `{ "version": "${version}" }\n`);
}
