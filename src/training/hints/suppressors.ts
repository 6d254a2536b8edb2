import { loadTools } from '../../engine/early';
import { allDetectionsIn } from '../../engine/feedback/detections';
import { contextFor } from '../../engine/assemble-feedback';
import { exemptSlots } from '../../engine/feedback/rules';
import { suppressorOf, SUPPRESSORS } from '../../engine/feedback/suppressors';
import { readCorrected } from '../corpora/learners';
import { readCached } from '../encoder/cached-readings';
import { committedModels } from '../models-folder';
import { markdownTable, percent } from '../report';
import { cachedTagger } from '../scoring/cached-tagger';
import { isKeptForLabels } from './labelled-essays';
import { touchedBy } from './tally';

const ESSAYS = 200;
/** A detection from this confidence would usually become a hint. */
const CONFIDENT = 0.6;

/** For each suppressor, the small model's confident detections that it silences in development essays, and how many the examiner marked. */
export async function reportSuppressors(corpora: string): Promise<string> {
  const all = readCorrected(corpora, 'dev').filter((_, at) => !isKeptForLabels(at));
  const essays = all.filter((_, at) => at % Math.max(1, Math.floor(all.length / ESSAYS)) === 0);
  const tools = { ...(await loadTools(committedModels)), tagger: cachedTagger() };
  const silenced = (await readCached(essays)).flatMap((sentences, at) => {
    const essay = essays[at]!;
    const context = contextFor(essay, sentences, tools);
    const tokens = sentences.flatMap((sentence) => sentence.tokens);
    const marked = new Set(essay.edits?.flatMap((edit) => touchedBy(edit, tokens)));
    return sentences.flatMap((sentence) => {
      const exempt = exemptSlots(sentence, context);
      const isEndMarked = essay.edits?.some(({ start, end }) => start <= sentence.end + 1 && end >= sentence.end);
      return allDetectionsIn(sentence, context)
        .filter(({ confidence }) => confidence >= CONFIDENT)
        .map((detection) => {
          const token = sentence.tokens[detection.slot];
          return {
            by: suppressorOf(detection, sentence, context, exempt)?.id,
            isMarked: token ? marked.has(token) : isEndMarked,
          };
        });
    });
  });
  const row = (id: string | undefined): string[] => {
    const own = silenced.filter(({ by }) => by === id);
    const marked = own.filter(({ isMarked }) => isMarked).length;
    return [id ?? 'None', String(own.length), String(marked), own.length > 0 ? percent(marked / own.length) : ''];
  };
  return markdownTable(
    ['Suppressor', `Confident detections in ${essays.length} essays`, 'Marked by the examiner', 'Share'],
    [...SUPPRESSORS.map(({ id }) => row(id)), row(undefined)],
  );
}
