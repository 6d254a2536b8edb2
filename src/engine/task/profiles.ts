// What each of a task's points asks for, and what a sentence offers.
import { addInto, clamp, dot, sum, unit } from '../maths/numbers';
import { cue } from '../outline/cues';
import { DEMAND_NAMES, type Demand } from './demands';
import { HEAD_STEPS, type DemandHeads } from './model';
import { cuesIn, viewOf, wordViewOf, type Phrasing, type Word } from './phrasing';

/** A word that the rest of the task shares says less about whether this point was made. */
const SHARED_WORD_WEIGHT = 0.5;
/** How much of the subject of the rest of the task is taken from a point's own. */
const SHARED_SUBJECT = 0.6;
/** Leaves the choice to the writer, who may then answer in the point's own words. */
const OFFERS_CHOICE = cue('whether|if|or|^(?:do|would|will|did|is|are|should)');

export interface Wanted extends Phrasing {
  /** For each demand, from 0 to 1. */
  demands: number[];
  /** The same, sharpened and summing to 1. */
  focus: number[];
  cues: number[];
  keyWords: (Word & { weight: number })[];
  keyMeaning: Float32Array;
  /** Its subject, less what the rest of the task shares. */
  ownSubject: Float32Array;
  stems: Set<string>;
  /** Those of the whole task. */
  taskStems: Set<string>;
  prompt: Phrasing[];
  offersChoice: boolean;
}

export interface Offered extends Phrasing {
  /** For each demand, in standard deviations above the usual. */
  meets: number[];
  /** From about 0 for small talk to 1 for a sentence that answers something. */
  substance: number;
  cues: number[];
  stems: Set<string>;
}

function apply(head: number[], view: Float32Array): number {
  return (dot(view, head) + (head.at(-1) ?? 0)) / HEAD_STEPS;
}

function stemsIn(phrasings: Phrasing[]): Set<string> {
  return new Set(phrasings.flatMap(({ content }) => content.map(({ stem }) => stem)));
}

/** How much of a list by demand falls on these demands. */
export function shareOn(byDemand: number[], ...names: Demand[]): number {
  return sum(names.map((name) => byDemand[DEMAND_NAMES.indexOf(name)] ?? 0));
}

export function wantedBy(points: Phrasing[], prompt: Phrasing[], heads: DemandHeads): Wanted[] {
  const taskStems = stemsIn([...points, ...prompt]);
  return points.map((point, index) => {
    const rest = [...points.toSpliced(index, 1), ...prompt];
    const [view, shared] = [viewOf(point, 'asks'), stemsIn(rest)];
    const demands = heads.asks.map((head) => clamp(apply(head, view), 0, 1));
    const keyWords = point.content.map((word) => ({
      ...word,
      weight:
        clamp(apply(heads.takenUp, wordViewOf(word.meaning)), 0, 1.5) *
        (shared.has(word.stem) ? SHARED_WORD_WEIGHT : 1),
    }));
    const [keyMeaning, ownSubject] = [new Float32Array(point.words.length), point.subject.slice()];
    for (const { meaning, weight } of keyWords) addInto(keyMeaning, meaning.vector, weight);
    for (const { subject } of rest) addInto(ownSubject, subject, -SHARED_SUBJECT / rest.length);
    return {
      ...point,
      demands,
      focus: demands.map((chance) => chance ** 2 / (dot(demands, demands) + 0.001)),
      cues: cuesIn(point, 'asks'),
      keyWords,
      keyMeaning: unit(keyMeaning),
      ownSubject: unit(ownSubject),
      stems: stemsIn([point]),
      taskStems,
      prompt,
      offersChoice: OFFERS_CHOICE.test(point.flat),
    };
  });
}

export function offeredBy(sentence: Phrasing, heads: DemandHeads): Offered {
  const view = viewOf(sentence, 'answers');
  const outputs = heads.meets.map((head) => apply(head, view));
  return {
    ...sentence,
    meets: outputs.slice(0, -1).map((deviations) => clamp(deviations, -1, 3)),
    substance: outputs.at(-1) ?? 0,
    cues: cuesIn(sentence, 'answers'),
    stems: stemsIn([sentence]),
  };
}
