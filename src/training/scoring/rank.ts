// What the level's rank is fitted to. Every setting here was chosen on development texts.
import { along, type Curve } from '../../engine/maths/curve';
import type { Norms } from '../../engine/scoring/blend';
import type { Ranker } from '../../engine/scoring/rank';
import { OVERALL_OPINIONS, QUALITIES, type Signals } from '../../engine/scoring/signals';
import { POLISHED_LEVEL } from './anchors';
import type { Case } from './blend';
import { fitCappedBlend, type Demands, type Part } from './capped-blend';
import { casesOf, type Material } from './material';

/** A key press makes a paragraph, and a comma in place of a full stop makes a long sentence, so neither earns a level. */
const EARNING = QUALITIES.filter((quality) => quality !== 'paragraphs' && quality !== 'sentenceLength');

const PARTS: Part[] = [
  { names: [...OVERALL_OPINIONS, ...EARNING, 'certainty'], ridge: 0.1, start: { weight: 0.05, bias: 3.5 } },
  // The range of words and structures holds down simple, correct writing.
  {
    names: [
      'linear.cefr',
      'beyondA1',
      'beyondA2',
      'variety',
      'longWords',
      'coreWords',
      'structures',
      'verbPhrases',
      'nounPhrases',
    ],
    ridge: 0.05,
    start: { weight: 0.15, bias: 5.2 },
  },
  // The top of the scale needs rarer words, and denser phrases, than a faultless B2 essay has.
  { names: ['beyondB1', 'nounPhrases'], ridge: 0.01, start: { weight: 0.05, bias: 5.2 } },
];

/** What each kind of text counts for. */
const WEIGHTS = { wi: 1, fce: 1, examined: 0.5, polished: 0.05, simple: 0.4, modelAnswers: 0.5, childrens: 0.5 };
/** What it costs for a change to move the rank. This is also what keeps errors from outweighing all else. */
const STEADINESS = { typo: 15, sentence: 22, ownFixes: 0.62, nonsense: 1 };
/** Roughly what examiners would call each label and mark, so that the three corpora can be fitted as one. */
const LABELS_AS_LEVELS: Curve = [
  [0.75, 1.3],
  [1.25, 1.7],
  [2, 2.7],
  [3, 3.6],
  [5, 5.2],
  [6.5, 6.4],
];
const MARKS_AS_LEVELS: Curve = [
  [11, 3.5],
  [20, 5.5],
];
/** A faultless text is in the upper half of the level that it was written for. Prose for young children is at most B2. */
const [FAULTLESS_LEAD, MOST_FOR_CHILDREN] = [0.25, 4];
/** The penalties draw noisy marks toward the middle, so those are first spread out to meet the faultless texts' levels. */
const [MIDDLE, SPREAD] = [3.5, 1.4];

function demandsOf({ essays, examined, polished, simple, modelAnswers, childrens, changes }: Material): Demands {
  const spread = (cases: Case[], curve?: Curve): Case[] =>
    cases.map(({ signals, score }) => ({
      signals,
      score: MIDDLE + SPREAD * ((curve ? along(curve, score) : score) - MIDDLE),
    }));
  const levelled = (texts: Material['simple'], lead: number): Case[] =>
    texts.map(({ signals, cefr }) => ({ signals, score: cefr + lead }));
  const allAt = (score: number, texts: Signals[]): Case[] => texts.map((signals) => ({ signals, score }));
  return {
    groups: [
      { cases: spread(casesOf(essays, 'cefr'), LABELS_AS_LEVELS), weight: WEIGHTS.wi },
      { cases: spread(casesOf(essays, 'exam'), MARKS_AS_LEVELS), weight: WEIGHTS.fce },
      { cases: spread(levelled(examined, 0)), weight: WEIGHTS.examined },
      { cases: spread(allAt(POLISHED_LEVEL, polished)), weight: WEIGHTS.polished },
      { cases: levelled(simple, FAULTLESS_LEAD), weight: WEIGHTS.simple },
      { cases: levelled(modelAnswers, FAULTLESS_LEAD), weight: WEIGHTS.modelAnswers },
      { cases: allAt(MOST_FOR_CHILDREN, childrens), weight: WEIGHTS.childrens, isLimit: true },
    ],
    steadiness: (['typo', 'sentence', 'ownFixes', 'nonsense'] as const).map((kind) => ({
      changes: changes[kind],
      weight: STEADINESS[kind],
      mayFall: kind === 'nonsense',
    })),
  };
}

export function fitRanker(material: Material, norms: Norms): Ranker {
  return fitCappedBlend(casesOf(material.essays, 'cefr'), PARTS, norms, demandsOf(material));
}
