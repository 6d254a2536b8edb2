import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, sampleStandardDeviation } from 'simple-statistics';
import type { Scores } from '../../engine/assessment';
import { pearson, rmse, spearman, type Metric } from '../../engine/maths/metrics';
import { average } from '../../engine/maths/numbers';
import { levelOf, LEVELS, TRAITS, type Target } from '../../engine/scales';
import { withAuthorship } from '../../engine/scoring/authorship';
import { judge, rangeOf, scaleOf, type Ensemble } from '../../engine/scoring/ensemble';
import type { Topics } from '../../engine/scoring/examiner';
import { PASSING_LEVEL, PASSING_MARK } from '../../engine/scoring/pass-mark';
import { writerOf, type Essay } from '../corpora/essay';
import { readWriteAndImprove } from '../corpora/write-and-improve';
import { writeFigures } from '../docs';
import { MODELS_FOLDER } from '../models-folder';
import { markdownTable } from '../report';
import { reportRobustness, shareOf } from './robustness';
import { CORPUS_NAMES, givenScore, overallMark, readMarked, type Corpus } from './corpus-features';
import { anchoredLabel, crossValidated } from './ensemble';
import { gatherMaterial } from './gather';
import { thirdsOf, type Prediction } from './margins';
import { polishedTexts } from './padding';
import { committedEnsemble } from './parts';
import { scatterPlots } from './plot';
import { childrensTexts, modelAnswers, simpleTexts } from './simple';
import { withSignals, type Answer } from './studied';

/** Smaller groups are counted together, since their means would be noise. */
const SMALLEST_GROUP = 10;
const [CARD, PAGE] = ['models/README.md', 'docs/scoring.md'];

type Grouped = Prediction & Pick<Essay, 'facts'>;
type Marked = Essay & Prediction & { scores: Scores };

function figure(some: Prediction[], ...metrics: Metric[]): string {
  const [given, predicted] = [some.map((one) => one.given), some.map((one) => one.predicted)];
  return metrics.map((metric) => metric(given, predicted).toFixed(3)).join(' / ');
}

function traitPredictions(essays: Marked[]): [Target, Prediction[]][] {
  return TRAITS.map((trait) => [
    trait,
    essays.map((essay) => ({ ...essay, given: givenScore(essay, trait)!, predicted: essay.scores.traits[trait] })),
  ]);
}

function headlines(
  corpora: string,
  asag: Prediction[],
  { fce, wi, ellipse }: Record<Corpus, Marked[]>,
  polished: number[],
): string {
  const knowingAuthors = fce.map((essay) => {
    const others = fce.filter((other) => other !== essay && writerOf(other) === writerOf(essay));
    return {
      ...essay,
      predicted: withAuthorship(
        essay.scores,
        others.map(({ scores }) => scores),
      ).exam,
    };
  });
  const met = new Set(
    (['train', 'dev'] as const).flatMap((split) => readWriteAndImprove(corpora, split).map(writerOf)),
  );
  const strangers = wi.filter((essay) => !met.has(writerOf(essay)));
  const traitErrors = traitPredictions(ellipse).map(([, some]) => Number(figure(some, rmse)));
  return markdownTable(
    ['Texts', 'Figure', 'Redraft'],
    [
      [`CEFR-ASAG, ${asag.length} answers, cross-validated`, 'Level, RMSE / Spearman', figure(asag, rmse, spearman)],
      [`FCE, ${fce.length} answers`, 'Exam mark, RMSE / Pearson', figure(fce, rmse, pearson)],
      ['', 'The same, knowing the authors', figure(knowingAuthors, rmse, pearson)],
      [
        '',
        'Passes that are told B2 or above',
        shareOf(
          fce.filter(({ given }) => given > PASSING_MARK),
          ({ scores }) => scores.cefr >= PASSING_LEVEL,
        ),
      ],
      [`Write & Improve, ${wi.length} texts`, 'Level, RMSE / Spearman', figure(wi, rmse, spearman)],
      ['', `The same, for the ${strangers.length} with no known author in training`, figure(strangers, rmse, spearman)],
      [
        '',
        'A1 texts placed under B1',
        shareOf(
          wi.filter(({ given }) => given < 1.5),
          ({ predicted }) => predicted < 2.5,
        ),
      ],
      [
        '',
        'C texts placed above B2',
        shareOf(
          wi.filter(({ given }) => given >= 4.5),
          ({ predicted }) => predicted >= 4.5,
        ),
      ],
      [
        `OneStopEnglish, ${polished.length} openings of edited articles`,
        'Placed at C2',
        shareOf(polished, (cefr) => levelOf(cefr) === 'C2'),
      ],
      [`ELLIPSE, ${ellipse.length} essays`, 'Mean RMSE of the six traits', average(traitErrors)],
    ],
  );
}

function coverage(ensemble: Ensemble, rows: [name: string, [Target, Prediction[]][]][]): string {
  return markdownTable(
    ['Score', 'Mean width', 'Holds the given score', 'Lowest third', 'Middle third', 'Highest third'],
    rows.map(([name, targets]) => {
      const ranged = targets.map(([target, some]) =>
        some.map((one) => ({ ...one, ...rangeOf(ensemble, target, one.predicted, one.words) })),
      );
      const parts = [ranged.flat(), ...[0, 1, 2].map((third) => ranged.flatMap((some) => thirdsOf(some)[third]!))];
      const width = average(ranged.flat().map(({ low, high }) => high - low));
      return [
        name,
        width.toFixed(2),
        ...parts.map((part) => shareOf(part, ({ low, given, high }) => low <= given && given <= high)),
      ];
    }),
  );
}

