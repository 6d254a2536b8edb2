// The engine needs no more of the lessons than these: it gives a hint the values that one of them quotes.
import explanations from '../../../content/lessons/explanations.json' with { type: 'json' };
import { wording, type Wording } from './wording';

const MESSAGES: Record<string, string[]> = explanations;

/** The messages that can say what is wrong in a hint with this point. */
export function explanationsOf(id: string): Wording[] {
  return (MESSAGES[id] ?? []).map((message, index) => wording(`point.${id}.why${index + 1}`, message));
}
