import { Pattern } from '../../grammar/pattern';
import { quoted } from '../../grammar/phrases';
import { placeOf, type Advice } from './advice';
import { find, type Found, type LabelledSentence } from './places';

const SHORTEST_RUN = 4;
/** A word is overused from this many times, and this many for each sentence. */
const [OVERUSED_TIMES, OVERUSED_RATE] = [4, 0.25];

/** An article says too little for two sentences to sound alike, so the word after it counts too. */
const OPENER = new Pattern('^ [the|a|an? @word]');
/** Nouns and verbs are often the text's subject, which has to be repeated. */
const VARIABLE = new Pattern('[very|really|also|good|bad|nice|great|big|beautiful|interesting|important|amazing]');

const wordsAt = ({ tokens }: Found): string => quoted(tokens).toLowerCase();

function counted(type: Advice['type'], note: Advice['note'], groups: Found[][], least: number): Advice[] {
  const [largest = []] = groups.toSorted((a, b) => b.length - a.length);
  if (largest.length < least) return [];
  const values = { words: quoted(largest[0]?.tokens ?? []), count: largest.length };
  return [{ type, note, values, places: largest.map((found) => placeOf(found)) }];
}

/** The longest run of sentences that start alike, and the most overused word. The task's own words are not counted. */
export function repetitionAdvice(sentences: LabelledSentence[], given: Set<string>): Advice[] {
  const runs: Found[][] = [[]];
  for (const sentence of sentences) {
    const [[opener], previous] = [
      sentence.isLabel || sentence.isVerse ? [] : find([sentence], OPENER),
      runs.at(-1)?.[0],
    ];
    if (!opener || !previous || wordsAt(opener) !== wordsAt(previous)) runs.push([]);
    if (opener) runs.at(-1)?.push(opener);
  }
  const uses = find(sentences, VARIABLE).filter((found) => !given.has(wordsAt(found)));
  const byWord = [...new Set(uses.map(wordsAt))].map((word) => uses.filter((found) => wordsAt(found) === word));
  return [
    ...counted('style', 'same-start', runs, SHORTEST_RUN),
    ...counted('vocabulary', 'overused-word', byWord, Math.max(OVERUSED_TIMES, sentences.length * OVERUSED_RATE)),
  ];
}
