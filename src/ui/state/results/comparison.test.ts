import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tokenise } from '../../../engine/text/tokens';
import { marked } from '../../../storage/testing/records';
import { compareDrafts } from './comparison';
import { wordChanges } from '../../shared/feedback/word-changes';

const outcomes = (before: string, after: string) =>
  Object.entries(compareDrafts([marked(before), marked(after)]))
    .flatMap(([name, hints]) => hints.map(() => name))
    .join(' ');

const GO = 'He [go>goes:agreement] to work by boat.';

describe('comparing the errors of two drafts', () => {
  it.each([
    ['taking the fix', GO, 'He goes to work by boat.', 'fixed'],
    ['another repair', GO, 'They go to work by boat.', 'changed'],
    [
      'a guess that draws no hint',
      'I [am not agree>do not agree:verb-form] with you.',
      'I am not agreed with you.',
      'changed',
    ],
    [
      'a fix of several words',
      'I [am not agree>do not agree:verb-form] with you.',
      'I do not agree with you.',
      'fixed',
    ],
    [
      'a hint that vanishes from words left as they were',
      'We can search [informations>information:noun-number] on [internet>the internet:article].',
      'We can search informations on the internet.',
      'fixed remaining',
    ],
    [
      'two fixes side by side',
      'I saw [a>an:article] [aple>apple:spelling] on the table.',
      'I saw an apple on the table.',
      'fixed fixed',
    ],
    [
      'the offered verb with another subject',
      'Every day he [go>goes:agreement] to work by boat.',
      'Every day they goes to work by boat.',
      'changed',
    ],
    [
      'a mistake seen only now',
      'My [freind>friend:spelling] like the sea very much.',
      'My friend [like>likes:agreement] the sea very much.',
      'fixed noticed',
    ],
    ['a hint that appears in an untouched sentence', 'He go to work by boat.', GO, 'noticed'],
    ['a mistake made by changing the subject', 'They go to work by boat.', GO, 'added'],
    ['adding the missing word', 'I have [>a :article]dog at home.', 'I have a dog at home.', 'fixed'],
    ['cutting an extra word', 'We went [to >:preposition]home at six.', 'We went home at six.', 'fixed'],
    ['adding a space', 'It was late[.>. :punctuation]We left.', 'It was late. We left.', 'fixed'],
    ['a capital', 'Then [i>I:capitals] left the room.', 'Then I left the room.', 'fixed'],
    [
      'reordering',
      'I [like very much tea>like tea very much:word-order] in winter.',
      'I like tea very much in winter.',
      'fixed',
    ],
    [
      'a repair in a sentence that moved',
      `${GO} It is fun. We swim.`,
      'It is fun. We swim. He goes to work by boat.',
      'fixed',
    ],
    [
      'a repair in a sentence that was split',
      'I like the sea and the sand and my brother [go>goes:agreement] there every day.',
      'I like the sea and the sand. My brother goes there every day.',
      'fixed',
    ],
    ['a repaired word on its own line', 'See you.\n\n[Sincerly>Sincerely:spelling]', 'See you.\n\nSincerely', 'fixed'],
    ['deleting the sentence', `I like the sea. ${GO}`, 'I like the sea.', 'removed'],
    [
      'deleting a sentence that is like its neighbour',
      `She goes to work by boat. ${GO}`,
      'She goes to work by boat.',
      'removed',
    ],
    ['writing something else', GO, 'My sister has a red bicycle.', 'removed'],
    [
      'deleting the clause',
      'I like the sea in summer very much because it [are:agreement] warm.',
      'I like the sea in summer very much.',
      'removed',
    ],
    ['deleting a misspelt word', 'It was a [beutiful>beautiful:spelling] day.', 'It was a day.', 'removed'],
    ['deleting everything', GO, '', 'removed'],
    ['leaving it', GO, `I like the sea. ${GO}`, 'remaining'],
    ['a wrong repair', GO, 'He [going:verb-form] to work by boat.', 'remaining'],
    ['a gap that is still there', 'I have [:article]dog at home.', 'We have [:article]dog at home.', 'remaining'],
    ['a hint that vanishes from an untouched sentence', GO, 'He go to work by boat.', 'remaining'],
    ['a new error beside a repair', GO, 'He goes to [wrok:spelling] by boat.', 'fixed added'],
    [
      'a full stop in the middle of a run-on',
      'We got to the station very late[ the>. The:punctuation] train had left a long time before.',
      'We got to the station very late. The train had left a long time before.',
      'fixed',
    ],
    [
      'a full stop for a comma, among other fixes',
      'My town [have>has:agreement] a park[, it>. It:punctuation] [are>is:agreement] big[, we>. We:punctuation] play there.',
      'My town has a park. It is big. We play there.',
      'fixed fixed fixed fixed',
    ],
    [
      'a full stop at the end',
      'We swam all day[>.:punctuation]\nIt was hot.',
      'We swam all day.\nIt was hot.',
      'fixed',
    ],
    [
      'joining half a sentence to the one before',
      'I stayed at home[. Because> because:punctuation] it was raining.',
      'I stayed at home because it was raining.',
      'fixed',
    ],
    [
      'a fix beside a fix of several words',
      'Yesterday [me and my friend>my friend and I:pronoun] [goed>went:verb-form] [>to :preposition]the zoo by bus.',
      'Yesterday my friend and I went to the zoo by bus.',
      'fixed fixed fixed',
    ],
    [
      'a fix beside a change of one’s own',
      'Last week we saw [a>an:article] [intresting>interesting:spelling] film at school.',
      'Last week we saw an exciting film at school.',
      'fixed changed',
    ],
    [
      'an extra word left beside a fix',
      'We [goes>go:agreement] [to home>home:preposition] at six every day.',
      'We go to home at six every day.',
      'fixed remaining',
    ],
    [
      'another sentence with the same small words',
      'I [go>went:verb-tense] to the park with my dog.',
      'I talked to the doctor with my mother.',
      'removed',
    ],
    [
      'a sentence deleted beside one that was changed',
      'I like the food in my town. I [likes>like:agreement] the people in my school.',
      'I like the food in my city.',
      'removed',
    ],
    [
      'an accent left for an apostrophe',
      "We don[´>':punctuation]t [smoek>smoke:spelling] here.",
      'We don´t smoke here.',
      'fixed remaining',
    ],
    [
      'a comma left after a word that was fixed',
      'That is the main [reasone>reason:spelling][,>:punctuation] why I came.',
      'That is the main reason[,>:punctuation] why I came.',
      'fixed remaining',
    ],
    ['repairing one of two alike', `${GO} ${GO}`, `He goes to work by boat. ${GO}`, 'fixed remaining'],
  ])('%s', (_, before, after, expected) => {
    expect(outcomes(before, after)).toBe(expected);
  });

  it('accounts for every earlier error once, with places inside the later text', () => {
    const word = fc.constantFrom('the', 'dog', 'ran', '[go]', '[a]', '[]far', '.', ',', 'We', '\n\n', '😀');
    const text = fc.array(word, { maxLength: 25 }).map((words) => marked(words.join(' ')));
    fc.assert(
      fc.property(text, text, (before, after) => {
        const { fixed, changed, removed, remaining } = compareDrafts([before, after]);
        expect(fixed.length + changed.length + removed.length + remaining.length).toBe(before.hints.length);
        for (const { now } of [...fixed, ...changed])
          expect(0 <= now.place.start && now.place.start <= now.place.end && now.place.end <= after.text.length).toBe(
            true,
          );
      }),
      { seed: 3 },
    );
  });
});

describe('comparing word by word', () => {
  it('marks whole words, and not a change of spacing', () => {
    expect(wordChanges('He go  home.', 'He goes home.').map(({ kind, text }) => `${kind} ${text}`)).toEqual([
      'same He ',
      'removed go  ',
      'added goes ',
      'same home.',
    ]);
  });

  it('does not pair unrelated sentences by their small words', () => {
    const changes = wordChanges('Big dogs often run in green parks.', 'My old sister works in a bank.');
    expect(changes.map(({ kind }) => kind)).toEqual(['removed', 'added', 'same']);
  });

  it('holds all the words of both texts, even when they share none', () => {
    const words = (text: string) => tokenise(text).map((token) => token.text);
    const [before, after] = ['one two '.repeat(2500), 'three four '.repeat(2500)];
    const changes = wordChanges(before, after);
    const without = (left: string) => changes.flatMap(({ kind, text }) => (kind === left ? [] : words(text)));
    expect([without('added'), without('removed')]).toEqual([words(before), words(after)]);
  });
});
