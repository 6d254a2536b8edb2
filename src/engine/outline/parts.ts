import type { Role } from '../assessment-parts';
import type { TextKind } from '../teaching/advice/genre';
import { spanOf, type Span } from '../text/span';

/** A conclusion is a sentence that gives the position again, and a detail is any sentence that adds to an idea. */
export type Part = Role | 'conclusion' | 'detail';

export const STAGES = ['opening', 'body', 'closing'] as const;
export type Stage = (typeof STAGES)[number];

export interface Shape extends Record<Stage, Part[]> {
  /** Whether each middle paragraph needs the body's parts, and not just the text as a whole. */
  isByParagraph: boolean;
}

const ESSAY: Shape = {
  opening: ['position'],
  body: ['idea', 'reason', 'example'],
  closing: ['conclusion'],
  isByParagraph: true,
};
const REPORT: Shape = { opening: ['aim'], body: ['idea', 'detail'], closing: ['suggestion'], isByParagraph: true };

/** A text that tells or describes, and answers no question. */
export const DESCRIPTION: Shape = { opening: [], body: ['idea', 'detail'], closing: [], isByParagraph: true };

/** The parts of each kind of text. Their names and questions are in content/messages/learner/outline.json. */
export const SHAPES: Record<TextKind, Shape> = {
  essay: ESSAY,
  article: ESSAY,
  'formal-letter': { opening: ['purpose'], body: ['idea', 'detail'], closing: ['request'], isByParagraph: true },
  'friendly-letter': { opening: ['purpose'], body: ['idea', 'detail'], closing: ['farewell'], isByParagraph: true },
  message: { opening: ['purpose'], body: ['detail'], closing: [], isByParagraph: false },
  story: { opening: ['setting'], body: ['event', 'feeling'], closing: ['ending'], isByParagraph: false },
  review: { opening: ['subject'], body: ['judgement', 'example'], closing: ['recommendation'], isByParagraph: false },
  report: REPORT,
  proposal: REPORT,
  chart: { opening: ['topic', 'overview'], body: ['figure', 'comparison'], closing: [], isByParagraph: false },
};

export interface OutlinePart {
  part: Part;
  /** The learner's sentence that seems to be this part. Null means that none was found, not that there is none. */
  place: Span | null;
  /** A position that is wrong more often than right, and so is put as a question. */
  isUnsure?: true;
  /** A likely position that says "I think" or the like. */
  isStated?: true;
}

export interface OutlineSection {
  stage: Stage;
  /** The middle paragraph that the section is about, and its number from 1. Absent in a text without paragraphs. */
  paragraph?: Span & { number: number };
  parts: OutlinePart[];
}

export interface Outline {
  kind: TextKind;
  /** In text order. */
  sections: OutlineSection[];
}

/** A text's sections, and its sentences' roles by where they start. */
export interface Outlined {
  sections: OutlineSection[];
  roles: Map<number, Role>;
}

export function partAt(part: Part, place: Span | undefined): OutlinePart {
  return { part, place: place ? spanOf(place) : null };
}
