import { Domains, type Attributes } from './domains';
import { concatenate } from '../../engine/maths/sparse';
import { genreOf } from '../../training/corpora/prompts';
import type { Featured, FeaturedCorpus } from '../../training/scoring/corpus-features';
import { COSTS, spaceFor } from '../../training/scoring/linear';
import { interpolate, ranking, regression, tune, viewIn, type Outcome, type Outcomes, type View } from './setting';

const SHARES = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];
const FUSION_SHARES = [0.25, 0.5, 0.7];
const DOMAIN_WEIGHTS = [0.3, 0.6, 1];
const ATTRIBUTE_SETS = { prompt: ['prompt'], genre: ['genre'], task: ['task'], all: ['prompt', 'genre', 'task'] };

/** Feature fusion. The two weights' squares add up to 1, so that the baseline's cost still suits. */
function fused(first: View, second: View, share: number): View {
  const length = Math.hypot(1 - share, share);
  return {
    size: first.size + second.size,
    vectorOf: (essay) =>
      concatenate([
        { vector: first.vectorOf(essay), offset: 0, weight: (1 - share) / length },
        { vector: second.vectorOf(essay), offset: first.size, weight: share / length },
      ]),
  };
}

function adapted(train: Featured[], view: View, names: string[], weight: number): View {
  const attributesOf = (essay: Featured): Attributes =>
    Object.fromEntries(names.map((name) => [name, name === 'genre' ? genreOf(essay) : essay.facts[name]!]));
  const domains = new Domains(train.map(attributesOf), view.size);
  const length = Math.sqrt(1 + names.length * weight ** 2);
  return {
    size: domains.size,
    vectorOf: (essay) => domains.augment(view.vectorOf(essay), attributesOf(essay), weight / length, 1 / length),
  };
}

function withMarks({ train, dev, test }: FeaturedCorpus, markOf: (essay: Featured) => number): FeaturedCorpus {
  const remarked = (essays: Featured[]): Featured[] =>
    essays.map((essay) => ({ ...essay, mark: markOf(essay) })).filter(({ mark }) => Number.isFinite(mark));
  return { train: remarked(train), dev: remarked(dev), test: remarked(test) };
}

function ofNeighbours(corpus: FeaturedCorpus, outcome: Outcome): Outcome {
  const moved = (split: keyof Outcome): number[] =>
    corpus[split].map(({ neighbour }) => outcome[split][corpus[split].indexOf(neighbour)]!);
  return { dev: moved('dev'), test: moved('test') };
}

/** The thesis's chapters 3 to 5. Authorship needs authors, and FEDA needs prompts, which only FCE's training file has. */
export function withinExam(corpus: FeaturedCorpus): Outcomes {
  const space = spaceFor([corpus.train]);
  const [own, script] = [viewIn(space), viewIn(space, 'script')];
  const base = tune(corpus, COSTS, (cost) => regression(corpus, own, cost));
  const outcomes: Outcomes = { SVR: base, Rank: tune(corpus, COSTS, (cost) => ranking(corpus, own, cost)) };
  if (!corpus.train.some(({ author }) => author)) return outcomes;

  const fit = (view: View): Outcome => regression(corpus, view, base.setting);
  const scripts = withMarks(corpus, ({ mark, neighbour }) => (mark + neighbour.mark) / 2);
  const neighbour: View = { size: own.size, vectorOf: (essay) => own.vectorOf(essay.neighbour) };
  const sources = [
    { name: 'NT', view: neighbour, scores: ofNeighbours(corpus, base) },
    { name: 'CT', view: script, scores: regression(scripts, script, base.setting) },
  ];
  const fusions = sources.map(({ name, view, scores }) => {
    outcomes[`SF-${name}`] = tune(corpus, SHARES, (share) => interpolate([base, scores], [1 - share, share]));
    const best = tune(corpus, FUSION_SHARES, (share) => fit(fused(own, view, share)));
    outcomes[`FF-${name}`] = best;
    return { name, view: fused(own, view, best.setting) };
  });
  if (!corpus.train.some(({ facts }) => facts.task)) return outcomes;

  for (const [name, attributes] of Object.entries(ATTRIBUTE_SETS)) {
    const trials = new Map(
      DOMAIN_WEIGHTS.map((weight) => [weight, fit(adapted(corpus.train, own, attributes, weight))]),
    );
    const best = tune(corpus, DOMAIN_WEIGHTS, (weight) => trials.get(weight)!);
    outcomes[`U-FEDA ${name}`] = trials.get(1)!;
    outcomes[`W-FEDA ${name}`] = best;
    for (const fusion of name === 'all' ? fusions : []) {
      const domains = adapted(corpus.train, own, attributes, best.setting);
      outcomes[`FF-${fusion.name} + FEDA`] = tune(corpus, [0.5, 0.8], (share) =>
        fit(fused(domains, fusion.view, share)),
      );
    }
  }
  return outcomes;
}

/** FCE's candidates, each with both answers read as one text and the examiner's mark for the script, out of 40. */
export function scriptsOf(fce: FeaturedCorpus): FeaturedCorpus {
  return withMarks(fce, ({ facts }) => (facts.task === '1' ? parseFloat(facts.scriptScore ?? '') : NaN));
}

export function atScriptLevel(scripts: FeaturedCorpus): Outcomes {
  const view = viewIn(spaceFor([scripts.train.map((essay) => ({ ...essay, features: essay.script }))]), 'script');
  return {
    SVR: tune(scripts, COSTS, (cost) => regression(scripts, view, cost)),
    Rank: tune(scripts, COSTS, (cost) => ranking(scripts, view, cost)),
  };
}
