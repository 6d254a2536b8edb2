import calibration from '../../models/calibration.json';
import type { AssessInput, Assessment } from './assessment';
import { BloomFilter } from './features/background';
import { earlyHints, giveFeedback, type Tools } from './assemble-feedback';
import { loadLexicon } from './lexicon/lexicon';
import { Speller } from './lexicon/speller';
import { exceededLimit } from './limits';
import { readModel, type ModelSource } from './model-files';
import { HINTS_VERSIONS } from './models-version';
import { unmarked } from './scoring/unmarked';
import { splitSentences } from './text/sentences';
import { countWords } from './text/tokens';

/** All that `loadTools` reads: a twentieth of the models. */
export const EARLY_FILES = ['lexicon.bin', 'background.bin', 'rare-words.bin'];
/** Cautious, since a text with fewer known words may be in another language, and its hints can wait. */
const LEAST_KNOWN_SHARE = 0.7;

export async function loadTools(source: ModelSource): Promise<Tools> {
  const filter = async (name: string): Promise<BloomFilter> => new BloomFilter(await readModel(source, name));
  const [lexicon, phrases, rareWords] = await Promise.all([
    loadLexicon(source),
    filter('background.bin'),
    filter('rare-words.bin'),
  ]);
  return { lexicon, speller: new Speller(lexicon), calibration, phrases, rareWords };
}

/** What can be said before the encoder has arrived, or null for a text that must wait for it. */
export function assessEarly(input: AssessInput, tools: Tools): Assessment | null {
  if (exceededLimit(input.text)) return null;
  const sentences = splitSentences(input.text);
  const words = sentences.flatMap(({ tokens }) => tokens.filter(({ kind }) => kind === 'word'));
  if (words.filter(({ text }) => tools.lexicon.knows(text)).length < LEAST_KNOWN_SHARE * words.length) return null;
  return {
    ...giveFeedback(input, [], tools),
    ...unmarked([]),
    isEarly: true,
    wordCount: countWords(input.text),
    sentences: sentences.map(({ start, end }) => ({ start, end, errorProbability: 0, shade: 0, nextStep: null })),
    hints: earlyHints(input, tools),
    hintsVersion: HINTS_VERSIONS.quick,
  };
}
