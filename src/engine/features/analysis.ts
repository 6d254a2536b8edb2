import type { Lexicon } from '../lexicon/lexicon';
import { gramsOf, mix } from '../maths/hashing';
import { RELATIONS, type Arc, type Parser } from '../parser/parser';
import type { Token } from '../text/tokens';
import { TAGS, type Tagger } from '../grammar/tags';
import { taggedWords, type Word } from '../grammar/tagged-words';

const SEEDS = { words: 1, tags: 2, rules: 3, relations: 4, distances: 5 };
const EDGE = -1;

/** All that the linear scorer takes from one sentence. It depends on the sentence's words alone. */
export interface Analysis {
  words: Word[];
  arcs: Arc[];
  /** A hash for each occurrence of a counted feature. */
  features: Int32Array;
}

/** A dependency tree's phrase rules: a head's tag, with its dependents' relations in order around it. */
function phraseRules(tags: number[], arcs: Arc[]): number[] {
  const rules = tags.map((tag) => mix(SEEDS.rules, tag));
  const isPhrase = tags.map(() => false);
  arcs.forEach(({ head, relation }, at) => {
    rules[at] = mix(rules[at]!, EDGE);
    if (relation === 'root' || relation === 'punct') return;
    rules[head] = mix(rules[head]!, RELATIONS.indexOf(relation));
    isPhrase[head] = true;
  });
  return rules.filter((_, at) => isPhrase[at]);
}

function relationFeatures(tags: number[], arcs: Arc[]): number[] {
  return arcs.flatMap(({ head, relation }, at) => {
    if (relation === 'root' || relation === 'punct') return [];
    const kind = RELATIONS.indexOf(relation);
    const reach = Math.sign(at - head) * Math.ceil(1 + Math.log2(Math.abs(at - head)));
    return [mix(mix(mix(SEEDS.relations, kind), tags[head]!), tags[at]!), mix(mix(SEEDS.distances, kind), reach)];
  });
}

export function analyse(tokens: Token[], lexicon: Lexicon, tagger: Tagger, parser: Parser): Analysis {
  const words = taggedWords(tokens, lexicon, tagger);
  const arcs = parser.parse(words);
  const hashes = words.map((word) => word.hash);
  const tags = words.map((word) => TAGS.indexOf(word.tag));
  const features = new Int32Array([
    ...gramsOf(hashes, 1, SEEDS.words),
    ...gramsOf([EDGE, ...hashes], 2, SEEDS.words),
    ...gramsOf(tags, 1, SEEDS.tags),
    ...[2, 3].flatMap((size) => gramsOf([EDGE, ...tags, EDGE], size, SEEDS.tags)),
    ...phraseRules(tags, arcs),
    ...relationFeatures(tags, arcs),
  ]);
  return { words, arcs, features };
}
