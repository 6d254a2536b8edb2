import type { LabelTable } from '../../grammar/label-table';
import { Pattern } from '../../grammar/pattern';
import type { Lexicon } from '../../lexicon/lexicon';
import { LONGEST_WORD } from '../../lexicon/near-words';
import { startsLower } from '../../text/casing';
import type { Sentence } from '../../text/sentences';
import type { Token } from '../../text/tokens';
import { EXEMPTIONS } from './book/exemptions';
import { isForeign } from './foreign-words';

/** The indexes of tokens that get no hint. */
export interface Exemptions {
  fromModels: Set<number>;
  fromRules: Set<number>;
  notation: Set<number>;
}

const POSTCODE = /^([A-Z]{1,2}\d[A-Z\d]?|\d[A-Z]{2}|\d{4,6}(-\d{3,4})?)$/;
const STREET =
  /^(Road|Rd|Street|St|Avenue|Ave|Lane|Drive|Close|Way|Square|Place|Gardens|Court|Hill|Boulevard|Blvd|Flat|Apartment|Box)\.?$/;
const IN_A_CLAUSE = /^(I|you|he|she|it|we|they|is|are|am|was|were|have|has|had|do|does|did|will|can|dear|\w+'\w\w?)$/i;
const EVERYDAY_ABBREVIATION = /^(mrs?|ms|etc|e\.g|i\.e|[\d.:]*[ap]\.m)\.$/i;

const PATTERNS = EXEMPTIONS.flatMap(({ cases, alsoFromRules = false }) =>
  cases.map((source) => ({ pattern: new Pattern(source), alsoFromRules })),
);

export function wordExemptions(labels: LabelTable, notation: number[]): Exemptions {
  const exemptions: Exemptions = {
    fromModels: new Set(notation),
    fromRules: new Set(notation),
    notation: new Set(notation),
  };
  for (const { pattern, alsoFromRules } of PATTERNS) {
    for (const { from, to } of pattern.matches(labels).flatMap(({ captures }) => captures)) {
      for (let slot = from; slot < to; slot++) {
        exemptions.fromModels.add(slot);
        if (alsoFromRules) exemptions.fromRules.add(slot);
      }
    }
  }
  return exemptions;
}

/** A line of a letter's head: "12 Mill Lane", a postcode, or one or two capitalised words, as a town or a signature is. */
function isAddressLine({ tokens, isLabel }: Sentence, lexicon: Lexicon): boolean {
  if (!isLabel || tokens.some(({ text }) => startsLower(text) && !/^(of|upon|on|de|la|del)$/.test(text))) return false;
  const words = tokens.filter(({ kind }) => kind === 'word');
  if (tokens.some(({ text }) => POSTCODE.test(text) || STREET.test(text))) return true;
  const isLoneName = words.length === 1 && !/^(sinc|reg|fai|tha|you|bye|hel|con|int|rec)/i.test(words[0]?.text ?? '');
  return (
    isLoneName ||
    (tokens.length > words.length && /^\d/.test(tokens[0]?.text ?? '') && !lexicon.knows(words[0]?.text ?? ''))
  );
}

function isTitle({ tokens, isHeading = false }: Sentence): boolean {
  return isHeading && tokens.at(-1)?.text !== ',' && !tokens.some(({ text }) => IN_A_CLAUSE.test(text));
}

function isLayout({ text, kind }: Token): boolean {
  return kind === 'address' || (kind === 'word' && text.endsWith('.') && !EVERYDAY_ABBREVIATION.test(text));
}

export function layoutExemptions(sentence: Sentence, lexicon: Lexicon): number[] {
  const { tokens } = sentence;
  const slots = [...tokens.keys()];
  if (isAddressLine(sentence, lexicon)) return [...slots, tokens.length];
  const inHeading = isTitle(sentence);
  const exempt = slots.filter((slot) => {
    const [token, previous] = [tokens[slot], tokens[slot - 1]];
    if (!token) return false;
    if (isLayout(token) || (previous && isLayout(previous) && previous.kind === 'word' && lexicon.knows(token.text)))
      return true;
    if (isForeign(token, tokens, lexicon)) return true;
    if (token.isBroken) return !lexicon.knows(token.text) && isCompound(token.text, lexicon);
    const mayBeLower = slot === 0 && token.opensItem;
    return (inHeading || mayBeLower) && lexicon.knows(token.text);
  });
  return tokens[0]?.opensItem ? [...exempt, tokens.length] : exempt;
}

/** The hyphen at the line's end may have been the word's own. */
function isCompound(word: string, lexicon: Lexicon): boolean {
  return (
    word.length <= LONGEST_WORD &&
    [...word].some((_, at) => at > 2 && at < word.length - 2 && lexicon.knows(`${word.slice(0, at)}-${word.slice(at)}`))
  );
}
