import { sigmoid } from '../maths/chance';
import { cosine, dot, sum } from '../maths/numbers';
import { eachToken } from '../text/tokens';
import type { SentenceEmbedder, Studied } from './sentence-embeddings';
import { kinship, MOST_FREQUENCY, type Meanings } from './meanings';

/** A text is off topic below this relevance. */
export const LEAST_RELEVANCE = 0.3;
/** A longer prompt is known by its first words, so that the work stays bounded. */
const MOST_PROMPT_WORDS = 80;
/** The odds that a writer takes a word from the subject, and not from English at large. */
const SUBJECT_ODDS = 0.3;
/** Writers name their subject early: the content word at this place counts half as much as the first. */
const HALF_WEIGHT_PLACE = 25;

/** Words that tell the learner how to answer, and not what about. */
const INSTRUCTIONS = new Set(
  `write writing written answer question task topic text essay letter email message note story article report review
  proposal paragraph paragraphs sentence sentences word words say tell describe explain discuss give giving mention
  include including state express support use ask asks asked begin beginning end following agree disagree extent opinion
  opinions view views position reason reasons example examples detail details specific relevant own short least about
  anything something whatever choice choose free freely want like think whether what why how where which who whose your
  yourself you must should some any one two three minutes please now`.split(/\s+/),
);

/** The distinct words of a prompt that name its subject. */
export function subjectWords(prompt: string, meanings: Meanings): string[] {
  const words = new Set<string>();
  for (const { kind, text } of eachToken(prompt)) {
    const word = text.toLowerCase().replace(/'s$/, '');
    if (kind === 'word' && !INSTRUCTIONS.has(word) && meanings.of(word).frequency <= MOST_FREQUENCY) words.add(word);
    if (words.size >= MOST_PROMPT_WORDS) break;
  }
  return [...words];
}

/** What the first content word of each sentence counts for. */
function earliness(sentences: Studied[], embedder: SentenceEmbedder): number[] {
  let place = 0;
  return sentences.map((sentence) => {
    const weight = 1 / (1 + place / HALF_WEIGHT_PLACE);
    place += embedder.of(sentence).content.length;
    return weight;
  });
}

/** How much oftener than in ordinary text the subject's words and their kin are used: 0 for not at all. */
function closeness(subject: string[], sentences: Studied[], weights: number[], embedder: SentenceEmbedder): number {
  const { meanings } = embedder;
  const uses = new Map<string, number>();
  sentences.forEach((sentence, at) => {
    for (const word of embedder.of(sentence).content) uses.set(word, (uses.get(word) ?? 0) + (weights[at] ?? 0));
  });
  const total = sum([...uses.values()]) || 1;
  const content = [...uses].map(([word, weight]) => ({ meaning: meanings.of(word), share: weight / total }));
  const evidence = subject.map((word) => {
    const wanted = meanings.of(word);
    const used = sum(content.map(({ meaning, share }) => share * kinship(wanted, meaning)));
    return Math.log1p((SUBJECT_ODDS * used) / meanings.usualShare(word));
  });
  return Math.sqrt(sum(evidence) / Math.sqrt(subject.length));
}

/** A prompt with its points. */
export interface Task {
  subject: string[];
  sentences: Studied[];
}

/** Four views of how near a text is to its task, and how little the task and the text give to go on. */
export function nearness(task: Task, sentences: Studied[], embedder: SentenceEmbedder): number[] {
  const weights = earliness(sentences, embedder);
  const opening = embedder.together(sentences, weights);
  const views = [
    closeness(task.subject, sentences, weights, embedder),
    cosine(opening.words, embedder.ofWords(task.subject)),
    cosine(opening.subject, embedder.subjectOf(task.sentences)),
    cosine(embedder.together(sentences).sense, embedder.together(task.sentences).sense),
  ];
  // An answer to "Describe your hobbies" need not use the prompt's one word, so there the other views count for more.
  const openness = 1 / Math.sqrt(task.subject.length);
  return [...views, ...views.map((view) => view * openness), openness, 1 / Math.sqrt(sentences.length), 1];
}

/** From 0 to 1. Every text answers a prompt that names no subject. */
export function relevanceOf(task: Task, sentences: Studied[], embedder: SentenceEmbedder, weights: number[]): number {
  if (sentences.length === 0) return 0;
  return task.subject.length === 0 ? 1 : sigmoid(dot(nearness(task, sentences, embedder), weights));
}
