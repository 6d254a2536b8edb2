import type { Advice } from '../teaching/advice/advice';
import type { Rank } from './job';

/** What each note is about. A job takes its title and its lesson from this, and a plan has one job on a topic. */
export const NOTE_TOPICS = {
  'one-paragraph': 'paragraphs',
  greeting: 'greeting',
  'formal-greeting': 'greeting',
  'sign-off': 'ending',
  'formal-sign-off': 'ending',
  'matching-sign-off': 'ending',
  title: 'layout',
  headings: 'layout',
  informal: 'register',
  contraction: 'register',
  'plain-words': 'vocabulary',
  'overused-word': 'vocabulary',
  'same-start': 'openers',
  'stock-phrases': 'stock',
  'said-again': 'repeats',
  'stacked-links': 'linking',
  'many-links': 'linking',
  'time-link': 'linking',
  'contrary-link': 'linking',
  'contrast-link': 'linking',
  'lone-link': 'linking',
  'early-link': 'linking',
  'sweeping-claim': 'hedging',
  'other-side': 'objection',
} as const satisfies Record<Advice['note'], string>;

export type Topic = (typeof NOTE_TOPICS)[Advice['note']];

/** Stock phrases crowd out ideas from this many. */
const MANY_STOCK_PHRASES = 3;

export function rankOf({ type, note, places }: Advice): Rank {
  const isPadded = note === 'said-again' || (note === 'stock-phrases' && places.length >= MANY_STOCK_PHRASES);
  if (type === 'genre' || isPadded) return 'organisation';
  return note === 'informal' ? 'rule' : 'style';
}