function byGroup(essays: Grouped[], fact: string, heading: string): string {
  const sizeOf = (value: string | undefined): number => essays.filter(({ facts }) => facts[fact] === value).length;
  const groups = essays.map(({ facts }) => (sizeOf(facts[fact]) >= SMALLEST_GROUP && facts[fact]) || 'Others');
  const rows = [...new Set(groups)].sort().flatMap((group) => {
    const errors = essays.filter((_, at) => groups[at] === group).map(({ given, predicted }) => predicted - given);
    if (errors.length < SMALLEST_GROUP) return [];
    const margin = (1.96 * sampleStandardDeviation(errors)) / Math.sqrt(errors.length);
    const size = average(errors.map(Math.abs));
    return [[group, `${errors.length}`, `${average(errors).toFixed(2)} ± ${margin.toFixed(2)}`, size.toFixed(2)]];
  });
  return markdownTable([heading, 'Essays', 'Mean error', 'Mean absolute error'], rows);
}

async function correctWriting(corpora: string, ensemble: Ensemble, topics: Topics): Promise<string> {
  const simple = simpleTexts('dev');
  const groups: [string, (Answer & { cefr?: number })[]][] = [
    ...[2, 3].map((level): [string, Answer[]] => [
      `Model-written for ${LEVELS[level - 1]}, development`,
      simple.filter(({ cefr }) => cefr === level),
    ]),
    ['Prose for young children, development', childrensTexts(corpora, 'dev')],
    ['The model answers, A1 to C2, which are in the fit', modelAnswers()],
  ];
  const rows = [];
  for (const [name, texts] of groups) {
    const placed = (await withSignals(texts, topics)).map(({ signals, cefr }) => ({
      label: cefr,
      level: judge(ensemble, signals).scores.cefr,
    }));
    rows.push([
      name,
      `${placed.length}`,
      median(placed.map(({ level }) => level)).toFixed(2),
      shareOf(placed, ({ level }) => levelOf(level).startsWith('C')),
      placed[0]!.label ? shareOf(placed, ({ label, level }) => Math.abs(Math.round(level) - label!) <= 1) : '',
    ]);
  }
  return markdownTable(
    ['Correct texts', 'Count', 'Median level', 'Told C1 or C2', 'Told its label, or a level beside it'],
    rows,
  );
}

/** Writes the tables of the model card and of docs/scoring.md, and draws models/scores.svg. */
export async function reportScores(corpora: string): Promise<string> {
  const { ensemble, topics } = await committedEnsemble();
  const development = await gatherMaterial(corpora, topics);
  const asag = crossValidated(development).examined;
  const essays = await withSignals(readMarked(corpora, 'test'), topics);
  const marked = (corpus: Corpus): Marked[] =>
    essays
      .filter((essay) => essay.corpus === corpus)
      .map((essay) => {
        const { scores } = judge(ensemble, essay.signals);
        const predicted = { fce: scores.exam, wi: scores.cefr, ellipse: average(Object.values(scores.traits)) }[corpus];
        return { ...essay, scores, given: overallMark(essay)!, predicted, words: essay.signals.wordCount };
      });
  const [fce, wi, ellipse] = [marked('fce'), marked('wi'), marked('ellipse')];
  const polished = (await withSignals(polishedTexts(corpora, 'test'), topics)).map(
    ({ signals }) => judge(ensemble, signals).scores.cefr,
  );
  const panels = [
    { title: 'CEFR-ASAG: level', scale: scaleOf('cefr'), tick: 1, points: asag },
    { title: `${CORPUS_NAMES.fce}: exam mark`, scale: scaleOf('exam'), tick: 5, points: fce },
    { title: `${CORPUS_NAMES.ellipse}: mean of traits`, scale: scaleOf('grammar'), tick: 1, points: ellipse },
  ];
  writeFileSync(join(MODELS_FOLDER, 'scores.svg'), scatterPlots(panels));
  const anchored = wi.map((essay) => ({ ...essay, given: anchoredLabel(ensemble, essay.given) }));
  const languages = new Intl.DisplayNames('en', { type: 'language' });
  const byLanguage = fce.map((essay) => ({
    ...essay,
    facts: { firstLanguage: languages.of(essay.facts.firstLanguage!)! },
  }));
  const byLevel = (some: Prediction[]): Grouped[] =>
    some.map((one) => ({ ...one, facts: { level: levelOf(one.given) } }));
  const ranges = coverage(ensemble, [
    ['Level, CEFR-ASAG', [['cefr', asag]]],
    ["Level, Write & Improve's labels, anchored", [['cefr', anchored]]],
    ['Exam mark', [['exam', fce]]],
    ['Traits', traitPredictions(ellipse)],
  ]);
  const groups = [
    byGroup(byLevel(asag), 'level', "Examiners' level"),
    byGroup(byLevel(wi), 'level', "Write & Improve's level"),
    byGroup(byLanguage, 'firstLanguage', 'First language'),
    byGroup(ellipse, 'gender', 'Gender'),
    byGroup(ellipse, 'economicStatus', 'Economic status'),
  ];
  return [
    writeFigures(CARD, 'scores', headlines(corpora, asag, { fce, wi, ellipse }, polished)),
    writeFigures(CARD, 'ranges', ranges),
    writeFigures(CARD, 'groups', groups.join('\n\n')),
    writeFigures(PAGE, 'correct', await correctWriting(corpora, ensemble, topics)),
    writeFigures(PAGE, 'changes', await reportRobustness(corpora, essays, ensemble, topics, development)),
  ].join('\n\n');
}
