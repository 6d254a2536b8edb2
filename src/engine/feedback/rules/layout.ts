import type { Lexicon } from '../../lexicon/lexicon';
import { startsLower } from '../../text/casing';
import type { Sentence } from '../../text/sentences';
import type { Token } from '../../text/tokens';
import { isMisspeltSignOff } from '../non-words';
import { isForeign } from './foreign-words';
import type { Exemption } from './rule';

/** It depends on how the text is laid out or typed, which a sentence's words do not show. */
interface LayoutExemption extends Exemption {
  slots(sentence: Sentence, lexicon: Lexicon): number[];
}

const POSTCODE = /^([A-Z]{1,2}\d[A-Z\d]?|\d[A-Z]{2}|\d{4,6}(-\d{3,4})?)$/;
const STREET =
  /^(Road|Rd|Street|St|Avenue|Ave|Lane|Drive|Close|Way|Square|Place|Gardens|Court|Hill|Boulevard|Blvd|Flat|Apartment|Box)\.?$/;
const IN_A_CLAUSE = /^(I|you|he|she|it|we|they|is|are|am|was|were|have|has|had|do|does|did|will|can|dear|\w+'\w\w?)$/i;
const EVERYDAY_ABBREVIATION = /^(mrs?|ms|etc|e\.g|i\.e|[\d.:]*[ap]\.m)\.$/i;

function everySlotIf(test: (sentence: Sentence, lexicon: Lexicon) => boolean | undefined): LayoutExemption['slots'] {
  return (sentence, lexicon) => (test(sentence, lexicon) ? [...sentence.tokens.keys(), sentence.tokens.length] : []);
}

function slotsWhere(
  test: (token: Token, slot: number, sentence: Sentence, lexicon: Lexicon) => boolean | undefined,
): LayoutExemption['slots'] {
  return (sentence, lexicon) =>
    sentence.tokens.flatMap((token, slot) => (test(token, slot, sentence, lexicon) ? slot : []));
}

function isCapitalisedLine({ tokens, isLabel }: Sentence): boolean {
  return isLabel && !tokens.some(({ text }) => startsLower(text) && !/^(of|upon|on|de|la|del)$/.test(text));
}

function isAddressLine(sentence: Sentence, lexicon: Lexicon): boolean {
  const [first, second] = sentence.tokens;
  const isNumberedStreet = first?.kind === 'number' && second?.kind === 'word' && !lexicon.knows(second.text);
  return (
    isCapitalisedLine(sentence) &&
    (isNumberedStreet || sentence.tokens.some(({ text }) => POSTCODE.test(text) || STREET.test(text)))
  );
}

function isAbbreviation(token: Token | undefined): boolean {
  return token?.kind === 'word' && token.text.endsWith('.') && !EVERYDAY_ABBREVIATION.test(token.text);
}

export const LAYOUT_EXEMPTIONS: LayoutExemption[] = [
  {
    id: 'postal-address',
    reason: 'It is a line of an address.',
    slots: everySlotIf(isAddressLine),
    examples: ['[7 Mill Lane]\nOtherbury\n[OT4 9ZZ]\n\nDear Sam,', '[14 Kasprowicza]\nLodz'],
  },
  {
    id: 'lone-name',
    reason: 'One word with a capital, on a line of its own, is a name or a town.',
    slots: everySlotIf(
      (sentence) => isCapitalisedLine(sentence) && sentence.tokens.filter(({ kind }) => kind === 'word').length === 1,
    ),
    // A title, a heading or a sign-off may be one misspelt word.
    only: ({ nonWordKind, slot }, sentence, context) =>
      nonWordKind !== 'misspelt' ||
      !(sentence.isHeading || sentence.paragraph === 0 || isMisspeltSignOff(sentence, slot, context)),
    examples: ['Best wishes,\n[Marek]', 'Love,\n[Wiktor]', '3 Oak Lane\n[Otherville]\nOT4 9ZZ'],
  },
  {
    id: 'heading',
    reason: 'A heading has its own grammar and capitals.',
    slots: (sentence, lexicon) => {
      const { tokens, isHeading } = sentence;
      const isPhrase = isHeading && tokens.at(-1)?.text !== ',' && !tokens.some(({ text }) => IN_A_CLAUSE.test(text));
      return isPhrase ? slotsWhere(({ text }) => lexicon.knows(text))(sentence, lexicon) : [];
    },
    examples: ['[Ideas for better school meals]\nWe want more fruit.', '[Problem with bus]\nThe bus is often late.'],
  },
  {
    id: 'list-item',
    reason: "A list's item needs no capital or full stop.",
    slots: ({ tokens }, lexicon) =>
      tokens[0]?.opensItem ? [...(lexicon.knows(tokens[0].text) ? [0] : []), tokens.length] : [],
    examples: [
      'Bring these things.\n- [warm] clothes\n- [a] torch',
      'We need:\n- [eggs]\n- [some] milk from the shop near our school for the cake',
    ],
  },
  {
    id: 'verse',
    reason: 'A poem has its own grammar, capitals and punctuation.',
    slots: everySlotIf(({ isVerse }) => isVerse),
    only: ({ nonWordKind }) => nonWordKind !== 'misspelt',
    examples: ['[grey sky at morning]\n[one bird on the wire]\n[then only the rain]'],
  },
  {
    id: 'abbreviation',
    reason: "An abbreviation's dot does not end the sentence.",
    slots: slotsWhere(
      (token, slot, { tokens }, lexicon) =>
        isAbbreviation(token) || (isAbbreviation(tokens[slot - 1]) && lexicon.knows(token.text)),
    ),
    examples: ['Send it by [Oct.] 3.', 'We bought pens, paper, [misc. things] and so on.'],
  },
  {
    id: 'foreign-letters',
    reason: 'The word is meant to have letters that English lacks.',
    slots: slotsWhere((token, _, { tokens }, lexicon) => isForeign(token, tokens, lexicon)),
    examples: ['We ate [phở] for lunch.', 'We ate [mantı] today.'],
  },
];
