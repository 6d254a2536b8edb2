import type { AssessInput } from '../assessment-parts';
import type { Reading } from '../encoder/reading';
import type { Lexicon } from '../lexicon/lexicon';
import { dot } from '../maths/numbers';
import { RecentCache } from '../recent-cache';
import type { Marker } from '../scoring/marker';
import type { Studied } from '../scoring/sentence-embeddings';
import { LONGEST_TASK } from '../teaching/advice/genre';
import { splitSentences, type Sentence } from '../text/sentences';
import { spanOf, type Span } from '../text/span';
import { isEcho } from './echo';
import { fitFeatures, pairFeatures } from './fit';
import type { PointsModel } from './model';
import { phrasingOf, type Phrasing } from './phrasing';
import { offeredBy, wantedBy, type Offered, type Wanted } from './profiles';
import { bestSentences } from './rivalry';

/** So that the work stays bounded. Later points are never found. */
const MOST_POINTS = 20;
const [MOST_POINT_TOKENS, MOST_PROMPT_SENTENCES] = [60, 6];
/** A class may have answered a few tasks, in any order. */
const CACHED_TASKS = 8;

interface ReadTask {
  /** Where each of `points` stands in the input. One with no words is left out. */
  indexes: number[];
  points: Wanted[];
  /** A sentence's features for each point. */
  pairs: WeakMap<Reading, number[][]>;
}

/** A point is read as one sentence, however it is written. */
function asOneSentence(point: string): Sentence[] {
  const sentences = splitSentences(point.slice(0, LONGEST_TASK));
  const tokens = sentences.flatMap((each) => each.tokens).slice(0, MOST_POINT_TOKENS);
  return sentences.slice(0, 1).map((first) => ({ ...first, tokens }));
}

/** Finds the sentence that makes each of a task's points. It rests on the small encoder alone. */
export class PointFinder {
  private readonly offers = new WeakMap<Reading, Offered>();
  private readonly tasks = new RecentCache<ReadTask>(CACHED_TASKS);

  constructor(
    private readonly marker: Pick<Marker, 'studied' | 'embedder'>,
    private readonly lexicon: Lexicon,
    private readonly model: PointsModel,
  ) {}

  /** `own` are the sentences that are the writer's own work. */
  find({ prompt = '', points = [] }: AssessInput, own: Studied[]): (Span | null)[] {
    if (points.length === 0 || own.length === 0) return points.map(() => null);
    const task = this.taskOf(prompt.slice(0, LONGEST_TASK), points.slice(0, MOST_POINTS));
    const sentences = own.map((sentence) => this.offerOf(sentence));
    const pairs = own.map(({ reading }, at) => {
      const features = task.pairs.get(reading) ?? task.points.map((point) => pairFeatures(point, sentences[at]!));
      task.pairs.set(reading, features);
      return features;
    });
    const fits = fitFeatures(task.points, sentences, (point, at) => pairs[at]![point]!).map((row) =>
      row.map((features) => dot(this.model.fit, features)),
    );
    const best = bestSentences(fits, this.model.verdict, (point, at) => !isEcho(task.points[point]!, sentences[at]!));
    return points.map((_, index) => {
      const found = best[task.indexes.indexOf(index)];
      return found && found.verdict > 0 ? spanOf(own[found.at]!) : null;
    });
  }

  private offerOf(sentence: Studied): Offered {
    const offer =
      this.offers.get(sentence.reading) ??
      offeredBy(phrasingOf(sentence, this.marker.embedder, this.lexicon), this.model.heads);
    this.offers.set(sentence.reading, offer);
    return offer;
  }

  private taskOf(prompt: string, points: string[]): ReadTask {
    const phrase = (sentences: Sentence[]): Phrasing[] =>
      this.marker.studied(sentences).map((sentence) => phrasingOf(sentence, this.marker.embedder, this.lexicon));
    return this.tasks.remember(JSON.stringify([prompt, points]), () => {
      const split = points.map(asOneSentence);
      const opening = splitSentences(prompt).slice(0, MOST_PROMPT_SENTENCES);
      return {
        indexes: split.flatMap((sentences, index) => sentences.map(() => index)),
        points: wantedBy(phrase(split.flat()), phrase(opening), this.model.heads),
        pairs: new WeakMap(),
      };
    });
  }
}
