import { fuse, OTHER_TEXT_WEIGHT } from '../../engine/scoring/authorship';
import { blended, type Blend } from '../../engine/scoring/blend';
import { OVERALL_OPINIONS, QUALITIES, type Signal } from '../../engine/scoring/signals';
import { writerOf, type Essay } from '../../training/corpora/essay';
import { fitBlend } from '../../training/scoring/blend';
import {
  CORPORA,
  overallMark,
  readMarked,
  type Corpus,
  type Featured,
  type FeaturedCorpus,
} from '../../training/scoring/corpus-features';
import { byFold, foldOf, normsOf } from '../../training/scoring/ensemble';
import { committedEnsemble } from '../../training/scoring/parts';
import { withSignals, type Signalled } from '../../training/scoring/studied';
import { interpolate, tune, type Outcome, type Outcomes } from './setting';

const ENCODER_SHARES = [0.2, 0.4, 0.6, 0.8];
const RIDGE = 0.1;
const OVERALL = { fce: 'exam', wi: 'cefr', ellipse: 'traits' } as const;

type HeldOut = Record<keyof Outcome, Signalled<Essay>[]>;
/** Overall marks, by corpus and essay. */
type Marks = Map<string, number>;

function keyOf({ corpus, id }: Pick<Featured, 'corpus' | 'id'>): string {
  return `${corpus} ${id}`;
}

/** A plain blend for each corpus's overall mark. It is fitted on the development essays, so theirs are cross-validated. */
function blendedMarks({ dev, test }: HeldOut, uses: (signal: Signal) => boolean): Marks {
  const norms = normsOf(dev);
  const marks = CORPORA.flatMap((corpus) => {
    const fit = (essays: HeldOut['dev']): Blend => {
      const cases = essays.map((essay) => ({ signals: essay.signals, score: overallMark(essay)! }));
      return fitBlend(cases, [...OVERALL_OPINIONS, ...QUALITIES].filter(uses), norms, RIDGE);
    };
    const [own, heldOut] = [dev, test].map((essays) => essays.filter((essay) => essay.corpus === corpus));
    const [whole, folded] = [
      fit(own!),
      byFold((fold) => fit(own!.filter((essay) => foldOf(writerOf(essay)) !== fold))),
    ];
    return [
      ...own!.map((essay) => [keyOf(essay), blended(folded[foldOf(writerOf(essay))]!, essay.signals, norms)] as const),
      ...heldOut!.map((essay) => [keyOf(essay), blended(whole, essay.signals, norms)] as const),
    ];
  });
  return new Map(marks);
}

async function signalled(corpora: string, split: keyof Outcome): Promise<Signalled<Essay>[]> {
  return withSignals(readMarked(corpora, split), (await committedEnsemble()).topics);
}

/** An essay that gets no level counts as the lowest prediction. */
function lookUp(corpus: FeaturedCorpus, marks: Marks): Outcome {
  const marksOf = (essays: Featured[]): number[] => {
    const found = essays.map((essay) => marks.get(keyOf(essay)));
    const lowest = Math.min(...found.filter((mark) => mark !== undefined));
    return found.map((mark) => mark ?? lowest);
  };
  return { dev: marksOf(corpus.dev), test: marksOf(corpus.test) };
}

export function knowingAuthors(corpus: FeaturedCorpus, outcome: Outcome, weight: number): Outcome {
  const fused = (split: keyof Outcome): number[] => {
    const writers = corpus[split].map(writerOf);
    const others = (at: number): number[] =>
      outcome[split].filter((_, other) => other !== at && writers[other] === writers[at]);
    return outcome[split].map((mark, at) => fuse(mark, others(at), weight));
  };
  return { dev: fused('dev'), test: fused('test') };
}

export async function developmentMarks(corpora: string, corpus: FeaturedCorpus): Promise<Outcome> {
  const dev = await signalled(corpora, 'dev');
  return lookUp(
    { ...corpus, test: [] },
    blendedMarks({ dev, test: [] }, () => true),
  );
}

/** Gives the rows of a corpus's table that rest on the encoder, from the thesis's own ensemble for that corpus. */
export async function encoderOutcomes(
  corpora: string,
): Promise<(name: Corpus, corpus: FeaturedCorpus, linear: Outcome) => Outcomes> {
  const essays = {
    dev: await signalled(corpora, 'dev'),
    test: await signalled(corpora, 'test'),
  };
  const alone = blendedMarks(essays, (signal) => signal.startsWith('encoder.'));
  const members = blendedMarks(essays, (signal) => !QUALITIES.some((quality) => quality === signal));
  const everything = blendedMarks(essays, () => true);
  return (name, corpus, linear) => {
    const [encoder, full] = [lookUp(corpus, alone), lookUp(corpus, everything)];
    const outcomes: Outcomes = {
      Encoder: encoder,
      'Ensemble + encoder': tune(corpus, ENCODER_SHARES, (share) => interpolate([linear, encoder], [1 - share, share])),
      'SVR + encoder': lookUp(corpus, members),
      'With qualities': full,
    };
    const target = OVERALL[name];
    if (target !== 'traits')
      outcomes['With qualities and authors'] = knowingAuthors(corpus, full, OTHER_TEXT_WEIGHT[target]);
    return outcomes;
  };
}
