import { loadEncoder } from '../../engine/encoder/encoder';
import { loadLexicon, type Lexicon } from '../../engine/lexicon/lexicon';
import { levelOf } from '../../engine/scales';
import { Meanings } from '../../engine/scoring/meanings';
import { stableFraction } from '../corpora/files';
import { readLearners } from '../corpora/learners';
import { promptOf } from '../corpora/prompts';
import { committedModels } from '../models-folder';

export interface HonestText {
  /** Its corpus, and its level where it has one. */
  group: string;
  text: string;
  prompt?: string;
}

/** How much of each corpus is read. ELLIPSE's essays are long and alike. */
const SHARES = { train: { wi: 0.3, fce: 0.2, ellipse: 0.06 }, dev: { wi: 1, fce: 1, ellipse: 0.4 } };
const NAMES = { wi: 'Write & Improve', fce: 'FCE', ellipse: 'ELLIPSE' };

export async function wordModels(): Promise<{ meanings: Meanings; lexicon: Lexicon }> {
  const lexicon = await loadLexicon(committedModels);
  return { lexicon, meanings: new Meanings(await loadEncoder(committedModels, lexicon), lexicon) };
}

/** Real learners' texts. All are taken to say something, though a few do not. */
export function honestTexts(corpora: string, split: 'train' | 'dev'): HonestText[] {
  return readLearners(corpora, split)
    .filter(({ corpus, id }) => stableFraction(`thin ${id}`) < SHARES[split][corpus])
    .map((essay) => ({
      group: NAMES[essay.corpus] + (essay.cefr === undefined ? '' : `, ${levelOf(essay.cefr).charAt(0)} levels`),
      text: essay.text,
      prompt: promptOf(essay),
    }));
}
