import { CHANGES, itemsOf, RESPELL, SAME, UNKNOWN, type Edit, type EditSite } from '../encoder/edits';
import type { Guess } from '../encoder/reading';
import { withOtherEndings, withVowels } from '../lexicon/relatives';
import { soundAlikesOf } from '../lexicon/sound-alikes';
import type { Respelling } from '../lexicon/speller';
import { inVariety } from '../lexicon/varieties';
import { sum } from '../maths/numbers';
import { isAllCapitals, startsUpper, withCapitalsOf } from '../text/casing';
import { LEAST_CONFIDENCE } from './calibration';
import type { Context, Detection } from './finding';
import { isMisspelt, isSignOff } from './non-words';

/** The words that one token might become. */
export type Option = Guess<string[]>;

/** The speller's list has at least this share of a non-word's chances, whatever the encoder would do with it. */
const SPELLER_SHARE = 0.4;
/** A non-word's spelling is corrected before another word is chosen for it: "wich" is "which", though "what" may fit. */
const OTHER_WORD_SHARE = 0.5;
/** From this chance of one respelling, no other word is considered: it would be a guess at what fits, not at what was meant. */
const PLAIN_RESPELLING = 0.5;
const [ONE_SLIP, RELATED_SHARE] = [1.2, 0.8];

/** Where the encoder does not know the right word, so much of its error probability goes to words that are spelt alike. */
const CONFUSED_SHARE = 0.6;
const SCATTERED_SHARE = 0.6;
/** A learner seldom aims at a rarer word than this and hits a real one. */
const LEAST_CONFUSED_COMMONNESS = 3;
const CONFUSED_KINDS = ['spelling', 'word-choice', 'word-form'];

export function isInsertion(edit: Edit): boolean {
  return edit.endsWith(` ${SAME}`);
}

/** Whether a real word may stand for one that is spelt like it: "felling" for "feeling". */
export function mayBeConfused(word: string, detection: Detection | undefined, { lexicon }: Context): boolean {
  const isPlausible = detection && detection.confidence >= LEAST_CONFIDENCE && CONFUSED_KINDS.includes(detection.type);
  return Boolean(isPlausible && word.length > 2 && lexicon.find(word));
}

function lookAlikes({ word }: EditSite, detection: Detection, context: Context): Option[] {
  if (!mayBeConfused(word, detection, context)) return [];
  const unknown = detection.diagnosis.edits.find(({ label }) => label === UNKNOWN)?.chance ?? 0;
  const near = context.speller
    .respell(word)
    .filter(
      ({ distance, spelling }) => distance <= 1.2 && context.lexicon.commonness(spelling) >= LEAST_CONFUSED_COMMONNESS,
    );
  const total = sum(near.map(({ chance }) => Math.sqrt(chance)));
  const share = CONFUSED_SHARE * Math.max(unknown, 0.15);
  return near.map(({ spelling, chance }) => ({
    label: [withCapitalsOf(word, spelling)],
    chance: (share * Math.sqrt(chance)) / total,
  }));
}

/** The edit head knows few of these pairs, and its guesses about such a word are scattered. */
function soundAlikes({ word }: EditSite, { diagnosis: { edits } }: Detection, { lexicon }: Context): Option[] {
  const unnamed = sum(edits.map(({ label, chance }) => (label === RESPELL || label === UNKNOWN ? chance : 0)));
  const share = Math.max(unnamed, SCATTERED_SHARE * (1 - (edits[0]?.chance ?? 0)));
  const others = soundAlikesOf(word);
  const weightOf = (other: string): number => Math.SQRT2 ** lexicon.commonness(other);
  const total = sum(others.map(weightOf));
  return others.map((other) => ({ label: [withCapitalsOf(word, other)], chance: (share * weightOf(other)) / total }));
}

/** The edit head can take a hyphen out, but cannot put a space in its place. */
function unhyphenated({ word }: EditSite, { diagnosis }: Detection, context: Context): Option[] {
  const parts = word.split('-');
  const unknown = diagnosis.edits.find(({ label }) => label === UNKNOWN)?.chance ?? 0;
  return parts.length > 1 && parts.every((part) => context.lexicon.find(part))
    ? [{ label: parts, chance: unknown / 2 }]
    : [];
}

/** The speller knows slips of the pen. A word may also be wrongly built, or cut short, and then a far-off spelling is no guide. */
function meantBy({ word, previous }: EditSite, { speller, lexicon }: Context): Omit<Respelling, 'distance'>[] {
  const [typed, near] = [word.toLowerCase(), speller.respell(word)];
  if (lexicon.knows(word)) return near;
  const closing = previous && near.find(({ spelling }) => isSignOff(previous, spelling));
  if (closing) return [{ ...closing, chance: 1 }];
  const shortFor = withVowels(typed, lexicon);
  const related = [...shortFor, ...withOtherEndings(typed, lexicon)];
  if (related.length === 0) return near;
  const slips = near.filter(
    ({ spelling, distance }) => related.includes(spelling) || distance <= (shortFor.length > 0 ? 0 : ONE_SLIP),
  );
  const share = (1 - sum(slips.map(({ chance }) => chance))) * RELATED_SHARE;
  const weightOf = (other: string): number => Math.SQRT2 ** lexicon.commonness(other);
  const total = sum(related.map(weightOf));
  return [...slips, ...related.map((spelling) => ({ spelling, chance: (share * weightOf(spelling)) / total }))];
}

