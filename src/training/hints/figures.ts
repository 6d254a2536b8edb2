import type { Assessment } from '../../engine/assessment';
import { createEngine, type Engine } from '../../engine/engine';
import { loadLexicon, type Lexicon } from '../../engine/lexicon/lexicon';
import { auc, mcc } from '../../engine/maths/metrics';
import { average } from '../../engine/maths/numbers';
import { LEVELS } from '../../engine/scales';
import { startsLower } from '../../engine/text/casing';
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
import { hasEdit, HintTally, touchedBy, type Claim } from './tally';

interface Checked {
  essay: Essay;
  result: Assessment;
}

const CONFIDENCE_BANDS = [0.35, 0.5, 0.6, 0.7, 0.8, 0.9, 1];

function agreement(essays: Essay[], claims: Claim[][]): string[] {
  const tally = new HintTally();
  essays.forEach((essay, index) => {
    tally.addDetection(essay, claims[index]!);
    tally.addCorrection(essay, claims[index]!);
  });
  return [tally.detection, tally.correction].map(({ precision, recall, fHalf }) =>
    [precision, recall, fHalf].map((figure) => figure.toFixed(3)).join(' / '),
  );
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

function offered(hints: Claim[]): string {
  return percent(average(hints.map(({ suggestions }) => Number(suggestions.length > 0))));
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

function falseAlarms(engine: Engine, prose: string[]): string {
  const results = prose.map((text) => engine.assess({ text }));
  const total = (count: (result: Assessment) => number): number =>
    results.reduce((sum, result) => sum + count(result), 0);
  const words = total(({ wordCount }) => wordCount);
  return `${((100 * total(({ hints }) => hints.length)) / words).toFixed(2)} (${words} words)`;
}

/** The tables of docs/hints.md. */
export async function reportHints(corpora: string, split: Split): Promise<string> {
  const [engine, lexicon, lint] = [await createEngine(committedModels), await loadLexicon(committedModels), harper()];
  const sets = { FCE: readFce(corpora, split), 'Write & Improve': readWriteAndImprove(corpora, split) };
  const rows: string[][] = [];
  const everything: Checked[] = [];
  for (const [name, essays] of Object.entries(sets)) {
    progress(`Checking ${essays.length} texts of ${name}`);
    const checked = essays.map((essay) => ({ essay, result: engine.assess({ text: essay.text }) }));
    const lints: Claim[][] = [];
    for (const { text } of essays) lints.push(await lint(text));
    rows.push([
      name,
      'Redraft',
      ...agreement(
        essays,
        checked.map(({ result }) => result.hints),
      ),
      offered(checked.flatMap(({ result }) => result.hints)),
      respelt(checked, lexicon),
      sentenceAuc(checked),
    ]);
    rows.push([name, 'harper.js', ...agreement(essays, lints), offered(lints.flat()), '', '']);
    everything.push(...checked);
  }
  const race = markdownTable(
    [
      'Set',
      'Checker',
      'Detection P / R / F0.5',
      'Correction P / R / F0.5',
      'With a fix',
      'Non-words mended',
      'Sentence AUC',
    ],
    rows,
  );
  const hints = judgedHints(everything);
  const kinds = hints.flatMap(({ isShown, kindIsRight }) =>
    isShown && kindIsRight !== undefined ? [Number(kindIsRight)] : [],
  );
  const others = [
    ['Kind right, where the place is right', percent(average(kinds))],
    ['CoLA, Matthews correlation', await colaMcc(corpora, split)],
    ['Word level right by the head alone, on held-out words', await levelAccuracy(Object.values(sets).flat(), lexicon)],
    ['Hints in 100 words of edited prose', falseAlarms(engine, readOneStop(corpora, split))],
    ['Hints in 100 words of blogs and news posts', falseAlarms(engine, readWebPosts(corpora, split))],
    ['Hints in 100 words of unedited web text', falseAlarms(engine, readCleanWebText(corpora, split))],
  ];
  return [race, reliability(hints), markdownTable(['Figure', 'Value'], others)].join('\n\n');
}
