import pairs from '../../../content/library/pairs.json' with { type: 'json' };
import { possibleBases } from '../../engine/lexicon/inflection';
import { loadLexicon } from '../../engine/lexicon/lexicon';
import { readCorrected } from '../corpora/learners';
import { committedModels } from '../models-folder';
import { markdownTable } from '../report';

const ROWS = 400;

/** The words that examiners most often swapped in the training essays, from which the word pairs are chosen. */
export async function reportConfusions(corpora: string): Promise<string> {
  const lexicon = await loadLexicon(committedModels);
  const counts = new Map<string, number>();
  for (const { text, edits = [] } of readCorrected(corpora, 'train')) {
    for (const { start, end, correction, type } of edits) {
      const words = [text.slice(start, end), correction ?? ''].map((word) => word.toLowerCase());
      if (type !== 'word-choice' || !words.every((word) => /^[a-z]+$/.test(word))) continue;
      const [olds = [], news = []] = words.map((word) => possibleBases(lexicon, word));
      if (olds.some((base) => news.includes(base))) continue;
      const ids = olds.flatMap((old) => news.map((now) => [old, now].sort().join('-')));
      const taught = ids.flatMap((id) => [id, id.split('-').reverse().join('-')]).find((id) => id in pairs);
      const id = taught ?? ids.at(-1) ?? '';
      counts.set(id, (counts.get(id) ?? 0) + 1);
    }
  }
  const rows = [...counts].sort((a, b) => b[1] - a[1]).slice(0, ROWS);
  return markdownTable(
    ['Words', 'Corrections', 'Has a pair'],
    rows.map(([id, count]) => [id, String(count), id in pairs ? 'yes' : '']),
  );
}
