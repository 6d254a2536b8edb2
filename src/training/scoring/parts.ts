import { loadEncoder } from '../../engine/encoder/encoder';
import type { Extractor } from '../../engine/features/extractor';
import { loadLexicon } from '../../engine/lexicon/lexicon';
import { readModelJson } from '../../engine/model-files';
import { loadExaminer, type Examiner, type Topics } from '../../engine/scoring/examiner';
import { SentenceEmbedder, type EmbeddingSpace } from '../../engine/scoring/sentence-embeddings';
import type { EnsembleFile } from '../../engine/scoring/marker';
import { Meanings } from '../../engine/scoring/meanings';
import { committedModels } from '../models-folder';
import { cachedTagger } from './cached-tagger';

interface ScoringParts {
  examiner: Examiner;
  extractor: Extractor;
  meanings: Meanings;
}

let loading: Promise<ScoringParts> | undefined;

async function load(): Promise<ScoringParts> {
  const lexicon = await loadLexicon(committedModels);
  const encoder = await loadEncoder(committedModels, lexicon);
  const examiner = await loadExaminer(committedModels, lexicon, encoder, cachedTagger());
  return { examiner, extractor: examiner.extractor, meanings: new Meanings(encoder, lexicon) };
}

/** The product's own parts, which the ensemble sits on. */
export function scoringParts(): Promise<ScoringParts> {
  return (loading ??= load());
}

export async function committedEmbedder(): Promise<SentenceEmbedder> {
  const space = await readModelJson<EmbeddingSpace>(committedModels, 'embeddings.bin');
  return new SentenceEmbedder((await scoringParts()).meanings, space);
}

export async function committedEnsemble(): Promise<{ ensemble: EnsembleFile; topics: Topics }> {
  const ensemble = await readModelJson<EnsembleFile>(committedModels, 'ensemble.bin');
  return { ensemble, topics: { embedder: await committedEmbedder(), belonging: ensemble.belonging } };
}
