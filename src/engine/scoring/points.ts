import type { PointFinding } from '../assessment-parts';
import type { Analysed } from '../features/extractor';
import { sum } from '../maths/numbers';
import { CUES, type Cue } from './cues';
import { contentWords } from './sentence-embeddings';
import { kinship, weightOf, type Meaning, type Meanings } from './meanings';
import { subjectWords } from './relevance';

/** A sentence that gives less of a point than the first share is not worth a question. From the second, it is a tick. */
const [UNSURE_SHARE, FOUND_SHARE] = [0.15, 0.5];
/** A tick also needs this much evidence in all, so that one everyday word is never enough. */
const FOUND_WEIGHT = 0.9;
/** A longer point is known by its first words, so that the work stays bounded. */
const MOST_POINT_WORDS = 10;
/** A word that the whole task shares says less about whether one point was made. */
const SHARED_WORD_WEIGHT = 0.4;
/** A word that is this akin to the point's, as "sunny" is to "weather", is a full answer. */
const FULL_KINSHIP = 0.3;

/** What a point asks for. */
interface Wanted {
  cues: Cue[];
  words: { meaning: Meaning; weight: number }[];
}

function wantedBy(point: string, shared: Set<string>, meanings: Meanings): Wanted {
  const cues = CUES.filter(({ asks }) => asks.test(point.toLowerCase().replaceAll('’', "'")));
  const words = subjectWords(point, meanings)
    .filter((word) => !cues.some(({ asks }) => asks.test(word)))
    .slice(0, MOST_POINT_WORDS)
    .map((word) => {
      const meaning = meanings.of(word);
      const weight = (shared.has(word) ? SHARED_WORD_WEIGHT : 1) * weightOf(meaning);
      return { meaning, weight };
    });
  return { cues, words };
}

/** The closest pairs are matched first, and each word serves once: "eat" cannot stand for both "eat" and "food". */
function weightGiven({ cues, words }: Wanted, passage: Analysed, meanings: Meanings): number {
  const line = passage.tokens.map(({ text }) => text.toLowerCase()).join(' ');
  const content = contentWords(passage).map((word) => meanings.of(word));
  const pairs = words
    .flatMap((wanted) => content.map((given) => ({ wanted, given, match: kinship(wanted.meaning, given) })))
    .sort((a, b) => b.match - a.match);
  const matched = new Set<object>();
  let weight = sum(cues.map((cue) => (cue.answers.test(line) ? cue.weight : 0)));
  for (const { wanted, given, match } of pairs) {
    if (matched.has(wanted) || matched.has(given)) continue;
    matched.add(wanted).add(given);
    weight += wanted.weight * Math.min(1, match / FULL_KINSHIP);
  }
  return weight;
}

/** For each point, the sentence that gives most of what it asks for. */
export function findPoints(points: string[], prompt: string, passages: Analysed[], meanings: Meanings): PointFinding[] {
  return points.map((point, index) => {
    const shared = new Set(subjectWords([prompt, ...points.toSpliced(index, 1)].join('\n'), meanings));
    const wanted = wantedBy(point, shared, meanings);
    const total = sum([...wanted.cues, ...wanted.words].map(({ weight }) => weight));
    const given = passages.map((passage) => weightGiven(wanted, passage, meanings));
    const best = Math.max(0, ...given);
    const passage = passages[given.indexOf(best)];
    if (!passage || best < total * UNSURE_SHARE) return { state: 'not-found', evidence: null };
    const isFound = best >= Math.max(FOUND_WEIGHT, total * FOUND_SHARE);
    return { state: isFound ? 'found' : 'unsure', evidence: { start: passage.start, end: passage.end } };
  });
}
