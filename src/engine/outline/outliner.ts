import type { AssessInput, Marking } from '../assessment-parts';
import type { ReadSentence } from '../encoder/reading';
import type { Lexicon } from '../lexicon/lexicon';
import type { Meanings } from '../scoring/meanings';
import type { Advice } from '../teaching/advice/advice';
import { LONGEST_TASK, type TextKind } from '../teaching/advice/genre';
import { overlapsAnyOf } from '../text/span';
import { tokenise } from '../text/tokens';
import { cue } from './cues';
import { outlineEssay } from './essay';
import { weigh, type Weighed } from './essay-roles';
import type { OutlineModel } from './model';
import { outlineByShape } from './other-kinds';
import { wordCountOf } from './paragraphs';
import { SHAPES, type Outline, type Outlined } from './parts';
import { repeatAdvice } from './repeats';
import { Statements, type Statement } from './statements';
import { isThin } from './substance';

/** A shorter text is taken in at a glance, and has no room for all the parts. */
const FEWEST_OUTLINED_WORDS = 50;
/** Of a text of no known kind: with this share of its sentences in the past, it tells and does not argue. */
const NARRATIVE_SHARE = 0.5;
const GREETS = cue('^(?:dear|hi|hello|hey)');

/** What a text says. It rests on the small encoder alone, so the reader changes none of it. */
export interface Content {
  isThin: boolean;
  roles: Outlined['roles'];
  outline?: Outline;
  advice: Advice[];
}

export class Outliner {
  private readonly statements: Statements;

  constructor(
    meanings: Meanings,
    lexicon: Lexicon,
    private readonly model: OutlineModel,
  ) {
    this.statements = new Statements(meanings, lexicon, model.specificity);
  }

  /** Caches these sentences' wording, so that reading the text later is quick. */
  readAhead(sentences: ReadSentence[]): void {
    for (const sentence of sentences) this.statements.of(sentence);
  }

  read(
    { prompt = '' }: AssessInput,
    sentences: ReadSentence[],
    uncredited: Marking['uncredited'],
    kind: TextKind | null,
  ): Content {
    const task = this.statements.wordingOf(tokenise(prompt.slice(0, LONGEST_TASK)));
    const isCopied = overlapsAnyOf(uncredited.filter(({ reason }) => reason === 'copied'));
    const isRepeated = overlapsAnyOf(uncredited.filter(({ reason }) => reason === 'repeated'));
    const all = sentences.map((sentence) => this.statements.of(sentence));
    // "I think that" makes the task's own words an answer to it.
    const own = all.filter((each) => !each.isLabel && (!isCopied(each) || takesSides(each)));
    const weighed = weigh(own, task, this.model.roles);
    const advice = repeatAdvice(own.filter((each) => !isRepeated(each)));
    const thin = isThin(own, task, this.model);
    if (kind === null && !mayBeEssay(all)) return { isThin: thin, roles: new Map(), advice };

    const shape = SHAPES[kind ?? 'essay'];
    const { roles, sections } =
      shape === SHAPES.essay
        ? outlineEssay(thin ? weighed.map(sayingNothing) : weighed)
        : outlineByShape(weighed, shape);
    // A story's first sentence is often the task's, and then so is its setting.
    const isOpenedByTask = kind === 'story' && all.find(({ isLabel }) => !isLabel) !== own[0];
    const shown = sections.filter(({ stage }) => !isOpenedByTask || stage !== 'opening');
    // With no task and no position, nothing shows that the writer meant to argue.
    const isKnown = kind !== null || prompt.includes('?') || [...roles.values()].includes('position');
    const hasOutline = isKnown && wordCountOf(weighed) >= FEWEST_OUTLINED_WORDS;
    return { isThin: thin, roles, advice, ...(hasOutline && { outline: { kind: kind ?? 'essay', sections: shown } }) };
  }
}

function takesSides({ cues }: Statement): boolean {
  return cues.has('view') || cues.has('thinks') || cues.has('agrees');
}

function mayBeEssay(statements: Statement[]): boolean {
  const past = statements.filter(({ cues }) => cues.has('past')).length;
  return !GREETS.test(statements[0]?.flat ?? '') && past < NARRATIVE_SHARE * statements.length;
}

/** The outline of a thin essay is all questions, since its sentences only look like ideas and reasons. */
function sayingNothing(sentence: Weighed): Weighed {
  return { ...sentence, tokens: [], cues: new Set(), chances: { position: 0, idea: 0, reason: 0, example: 0 } };
}
