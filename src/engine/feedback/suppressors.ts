import { RESPELL, UNKNOWN } from '../encoder/edits';
import { soundAlikesOf } from '../lexicon/sound-alikes';
import { spellingIn } from '../lexicon/varieties';
import { isShouted } from '../text/casing';
import { wordsOf, type Sentence } from '../text/sentences';
import type { Context, Detection } from './finding';
import { isInsertion } from './options';
import { EXEMPTIONS } from './rules/book/exemptions';
import type { ExemptSlots } from './rules/exemptions';
import { LAYOUT_EXEMPTIONS } from './rules/layout';
import type { Exemption } from './rules/rule';

/** A detection, with all that a suppressor may ask about it. At the sentence's end, `word` is empty. */
interface Place {
  word: string;
  detection: Detection;
  sentence: Sentence;
  context: Context;
  exempt: ExemptSlots;
}

export interface Suppressor extends Pick<Exemption, 'id' | 'reason' | 'examples'> {
  /** Most are about a word, and leave alone a detection that something is missing before it. */
  alsoAtGaps?: true;
  applies(place: Place): boolean;
}

const LEAST_S_CHANCE = 0.1;

/** The corpora's examiners were British and marked American spellings, which we accept. */
function isOtherVariety({ word, detection: { type, edit }, context: { lexicon } }: Place): boolean {
  const own = lexicon.find(word)?.variety;
  if (own === undefined) return false;
  if (own !== 'both' && type === 'spelling') return true;
  const british = spellingIn('british', word, lexicon);
  return british !== undefined && (edit === british || (type === 'spelling' && edit.startsWith('$')));
}

/** The encoder takes some rare words for misspellings. A real word is one only if a commoner word is a slip away. */
function isRareButRight({ word, detection: { type, edit }, context: { lexicon, speller } }: Place): boolean {
  if (type !== 'spelling' || ![RESPELL, UNKNOWN].includes(edit) || !lexicon.find(word)) return false;
  if (soundAlikesOf(word).length > 0) return false;
  const [nearest] = speller.respell(word);
  return !nearest || nearest.distance > 1 || lexicon.commonness(nearest.spelling) < lexicon.commonness(word) + 2;
}

/** "Then I walk to school" is right in a text of habits, though in learners' essays it is mostly part of a story. */
function isRightInPresent({ detection: { edit, diagnosis }, context: { overview } }: Place): boolean {
  const mayLackS = diagnosis.edits.some(({ label, chance }) => label === '$s' && chance >= LEAST_S_CHANCE);
  return edit === '$past' && !mayLackS && !overview.looksBack && overview.sentenceCount > 1;
}

function fromExemption(exemption: Exemption): Suppressor {
  const { id, reason, examples, only } = exemption;
  return {
    id,
    reason,
    examples,
    alsoAtGaps: true,
    applies: ({ exempt, detection, sentence, context }) =>
      exempt.get(exemption)?.has(detection.slot) === true && (only?.(detection, sentence, context) ?? true),
  };
}

/** Every reason for which a model's detection gets no hint, however sure the model is. The first that applies is given. */
export const SUPPRESSORS: Suppressor[] = [
  ...[...EXEMPTIONS, ...LAYOUT_EXEMPTIONS].map(fromExemption),
  {
    id: 'label-end',
    reason: 'A title, greeting or sign-off needs no full stop.',
    alsoAtGaps: true,
    applies: ({ word, sentence }) => word === '' && sentence.isLabel,
    examples: ['Thank you.\n\nSee you soon\nAli', 'Thanks a lot for your help'],
  },
  {
    id: 'not-a-word',
    reason: 'It is a link, an email address or a symbol.',
    alsoAtGaps: true,
    applies: ({ sentence, detection }) =>
      (isInsertion(detection.edit) ? ['address'] : ['address', 'symbol']).includes(
        sentence.tokens[detection.slot]?.kind ?? '',
      ),
    examples: ['Send [plan.pdf] to [@kim] today.', 'It was [😀] fun.'],
  },
  {
    id: 'name',
    reason: "It is a name, a unit, a word made as English makes new ones, or one of the learner's own words.",
    applies: ({ detection }) => detection.nonWordKind === 'name',
    examples: ['I met [Oluwaseun] in [Szczecin].', 'It is a [microhabitat].'],
  },
  {
    id: 'variety',
    reason: 'British and American spellings are both right.',
    applies: isOtherVariety,
    examples: ['My [favorite] [color] is red.', 'The [theater] is [gray].'],
  },
  {
    id: 'rare-word',
    reason: 'It is a real word, and no commoner one is a slip away.',
    applies: isRareButRight,
    examples: ['The [gloaming] fell on the [fen].', 'The [quoll] ran off.'],
  },
  {
    id: 'habit',
    reason: 'Nothing in the text is in the past, so the present is right.',
    applies: isRightInPresent,
    examples: [
      'We have lunch at one. After that we [go] to the library.',
      'I feed the cat. After that I [walk] to school and meet my friends.',
    ],
  },
  {
    id: 'mentioned',
    reason: 'A word alone in quotation marks is being talked about, not used.',
    applies: ({ sentence: { tokens }, detection: { slot, type } }) =>
      type !== 'spelling' && tokens[slot - 1]?.text === '"' && tokens[slot + 1]?.text === '"',
    examples: ['The word "[went]" is short.', 'I often forget "[the]" in my essays.'],
  },
  {
    id: 'all-capitals',
    reason: 'The sentence is typed all in capitals.',
    applies: ({ sentence, detection }) => detection.type === 'capitals' && isShouted(wordsOf(sentence)),
    examples: ['[I LIKE MY NEW SCHOOL].'],
  },
];

export function suppressorOf(
  detection: Detection,
  sentence: Sentence,
  context: Context,
  exempt: ExemptSlots,
): Suppressor | undefined {
  const place = { word: sentence.tokens[detection.slot]?.text ?? '', detection, sentence, context, exempt };
  const isGap = isInsertion(detection.edit);
  return SUPPRESSORS.find(({ alsoAtGaps, applies }) => (alsoAtGaps || !isGap) && applies(place));
}
