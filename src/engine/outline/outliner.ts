import type { AssessInput, FigureFinding, Marking } from '../assessment-parts';
import type { ReadSentence } from '../encoder/reading';
import type { Lexicon } from '../lexicon/lexicon';
import type { Meanings } from '../scoring/meanings';
import type { Advice } from '../teaching/advice/advice';
import { LONGEST_TASK, type TextKind } from '../teaching/advice/genre';
import { overlapsAnyOf } from '../text/span';
import { tokenise } from '../text/tokens';
import { argumentAdvice } from './argument';
import { outlineEssay, outlineThinEssay } from './essay';
import { takesSides, weigh, type Weighed } from './essay-roles';
import { isArgument, isTelling } from './is-argument';
import type { OutlineModel } from './model';
import { outlineByShape } from './other-kinds';
import { wordCountOf } from './paragraphs';
import { DESCRIPTION, SHAPES, type Outline, type Outlined } from './parts';
import { repeatAdvice, repeatsIn } from './repeats';
import { Statements } from './statements';
import { isThin } from './substance';

/** A shorter text is taken in at a glance, and has no room for all the parts. */
const FEWEST_OUTLINED_WORDS = 50;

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
    figures: FigureFinding[] = [],
  ): Content {
    const task = this.statements.wordingOf(tokenise(prompt.slice(0, LONGEST_TASK)));
    const isCopied = overlapsAnyOf(uncredited.filter(({ reason }) => reason === 'copied' || reason === 'required'));
    const isRepeated = overlapsAnyOf(uncredited.filter(({ reason }) => reason === 'repeated'));
    const all = sentences.map((sentence) => this.statements.of(sentence));
    // "I think that" makes the task's own words an answer to it.
    const own = all.filter((each) => !each.isLabel && (!isCopied(each) || takesSides(each)));
    const repeats = repeatsIn(own.filter((each) => !isRepeated(each)));
    const weighed = weigh(own, task, this.model.roles).map((each) =>
      repeats.some(({ later }) => later.start === each.start) ? addingNothing(each) : each,
    );
    const thin = isThin(own, task, this.model);
    const advice = repeatAdvice(repeats);
    const mayArgue = SHAPES[kind ?? 'essay'] === SHAPES.essay;
    const essay =
      mayArgue &&
      isArgument(weighed, all, task, kind) &&
      (thin ? outlineThinEssay(weighed, task) : outlineEssay(weighed));
    if (essay && !thin) advice.push(...argumentAdvice(weighed, essay.roles));
    if (!essay && kind === null) {
      // A program may know that this is an essay, so it gets the roles, though the page shows no outline.
      const roles = thin || isTelling(all) ? new Map() : outlineEssay(weighed).roles;
      return { isThin: thin, roles, advice };
    }

    const shape = mayArgue || kind === null ? DESCRIPTION : SHAPES[kind];
    const { roles, sections } = essay || outlineByShape(weighed, shape, figures);
    // A story's first sentence is often the task's, and then so is its setting.
    const isOpenedByTask = kind === 'story' && all.find(({ isLabel }) => !isLabel) !== own[0];
    const shown = sections.filter(({ stage }) => !isOpenedByTask || stage !== 'opening');
    const outline = { kind: kind ?? 'essay', sections: shown };
    return { isThin: thin, roles, advice, ...(wordCountOf(weighed) >= FEWEST_OUTLINED_WORDS && { outline }) };
  }
}

/** A sentence that only repeats another is no reason for it. */
function addingNothing(sentence: Weighed): Weighed {
  return { ...sentence, chances: { ...sentence.chances, idea: 0, reason: 0, example: 0 } };
}
