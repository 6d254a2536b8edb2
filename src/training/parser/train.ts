import { mean, shuffle } from 'simple-statistics';
import { taggedWords, type Word } from '../../engine/grammar/tagged-words';
import { loadLexicon } from '../../engine/lexicon/lexicon';
import { seededRandom } from '../../engine/maths/random';
import { MOVE_WEIGHTS, Parser, RELATION_WEIGHTS, RELATIONS, type Arc } from '../../engine/parser/parser';
import { LEFT, MOVES, ParseState, RIGHT, SHIFT } from '../../engine/parser/state';
import { readModel } from '../../engine/model-files';
import type { Split } from '../corpora/essay';
import { readTreebank } from '../corpora/treebank';
import { committedModels, writeModel } from '../models-folder';
import { markdownTable, progress } from '../report';
import { cachedTagger } from '../scoring/cached-tagger';
import { Perceptron } from './perceptron';

const EPOCHS = 8;

interface Example {
  words: Word[];
  arcs: Arc[];
}

async function examples(corpora: string, split: Split): Promise<Example[]> {
  const lexicon = await loadLexicon(committedModels);
  return readTreebank(corpora, split).map(({ tokens, arcs }) => ({
    words: taggedWords(tokens, lexicon, cachedTagger()),
    arcs,
  }));
}

/** How many right arcs each move puts out of reach: the dynamic oracle of Goldberg and Nivre (2013). */
function costs({ stack, next }: ParseState, arcs: Arc[]): number[] {
  const top = stack.at(-1) ?? -1;
  const head = arcs[top]?.head ?? -1;
  const orphans = arcs.filter((arc, at) => at >= next && arc.head === top).length;
  const cost: number[] = [];
  cost[LEFT] = orphans + Number(head === stack.at(-2) || head > next);
  cost[RIGHT] = orphans + Number(head >= next);
  cost[SHIFT] = stack.filter((at) => arcs[at]!.head === next || (at !== top && arcs[next]?.head === at)).length;
  return cost;
}

function learnSentence({ words, arcs }: Example, moves: Perceptron, relations: Perceptron): void {
  const state = new ParseState(words);
  while (!state.isDone) {
    const features = state.moveFeatures();
    const cost = costs(state, arcs).map((lost, move) => (state.allows(move) ? lost : Infinity));
    const least = Math.min(...cost);
    const guess = moves.best(features, (move) => state.allows(move));
    const right = cost[guess] === least ? guess : moves.best(features, (move) => cost[move] === least);
    moves.learn(features, right, guess);
    state.apply(guess);
  }
  arcs.forEach(({ head, relation }, at) => {
    if (head !== state.heads[at] || relation === 'root') return;
    const features = state.relationFeatures(at);
    const guess = relations.best(features, (index) => index > 0);
    relations.learn(features, RELATIONS.indexOf(relation), guess);
  });
}

export async function trainParser(corpora: string): Promise<void> {
  const training = await examples(corpora, 'train');
  const [moves, relations] = [new Perceptron(MOVE_WEIGHTS, MOVES), new Perceptron(RELATION_WEIGHTS, RELATIONS.length)];
  const random = seededRandom(1);
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    progress(`Parser: epoch ${epoch} of ${EPOCHS}`);
    for (const example of shuffle(training, random)) learnSentence(example, moves, relations);
  }
  writeModel('parser.bin', Uint8Array.from([...moves.averaged(), ...relations.averaged()]));
}

export async function evaluateParser(corpora: string, split: Split): Promise<string> {
  const parser = new Parser(await readModel(committedModels, 'parser.bin'));
  const pairs = (await examples(corpora, split))
    .flatMap(({ words, arcs }) => parser.parse(words).map((guess, at) => ({ guess, right: arcs[at]! })))
    .filter(({ right }) => right.relation !== 'punct');
  const heads = pairs.map(({ guess, right }) => Number(guess.head === right.head));
  const arcs = pairs.map(({ guess, right }, at) => heads[at]! * Number(guess.relation === right.relation));
  return markdownTable(
    ['Words', 'Right head', 'Right head and relation'],
    [[`${pairs.length}`, mean(heads), mean(arcs)]],
  );
}
