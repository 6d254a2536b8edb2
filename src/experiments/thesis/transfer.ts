import { Domains } from './domains';
import { fitRanking } from './ranking';
import { fitRegression, type Example } from '../../engine/linear/regression';
import { predict } from '../../engine/linear/solver';
import { concatenate, sparseOf, type SparseVector } from '../../engine/maths/sparse';
import { normOf } from '../../engine/maths/numbers';
import { writerOf } from '../../training/corpora/essay';
import { stableFraction } from '../../training/corpora/files';
import { CORPORA, type Corpus, type Featured, type FeaturedCorpus } from '../../training/scoring/corpus-features';
import { marksOf, onScale, outcomeOf, regression, tune, type Outcome, type Outcomes, type View } from './setting';

const REGRESSION_COST = 0.3;
const RANKING_COST = 0.1;
const FOLDS = 3;
/** The weight of one standard deviation of the ranking score, beside the features' length of 1. */
const RANK_WEIGHTS = [0.05, 0.3];

/** How much the other exams count: in the shared block and their own (weighted FEDA), or in their cost. */
interface Sharing {
  block: number;
  importance: number;
}

const SHARINGS: Record<string, Sharing[]> = {
  WFEDA: [
    { block: 0.6, importance: 1 },
    { block: 1, importance: 1 },
  ],
  IW: [{ block: 1, importance: 0.3 }],
};

/** The thesis's chapter 6: one exam is the target, and the other two lend their essays. */
class Transfer {
  private readonly domains: Domains;
  private readonly corpus: FeaturedCorpus;

  constructor(
    private readonly data: Record<Corpus, FeaturedCorpus>,
    private readonly target: Corpus,
    private readonly view: View,
  ) {
    this.corpus = data[target];
    this.domains = new Domains(
      CORPORA.map((corpus) => ({ corpus })),
      view.size,
    );
  }

  oneStage(sharing: Sharing): Outcome {
    const model = fitRegression(this.groups(sharing).flat(), this.domains.size, REGRESSION_COST);
    const { mean, deviation } = normOf(marksOf(this.corpus.train));
    return outcomeOf(this.corpus, (essay) => mean + deviation * predict(model, this.vectorOf(essay, sharing)));
  }

  ranker(sharing: Sharing, isKnown?: (essay: Featured) => boolean): (essay: Featured) => number {
    const model = fitRanking(this.groups(sharing, isKnown), this.domains.size, RANKING_COST);
    return (essay) => predict(model, this.vectorOf(essay, sharing));
  }

  /** A training essay's ranking score comes from a ranker that never saw it, or the second stage would trust it too far. */
  featureRich(sharing: Sharing, whole: (essay: Featured) => number): Outcome {
    const foldOf = (essay: Featured): number => Math.floor(stableFraction(`fold ${writerOf(essay)}`) * FOLDS);
    const rankers = Array.from({ length: FOLDS }, (_, fold) =>
      this.ranker(sharing, (essay) => essay.corpus !== this.target || foldOf(essay) !== fold),
    );
    const heldOut = new Map(this.corpus.train.map((essay) => [essay, rankers[foldOf(essay)]!(essay)]));
    const { mean, deviation } = normOf([...heldOut.values()]);
    const { size } = this.view;
    return tune(this.corpus, RANK_WEIGHTS, (weight) => {
      const vectorOf = (essay: Featured): SparseVector =>
        concatenate([
          { vector: this.view.vectorOf(essay), offset: 0, weight: 1 },
          { vector: sparseOf([((heldOut.get(essay) ?? whole(essay)) - mean) / deviation]), offset: size, weight },
        ]);
      return regression(this.corpus, { size: size + 1, vectorOf }, REGRESSION_COST);
    });
  }

  private vectorOf(essay: Featured, { block }: Sharing): SparseVector {
    const { corpus } = essay;
    return this.domains.augment(this.view.vectorOf(essay), { corpus }, corpus === this.target ? 1 : block, block);
  }

  /** Each exam's marks are standardised, to bring the scales together. */
  private groups(sharing: Sharing, isKnown: (essay: Featured) => boolean = () => true): Example[][] {
    return CORPORA.map((corpus) => {
      const { train } = this.data[corpus];
      const { mean, deviation } = normOf(marksOf(train));
      return train.filter(isKnown).map((essay) => ({
        vector: this.vectorOf(essay, sharing),
        mark: (essay.mark - mean) / deviation,
        importance: corpus === this.target ? 1 : sharing.importance,
      }));
    });
  }
}

export function betweenExams(data: Record<Corpus, FeaturedCorpus>, target: Corpus, view: View): Outcomes {
  const transfer = new Transfer(data, target, view);
  const outcomes: Outcomes = {};
  for (const [name, sharings] of Object.entries(SHARINGS)) {
    outcomes[`OS-${name}`] = tune(data[target], sharings, (sharing) => transfer.oneStage(sharing));
    const rankers = new Map(sharings.map((sharing) => [sharing, transfer.ranker(sharing)]));
    const best = tune(data[target], sharings, (sharing) => onScale(data[target], rankers.get(sharing)!));
    outcomes[`TS-${name}-ONE`] = best;
    outcomes[`TS-${name}-FR`] = transfer.featureRich(best.setting, rankers.get(best.setting)!);
  }
  return outcomes;
}
