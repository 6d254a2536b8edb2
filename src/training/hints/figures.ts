import type { Assessment } from '../../engine/assessment';
import { createEngine } from '../../engine/engine';
import { loadLexicon, type Lexicon } from '../../engine/lexicon/lexicon';
import { auc, mcc } from '../../engine/maths/metrics';
import { average } from '../../engine/maths/numbers';
import { LEVELS } from '../../engine/scales';
import { startsLower } from '../../engine/text/casing';
import { splitSentences } from '../../engine/text/sentences';
import { overlaps, replaceSpan } from '../../engine/text/span';
import { tokenise } from '../../engine/text/tokens';
import type { Essay, Split } from '../corpora/essay';
import { readFce } from '../corpora/fce';
import { readCleanWebText, readCola, readOneStop, readWebPosts } from '../corpora/native';
import { isHeldOut } from '../corpora/word-levels';
import { readWriteAndImprove } from '../corpora/write-and-improve';
import { readCached } from '../encoder/cached-readings';
import { committedModels } from '../models-folder';
import { markdownTable, percent, progress } from '../report';
import { harper } from './harper';
import { rememberingReader } from './remembering';
import { hasEdit, HintTally, touchedBy, type Claim } from './tally';

interface Checked {
  essay: Essay;
  result: Assessment;
}

type Assess = (text: string) => Assessment;

const CONFIDENCE_BANDS = [0.35, 0.5, 0.6, 0.7, 0.8, 0.9, 1];

function agreement(essays: Essay[], claims: Claim[][]): string[] {
  const tally = new HintTally();
  essays.forEach((essay, index) => tally.add(essay, claims[index]!, splitSentences(essay.text)));
  const triples = [tally.detection, tally.correction].map(({ precision, recall, fHalf }) =>
    [precision, recall, fHalf].map((figure) => figure.toFixed(3)).join(' / '),
  );
  return [...triples, ...[tally.offered, tally.corrected, tally.spoilt].map(percent)];
}

function sentenceAuc(checked: Checked[]): string {
  const wrong = checked.flatMap(({ essay, result }) => result.sentences.map((sentence) => hasEdit(sentence, essay)));
  return auc(
    wrong,
    checked.flatMap(({ result }) => result.sentences.map(({ errorProbability }) => errorProbability)),
  ).toFixed(3);
}

/** Every hint, shown or less certain, with the examiner's edits at the same place. */
function judgedHints(
  checked: Checked[],
): { confidence: number; isShown: boolean; isRight: boolean; kindIsRight?: boolean }[] {
  return checked.flatMap(({ essay, result }) => {
    const tokens = tokenise(essay.text);
    const edits = (essay.edits ?? []).map((edit) => ({ type: edit.type, tokens: touchedBy(edit, tokens) }));
    return [...result.hints, ...result.lessCertainHints].map((hint) => {
      const here = edits.filter((edit) => touchedBy(hint, tokens).some((token) => edit.tokens.includes(token)));
      const kindIsRight = here.some(({ type }) => type) ? here.some(({ type }) => type === hint.type) : undefined;
      return {
        confidence: hint.confidence,
        isShown: result.hints.includes(hint),
        isRight: here.length > 0,
        kindIsRight,
      };
    });
  });
}

function reliability(hints: ReturnType<typeof judgedHints>): string {
  const rows = CONFIDENCE_BANDS.slice(1).map((high, index) => {
    const band = hints.filter(({ confidence }) => confidence >= CONFIDENCE_BANDS[index]! && confidence < high);
    return [
      `${CONFIDENCE_BANDS[index]}–${high}`,
      String(band.length),
      percent(average(band.map(({ isRight }) => Number(isRight)))),
    ];
  });
  return markdownTable(['Confidence', 'Hints', 'Marked by the examiner too'], rows);
}

async function colaMcc(corpora: string, split: Split): Promise<string> {
  const judgements = readCola(corpora, split);
  const accepted = (await readCached(judgements)).map((sentences) =>
    sentences.every(({ reading }) => reading.acceptable >= 0.5),
  );
  return mcc(
    judgements.map(({ acceptable }) => acceptable),
    accepted,
  ).toFixed(3);
}