function respellings(site: EditSite, share: number, context: Context): Option[] {
  const { word } = site;
  return meantBy(site, context).map(({ spelling, chance }) => ({
    label: withCapitalsOf(word, spelling).split(' '),
    // A word typed in lower case is seldom a name or an abbreviation.
    chance: share * (startsUpper(spelling) && !startsUpper(word) && !spelling.startsWith("I'") ? chance * 0.7 : chance),
  }));
}

export function applied(edit: Edit, site: EditSite, context: Context): string[] | undefined {
  const words = itemsOf(edit).map((item) => {
    if (item === UNKNOWN || item === RESPELL) return undefined;
    const change = CHANGES.get(item);
    return change ? change(site, context.lexicon) : item;
  });
  if (!words.every((word) => word !== undefined)) return undefined;
  const keepsWord = (word: string): boolean => word === site.word && isInsertion(edit);
  const isFit = (word: string): boolean =>
    keepsWord(word) ||
    [site.next, site.previous].includes(word) ||
    (!isMisspelt(word, context) && !context.lexicon.find(word)?.withheld);
  return words.every(isFit) ? words.filter(Boolean) : undefined;
}

function outcomes(site: EditSite, edits: Guess<Edit>[], context: Context): Option[] {
  const misspelt = isMisspelt(site.word, context);
  const options = edits.map(({ label, chance }) => ({ edit: label, label: applied(label, site, context), chance }));
  const forSpeller = options.filter(
    ({ edit, label }) => edit === RESPELL || (misspelt && edit.startsWith('$') && !label),
  );
  const share = Math.max(sum(forSpeller.map(({ chance }) => chance)), misspelt ? SPELLER_SHARE : 0);
  const meant = misspelt ? meantBy(site, context) : [];
  const otherShare = meant.some(({ chance }) => chance >= PLAIN_RESPELLING) ? 0 : OTHER_WORD_SHARE;
  const isOtherWord = (edit: Edit): boolean =>
    misspelt && /^\p{L}+$/u.test(edit) && !meant.some(({ spelling }) => spelling === edit);
  const weightOf = (edit: Edit): number => (isOtherWord(edit) ? otherShare : 1);
  return [
    ...options.flatMap(({ edit, label, chance }) =>
      label && weightOf(edit) > 0 ? { label, chance: chance * weightOf(edit) } : [],
    ),
    ...(share > 0.02 ? respellings(site, share, context) : []),
  ];
}

/** Where the corrected word still looked wrong, what it would become in turn: "freind", "friend", "friends". */
function followUps(site: EditSite, { again }: Detection, context: Context): Option[] {
  const [word, ...others] = again?.replacement ?? [];
  if (!again?.diagnosis || word === undefined || others.length > 0 || !isMisspelt(site.word, context)) return [];
  const edits = again.diagnosis.edits.filter(({ label }) => CHANGES.has(label) && label !== '$lower');
  return outcomes({ ...site, word }, edits, context).map(({ label, chance }) => ({
    label,
    chance: chance * again.error,
  }));
}

/** What the edit head and the speller offer for one token, likeliest first. Edits with one outcome pool their chances. */
export function optionsFor(site: EditSite, detection: Detection, edits: Guess<Edit>[], context: Context): Option[] {
  const pooled = new Map<string, Option>();
  const others = [followUps, lookAlikes, soundAlikes, unhyphenated].flatMap((source) =>
    source(site, detection, context),
  );
  for (const outcome of [...outcomes(site, edits, context), ...others]) {
    const label = outcome.label.map((word) => {
      const printed = context.lexicon.find(word)?.spelling ?? word;
      // "YouTube" and "iPhone" have capitals of their own.
      if (word !== site.word && /\p{Ll}\p{Lu}/u.test(printed) && !isAllCapitals(word)) return printed;
      const spelling = word === site.word ? word : inVariety(context.leaning, word, context.lexicon);
      return spelling === word || isAllCapitals(spelling) ? word : withCapitalsOf(word, spelling);
    });
    const key = label.join(' ');
    pooled.set(key, { label, chance: (pooled.get(key)?.chance ?? 0) + outcome.chance });
  }
  // A fix for a non-word must neither keep it nor just delete it.
  const isUseful = ({ label }: Option): boolean =>
    detection.nonWordKind !== 'misspelt' || (!label.includes(site.word) && label.length > 0);
  return [...pooled.values()].filter(isUseful).sort((a, b) => b.chance - a.chance);
}
