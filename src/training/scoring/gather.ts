import type { Topics } from '../../engine/scoring/examiner';
import type { EmbeddingSpace, Studied } from '../../engine/scoring/sentence-embeddings';
import { countWords } from '../../engine/text/tokens';
import { readAsag } from '../corpora/asag';
import { readWriteAndImprove } from '../corpora/write-and-improve';
import { progress } from '../report';
import { readMarked } from './corpus-features';
import { changesTo, type Material } from './material';
import { ownFixesFor } from './own-fixes';
import { PADDING_KINDS, padder, polishedForFitting } from './padding';
import { committedEmbedder, scoringParts } from './parts';
import { childrensTexts, modelAnswers, simpleTexts } from './simple';
import { study, withSignals } from './studied';
import { fitSubjectMap } from './subjects';
import { fitBelonging, fitEmbeddingSpace } from './topics';
import { longWordsIn, openingOf, withLongWords, withoutOneSentence, withTypo } from './variants';

/** Small changes are meant to stay small from this many words. */
export const STEADY_WORDS = 60;
/** Nonsense must be read afresh, so only every so many texts are made into it. */
const NONSENSE_STEP = 6;
export const NONSENSE_SHARES = [0.5, 1];

export function isSteady(text: string): boolean {
  return countWords(text) >= STEADY_WORDS;
}

/** The embeddings draw together the sentences of the texts that they are fitted on, so padding is learnt from the others. */
async function honestHalf(corpora: string, half: 'embeddings' | 'padding'): Promise<Studied[][]> {
  // ELLIPSE's essays keep so closely to their subject that they would make the classifier too bold.
  const essays = readMarked(corpora, 'dev').filter(({ corpus }) => corpus !== 'ellipse');
  const honest = [...essays, ...readAsag(corpora), ...polishedForFitting(corpora)];
  return study(honest.filter((_, at) => at % 2 === Number(half === 'padding')));
}

export async function fitEmbeddings(corpora: string): Promise<EmbeddingSpace> {
  const { meanings } = await scoringParts();
  return {
    ...fitEmbeddingSpace(await honestHalf(corpora, 'embeddings'), meanings),
    subjectMap: await fitSubjectMap(corpora, meanings),
  };
}

export async function fitTopics(corpora: string): Promise<Topics> {
  progress('Learning what belongs in a text');
  const varied = [...readMarked(corpora, 'dev').filter(({ corpus }) => corpus === 'wi'), ...readAsag(corpora)];
  const embedder = await committedEmbedder();
  const pad = await padder(corpora, 'dev');
  const padded = varied.flatMap(({ text }) => PADDING_KINDS.map((kind) => pad(text, kind)));
  return { embedder, belonging: await fitBelonging(await honestHalf(corpora, 'padding'), padded, embedder) };
}

export async function gatherMaterial(corpora: string, topics: Topics): Promise<Material> {
  progress('Examining the essays, as written and changed');
  const essays = await withSignals(readMarked(corpora, 'dev'), topics);
  const examined = await withSignals(readAsag(corpora), topics);
  const polished = await withSignals(polishedForFitting(corpora), topics);
  const openings = await withSignals(
    essays.filter(({ corpus }) => corpus !== 'ellipse').map(({ text }) => ({ text: openingOf(text) })),
    topics,
  );
  const levelled = essays.filter(({ corpus }) => corpus === 'wi');
  const steady = [...levelled, ...examined].filter(({ text }) => isSteady(text));
  const longWords = longWordsIn(polished.map(({ text }) => text));
  const simple = await withSignals(simpleTexts('train'), topics);
  const nonsense = [];
  for (const [first, share] of NONSENSE_SHARES.entries()) {
    // Simple texts have the most to gain from long words.
    const some = [
      ...levelled.filter((_, at) => at % NONSENSE_STEP === first),
      ...simple.filter((_, at) => at % NONSENSE_SHARES.length === first),
    ];
    nonsense.push(...(await changesTo(some, (text) => withLongWords(text, longWords, share), topics)));
  }
  return {
    essays,
    examined,
    polished: polished.map(({ signals }) => signals),
    simple,
    modelAnswers: await withSignals(modelAnswers(), topics),
    childrens: (await withSignals(childrensTexts(corpora, 'train'), topics)).map(({ signals }) => signals),
    openings: openings.map(({ signals }) => signals),
    changes: {
      typo: await changesTo(steady, withTypo, topics),
      sentence: await changesTo(
        steady.filter(({ text }) => isSteady(withoutOneSentence(text))),
        withoutOneSentence,
        topics,
      ),
      ownFixes: await changesTo(levelled, await ownFixesFor(readWriteAndImprove(corpora, 'dev')), topics),
      nonsense,
    },
  };
}
