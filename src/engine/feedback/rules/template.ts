import { hasLabel } from '../../grammar/labels';
import { personOf } from '../../grammar/subjects';
import { inflect, type Form } from '../../lexicon/inflection';
import type { Lexicon } from '../../lexicon/lexicon';
import { capitalise } from '../../text/casing';

const ITEM = /^(?:\$(\d)|([^:<=]+))(?::(\w+))?(?:([<=])(\d))?$/;
/** Each row is a verb's forms after "I", after "he" and after "they". */
const BY_PERSON = [
  ['am', 'is', 'are'],
  ['am not', "isn't", "aren't"],
  ['was', 'was', 'were'],
  ["wasn't", "wasn't", "weren't"],
  ["haven't", "hasn't", "haven't"],
  ["don't", "doesn't", "don't"],
  ['have', 'has', 'have'],
  ['do', 'does', 'do'],
];
const OBJECTS: Record<string, string> = { i: 'me', he: 'him', she: 'her', we: 'us', they: 'them' };
const SUBJECTS: Record<string, string> = { me: 'I', him: 'he', her: 'she', us: 'we', them: 'they' };

function agreeing(verb: string, subject: string, lexicon: Lexicon): string | undefined {
  const person = personOf(subject, lexicon);
  const row = BY_PERSON.find((forms) => forms.includes(verb === 'be' ? 'is' : verb));
  if (row) return row[['i', 'he', 'they'].indexOf(person)];
  if (person === 'he') return inflect(lexicon, verb, 's');
  // "Need" only looks like a past form.
  return hasLabel(lexicon, verb, '@base') ? verb : inflect(lexicon, verb, 'base');
}

function inFormOf(model: string, verb: string, lexicon: Lexicon): string | undefined {
  const form = (['base', 'past', 'participle', 's', 'ing'] as const).find(
    (each) => inflect(lexicon, model, each) === model,
  );
  return inflect(lexicon, verb, form ?? 'base');
}

function changed(word: string, change: string, lexicon: Lexicon): string | undefined {
  const lower = word.toLowerCase();
  if (change === 'lower') return lower;
  if (change === 'capital') return capitalise(word);
  if (change === 'owner') return `${lower.replace(/(?<!s)s$/, '')}'s`;
  if (change === 'adjective') return lower === 'well' ? 'good' : inflect(lexicon, lower, 'base');
  if (change === 'object') return OBJECTS[lower] ?? word;
  if (change === 'subject') return SUBJECTS[lower] ?? word;
  return inflect(lexicon, lower, change as Form);
}

/**
 * The words of a template, or undefined if English has no such form. `$2` is the second capture, `$2:past` changes its
 * last word, `be<1` agrees with the first capture as its subject, and `make=1` takes the form of that capture's verb.
 */
export function filled(template: string, captured: string[], lexicon: Lexicon): string[] | undefined {
  const capture = (number: string): string => captured[Number(number) - 1] ?? '';
  const items = (template.match(/\S+/g) ?? []).map((item) => {
    const [, number, literal = item, change, link, other = ''] = ITEM.exec(item) ?? [];
    const words = (number ? capture(number) : literal).split(' ');
    let last = words.pop();
    if (last && change) last = changed(last, change, lexicon);
    if (last && link === '<') last = agreeing(last.toLowerCase(), capture(other), lexicon);
    if (last && link === '=') last = inFormOf(capture(other).toLowerCase(), last.toLowerCase(), lexicon);
    return last === undefined ? undefined : [...words, last].join(' ');
  });
  return items.includes(undefined) ? undefined : (items.join(' ').match(/\S+/g) ?? []);
}
