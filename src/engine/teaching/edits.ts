// What a hint's fix does, in the terms that recognisers need.
import { hasLabel } from '../grammar/labels';
import { subjectAtEnd, type Subject } from '../grammar/subjects';
import { BE, isIng } from '../grammar/word-classes';
import { inflect, possibleBases } from '../lexicon/inflection';
import type { Lexicon } from '../lexicon/lexicon';
import type { Site } from './site';

export function subjectOf({ before, lexicon }: Site): Subject | undefined {
  return subjectAtEnd(before.toReversed(), lexicon);
}

/** Whether the word is a form of one of these dictionary words. */
export function isFormOf({ lexicon }: Site, word: string | undefined, bases: Set<string>): boolean {
  return word !== undefined && possibleBases(lexicon, word).some((base) => bases.has(base));
}

/** Whether the edit swaps one word of a group for another of the same group. Groups are written "a/b c/d/e". */
export function swaps({ was, now }: Site, groups: string): boolean {
  if (was === now) return false;
  return groups.split(/\s+/).some((group) => [was, now].every((word) => group.split('/').includes(word)));
}

export function isBaseVerb(lexicon: Lexicon, word: string): boolean {
  return hasLabel(lexicon, word, '@base');
}

/** The verb loses its ending, or its "to". */
export function becomesBase(site: Site): boolean {
  if (site.was === 'to' && site.now === '') return isBaseVerb(site.lexicon, site.next);
  return (site.becomes('base') && isBaseVerb(site.lexicon, site.now)) || (site.now === 'be' && BE.has(site.was));
}

export function becomesIng({ was, now, lexicon }: Site): boolean {
  const verb = was.replace(/^to /, '');
  return /^[a-z]+$/.test(verb) && !/ing$/.test(verb.slice(2)) && isIng(now) && inflect(lexicon, verb, 'ing') === now;
}
