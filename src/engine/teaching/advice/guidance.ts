import type { AssessInput } from '../../assessment-parts';
import type { Sentence } from '../../text/sentences';
import type { Span } from '../../text/span';
import type { Advice } from './advice';
import type { ChecklistItem } from './checklist';
import { checklistFor } from './checks';
import { exactWordAdvice } from './exact-words';
import { isFormal, textKindOf, type TextKind } from './genre';
import { greetingOf } from './letters';
import { lineOf } from './lines';
import { registerAdvice } from './register';
import { structuresIn } from './structure-uses';
import type { StructureUse } from './structures';
import { styleAdvice } from './style';

/** Advice on a text's genre, style and structures. It needs no model. */
export interface Guidance {
  kind: TextKind | null;
  checklist: ChecklistItem[];
  /** In text order. */
  advice: Advice[];
  structures: StructureUse[];
}

export function guide({ genre = '', prompt = '' }: AssessInput, sentences: Sentence[], hints: Span[]): Guidance {
  const lines = sentences.map(lineOf);
  const kind = textKindOf(genre, prompt, greetingOf(lines));
  const register = kind && isFormal(kind) ? registerAdvice(lines, kind) : [];
  const advice = [...register, ...exactWordAdvice(lines, [...hints, ...register]), ...styleAdvice(lines)];
  return {
    kind,
    checklist: kind && lines.length > 0 ? checklistFor(kind, lines, prompt) : [],
    advice: advice.sort((a, b) => a.start - b.start),
    structures: structuresIn(lines, hints),
  };
}
