import american from 'dictionary-en';
import british from 'dictionary-en-gb';
import nspell from 'nspell';
import { englishDataset, RegExpMatcher } from 'obscenity';
import { formatLexicon, Lexicon, type LexiconEntry } from '../../engine/lexicon/lexicon';
import { tokenise } from '../../engine/text/tokens';
import { correctedText } from '../corpora/essay';
import { readCorrected } from '../corpora/learners';
import { readEwtSentences, readOneStop, readProse } from '../corpora/native';
import { listedLevel, readWordLevels } from '../corpora/word-levels';
import { addedWords } from './additions';
import { obscureWords } from './obscure-words';

/** Words that the matcher lets through, but that a tutor should not put in a child's mouth. */
const COARSE =
  /^(damn(ed|s)?|crap(py|s)?|hell|arses?|asses|butts?|pricks?|pimps?|horny|sexy|poop(s|ed)?|farts?|dykes?|homos?|queers?|retards?|coons?|spics?|negro(es)?|morons?|idiots?|sods?|bugger(s|ed)?|screwed|hookers?|brothels?)$/;

/** Every form that a Hunspell dictionary accepts, and those that it marks as not to be suggested. */
function expand(dictionary: { aff: Uint8Array; dic: Uint8Array }): { forms: string[]; unsuggested: string[] } {
  const checker = nspell(Buffer.from(dictionary.aff), Buffer.from(dictionary.dic));
  // nspell has no call that lists its words.
  const listed = Object.keys((checker as unknown as { data: object }).data);
  const known = new Set(listed);
  const isPossessive = (word: string): boolean =>
    word.endsWith("'s") && known.has(word.slice(0, -2)) && !/^(it|he|she|that|there|what|let|who|here)'s$/.test(word);
  const forms = listed.filter((word) => !/\d/.test(word) && !isPossessive(word) && checker.correct(word));
  const unsuggested = [
    ...Buffer.from(dictionary.dic)
      .toString()
      .matchAll(/^([^/\n]+)\/.*!/gm),
  ].map((match) => match[1] ?? '');
  return { forms, unsuggested };
}

/** Textbooks and stories are long, and further from what learners write, so a word of theirs counts for less. */
const PROSE_WEIGHT = 0.1;

function wordCounts(corpora: string): Map<string, number> {
  const near = [
    ...readCorrected(corpora, 'train').map(correctedText),
    ...readOneStop(corpora, 'train'),
    ...readEwtSentences(corpora, 'train'),
  ];
  const counts = new Map<string, number>();
  const add = (texts: string[], weight: number): void => {
    for (const text of texts) {
      for (const token of tokenise(text.toLowerCase())) counts.set(token.text, (counts.get(token.text) ?? 0) + weight);
    }
  };
  add(near, 1);
  add([...readProse(corpora, 'everyday'), ...readProse(corpora, 'textbooks')], PROSE_WEIGHT);
  return counts;
}

/** The contents of models/lexicon.bin. Expanding the dictionaries here spares every learner's laptop the work. */
export function buildLexicon(corpora: string): string {
  const counts = wordCounts(corpora);
  const [gb, us] = [expand(british), expand(american)];
  const lowered = (words: string[]): Set<string> => new Set(words.map((word) => word.toLowerCase()));
  const [inBritish, inAmerican, unsuggested] = [
    lowered(gb.forms),
    lowered(us.forms),
    lowered([...gb.unsuggested, ...us.unsuggested]),
  ];
  const matcher = new RegExpMatcher(englishDataset.build());
  const added = addedWords(corpora).filter(
    (word) => ![inBritish, inAmerican].some((some) => some.has(word.toLowerCase())),
  );
  const entries = new Map<string, LexiconEntry>();
  for (const spelling of [...gb.forms, ...us.forms, ...added]) {
    const key = spelling.toLowerCase();
    if (entries.has(key) && spelling !== key) continue;
    // Oxford spelling makes -ize right in Britain too.
    const isBritish = inBritish.has(key) || inBritish.has(key.replace(/iz(e|ing|ation)/, 'is$1'));
    const onlyVariety = isBritish ? 'british' : 'american';
    entries.set(key, {
      spelling,
      variety: isBritish === inAmerican.has(key) ? 'both' : onlyVariety,
      commonness: Math.round(Math.log2(1 + (counts.get(key) ?? 0))),
      withheld: unsuggested.has(key) || COARSE.test(key) || matcher.hasMatch(key),
      level: undefined,
    });
  }
  const sorted = (): LexiconEntry[] => [...entries].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, entry]) => entry);
  // Finding a word's headwords or its neighbours takes a lexicon.
  const [plain, levels] = [new Lexicon(formatLexicon(sorted())), readWordLevels(corpora)];
  for (const entry of entries.values()) entry.level = listedLevel(entry.spelling, levels, plain);
  for (const spelling of obscureWords(corpora, plain))
    entries.set(spelling, { spelling, variety: 'both', commonness: 0, withheld: true, level: undefined });
  return formatLexicon(sorted());
}