/** Listed words are looked up, so the head is measured on listed words that it was not trained on, each counted once. */
async function levelAccuracy(essays: Essay[], lexicon: Lexicon): Promise<string> {
  const misses = new Map<string, number>();
  for (const { tokens, reading } of (await readCached(essays)).flat()) {
    tokens.forEach(({ text }, slot) => {
      const listed = lexicon.find(text)?.level;
      if (listed && isHeldOut(text))
        misses.set(text.toLowerCase(), Math.abs(LEVELS.indexOf(listed) - LEVELS.indexOf(reading.levels[slot]!)));
    });
  }
  const within = (levels: number): string =>
    percent(average([...misses.values()].map((miss) => Number(miss <= levels))));
  return `${within(0)}; within one level, ${within(1)} (${misses.size} words)`;
}

/** Of the words that no dictionary has and that the examiner corrected alone, those whose first suggestion is theirs. */
function respelt(checked: Checked[], lexicon: Lexicon): string {
  const rights = checked.flatMap(({ essay: { text, edits = [] }, result }) =>
    tokenise(text).flatMap((token) => {
      const given = edits.find(({ start, end }) => start === token.start && end === token.end)?.correction;
      if (!given || !startsLower(token.text) || lexicon.knows(token.text)) return [];
      const hint = result.hints.find((each) => overlaps(each, token));
      const [first] = hint?.suggestions ?? [];
      const isRight = hint && first !== undefined && replaceSpan(text, hint, first) === replaceSpan(text, token, given);
      return Number(isRight === true);
    }),
  );
  return `${percent(average(rights))} of ${rights.length}`;
}

function falseAlarms(assess: Assess, prose: string[]): string {
  const results = prose.map(assess);
  const total = (count: (result: Assessment) => number): number =>
    results.reduce((sum, result) => sum + count(result), 0);
  const words = total(({ wordCount }) => wordCount);
  return `${((100 * total(({ hints }) => hints.length)) / words).toFixed(2)} (${words} words)`;
}

/** The tables of docs/hints.md. */
export async function reportHints(corpora: string, split: Split): Promise<string> {
  const [engine, lexicon, lint] = [await createEngine(committedModels), await loadLexicon(committedModels), harper()];
  const reader = await rememberingReader();
  const setUps: Record<string, Assess> = {
    'With the reader': (text) => engine.assess({ text }, reader),
    'Without it': (text) => engine.assess({ text }),
  };
  const sets = { FCE: readFce(corpora, split), 'Write & Improve': readWriteAndImprove(corpora, split) };
  const rows: string[][] = [];
  const everything = Object.values(setUps).map((): Checked[] => []);
  for (const [name, essays] of Object.entries(sets)) {
    progress(`Checking ${essays.length} texts of ${name}`);
    Object.entries(setUps).forEach(([setUp, assess], at) => {
      const checked = essays.map((essay) => ({ essay, result: assess(essay.text) }));
      const hints = checked.map(({ result }) => result.hints);
      rows.push([name, setUp, ...agreement(essays, hints), respelt(checked, lexicon), sentenceAuc(checked)]);
      everything[at]!.push(...checked);
    });
    const lints: Claim[][] = [];
    for (const { text } of essays) lints.push(await lint(text));
    rows.push([name, 'harper.js', ...agreement(essays, lints), '', '']);
  }
  const triples = ['Detection P / R / F0.5', 'Correction P / R / F0.5'];
  const race = markdownTable(
    [
      'Set',
      'Checker',
      ...triples,
      'With a fix',
      'Sentences mended',
      'Sentences spoilt',
      'Non-words mended',
      'Sentence AUC',
    ],
    rows,
  );
  const judged = everything.map(judgedHints);
  const kinds = judged.map((hints) =>
    percent(
      average(
        hints.flatMap(({ isShown, kindIsRight }) => (isShown && kindIsRight !== undefined ? Number(kindIsRight) : [])),
      ),
    ),
  );
  const inProse = (prose: string[]): string[] => Object.values(setUps).map((assess) => falseAlarms(assess, prose));
  const bySetUp = [
    ['Kind right, where the place is right', ...kinds],
    ['Hints in 100 words of edited prose', ...inProse(readOneStop(corpora, split))],
    ['Hints in 100 words of blogs and news posts', ...inProse(readWebPosts(corpora, split))],
    ['Hints in 100 words of unedited web text', ...inProse(readCleanWebText(corpora, split))],
  ];
  const ofEncoder = [
    ['CoLA, Matthews correlation', await colaMcc(corpora, split)],
    ['Word level right by the head alone, on held-out words', await levelAccuracy(Object.values(sets).flat(), lexicon)],
  ];
  return [
    race,
    reliability(judged[0]!),
    markdownTable(['Figure', ...Object.keys(setUps)], bySetUp),
    markdownTable(['The small encoder', 'Value'], ofEncoder),
  ].join('\n\n');
}
