import { describe, expect, test } from 'vitest';
import { loadLexicon } from '../../lexicon/lexicon';
import { LEVELS } from '../../scales';
import { testModels } from '../../testing/engine';
import { splitSentences } from '../../text/sentences';
import { replaceSpan } from '../../text/span';
import { guide } from './guidance';
import { STRUCTURES } from './structure-list';
import { structuresToTry } from './structures';

const lexicon = await loadLexicon(testModels);
const read = (text, errors = []) => splitSentences(text).map((sentence) => ({ ...sentence, reading: { errors } }));
const guidanceOn = (text, genre, prompt, hints = []) =>
  guide(
    { text, genre, prompt },
    read(text),
    hints.map((hint) => ({ suggestions: [], ...hint })),
    lexicon,
  );
const ofType = (type, text, genre = 'essay') => guidanceOn(text, genre).advice.filter((advice) => advice.type === type);
const wordsAt = (text) => (span) => text.slice(span.start, span.end);
const said = (type, text, genre) =>
  ofType(type, text, genre).map(({ note, places }) => [note, ...places.map(wordsAt(text))]);
const rewritten = (text, [{ places }]) => places[0].suggestions.map((words) => replaceSpan(text, places[0], words));

describe('the kind of text', () => {
  test.each([
    ['formal-letter', '', 'Hi', 'formal-letter'],
    ['Formal Letter', '', 'Hi', 'formal-letter'],
    ['informal_letter', '', 'Dear Sir,', 'friendly-letter'],
    ['letter', 'Write to the manager of a shop where you went with a friend.', 'Hey guys,', 'formal-letter'],
    ['email', 'Your friend has a new job at a company. Write an email.', 'Hi Jo,', 'friendly-letter'],
    ['letter', '', 'Dear Mrs Ito,\nThank you.', 'formal-letter'],
    ['essay', 'Write a postcard to your aunt.', 'Hi', 'message'],
    [undefined, 'Write a report for the principal.', 'Hi', 'report'],
    [undefined, undefined, 'Dear Sir or Madam,\nThank you.', 'formal-letter'],
    ['poem', undefined, 'I like the sea.', null],
  ])('of genre %j with the task %j', (genre, prompt, text, kind) => {
    expect(guidanceOn(text, genre, prompt).kind).toBe(kind);
  });
});

describe('register', () => {
  const CASUAL = 'Dear Sir,\nI’m gonna need my money back. I can’t use the stuff, and it isn’t mine!! 😡';

  test('draws two notes in a formal letter, each with all its places, and none in a message or a story', () => {
    expect(said('register', CASUAL, 'formal-letter')).toEqual([
      ['informal', 'gonna', 'stuff', '!!', '😡'],
      ['contraction', 'I’m', 'can’t', 'isn’t'],
    ]);
    for (const genre of ['message', 'informal-letter', 'story']) expect(ofType('register', CASUAL, genre)).toEqual([]);
  });

  test('does not forbid short forms while a hint offers one', () => {
    const hint = { start: 2, end: 6, suggestions: ['don’t'] };
    expect(guidanceOn("I dont know why we can't go.", 'essay', '', [hint]).advice).toEqual([]);
  });

  test('leaves a place to its hint', () => {
    const { advice } = guidanceOn("He don't know that we can't go.", 'essay', '', [{ start: 3, end: 8 }]);
    expect(advice).toMatchObject([{ note: 'contraction', values: { words: "can't" }, places: [{ start: 22 }] }]);
  });

  test.each([
    ['We can’t come.', ['We cannot come.']],
    ["It's been cold.", ['It has been cold.']],
    ["It's cold.", ['It is cold.']],
    ["I'd like tea.", ['I would like tea.']],
    ['Kids need sleep.', ['Children need sleep.']],
    ["He's gone.", []],
    ["Don't you agree?", []],
  ])('offers a full form for %j only where there is just one', (text, expected) => {
    expect(rewritten(text, ofType('register', text))).toEqual(expected);
  });

  test.each([
    "The manager's report is in the children's room at five o'clock.",
    'She said, "I can\'t come. It\'s late." Then she left.',
    'The U.S. economy grew, and Guy Martin made a U-turn.',
    'Keep it in a cool place (see below).',
    "I like the soup, but not it's ingredients or it's high price.",
  ])('is silent on %j', (text) => {
    expect(ofType('register', text)).toEqual([]);
  });
});

describe('questions about layout', () => {
  test.each([
    ['Dear Sir or Madam,', 'Yours faithfully,', []],
    ['Dear Mr. Okafor,', 'Kind regards,', []],
    ['Dear Sir or Madam,', 'Yours sincerely,', [['matching-sign-off', 'Yours sincerely']]],
    ['Dear Ms Lee,', 'Yours faithfully,', [['matching-sign-off', 'Yours faithfully']]],
    ['Dear Ms Lee,', 'Lots of love,', [['formal-sign-off', 'Lots of love']]],
    ['Dear John,', 'Yours sincerely,', [['formal-greeting', 'Dear John']]],
    ['', '', [['formal-greeting'], ['formal-sign-off']]],
  ])('a formal letter with %j and %j', (greeting, signOff, notes) => {
    const text = `${greeting}\n\nI am writing to apply for the job in your shop.\n\n${signOff}\nAna Silva`;
    expect(said('genre', text, 'formal-letter')).toEqual(notes);
  });

  test.each([
    ['Hi Tom! I am late. See you soon, Eva', 'message', []],
    ['Love is a strange thing. Cats sleep all day.', 'message', ['greeting', 'sign-off']],
    ['A good film\n\nI saw it last week.', 'review', []],
    ['I saw a film last week. It was long.', 'review', ['title']],
    ['Introduction\nThis is about our library.\n\nNext steps\nIt should open on Saturdays.', 'report', []],
    ['This is about our library. It should open on Saturdays.', 'report', ['headings']],
    ['Cats sleep on warm roofs all day. '.repeat(20), 'essay', ['one-paragraph']],
    ['Cats sleep on warm roofs all day. Dogs do not.\n\n'.repeat(20), 'essay', []],
  ])('text %#', (text, genre, notes) => {
    expect(ofType('genre', text, genre).map(({ note }) => note)).toEqual(notes);
  });
});

describe('more exact words', () => {
  test.each([
    ['It was a very good film.', 'It was an excellent film.'],
    ['Traffic is a big problem in my town.', 'Traffic is a serious problem in my town.'],
    ['Very tired, we went home.', 'Exhausted, we went home.'],
  ])('%j may become %j', (text, expected) => {
    expect(rewritten(text, ofType('vocabulary', text))[0]).toBe(expected);
  });

  test.each([
    'The film was not very good.',
    'She is a very good friend.',
    'I am very tired of waiting.',
    'We met on a nice day trip.',
    'I think we should go.',
  ])('none is offered for %j', (text) => {
    expect(ofType('vocabulary', text)).toEqual([]);
  });

  test('none is offered where a hint is', () => {
    expect(guidanceOn('It was very funny film.', 'essay', '', [{ start: 7, end: 7 }]).advice).toEqual([]);
  });
});

test('repetition is counted, but not of the task’s own words', () => {
  const text = 'We had a nice lunch. We met nice dogs. We saw nice boats. We left. The trip was nice.';
  expect(guidanceOn(text).advice).toMatchObject([
    { note: 'same-start', values: { words: 'We', count: 4 } },
    { note: 'overused-word', values: { words: 'nice', count: 4 } },
  ]);
  expect(guidanceOn(text, 'story', 'Write about a nice day.').advice).toHaveLength(1);
  expect(ofType('style', 'The sun rose. The birds sang. The day began. The dog barked.')).toEqual([]);
});

test.each([
  ['Moreover, in addition, the buses are cheap.', 'stacked-links', 'Moreover, in addition'],
  ['Buses are cheap. On the contrary, trains are fast.', 'contrary-link', 'On the contrary'],
  ['Buses are not slow. On the contrary, they are very fast.'],
  ['On the one hand, buses are cheap. They are clean too.', 'lone-link', 'On the one hand'],
  ['On the one hand, buses are cheap. However, they are slow.'],
  ['At first, buses are cheap. Secondly, they are clean.', 'time-link', 'At first'],
  ['At first, I hated the bus. Secondly, it is slow.'],
  ['Buses are cheap. On the other hand, another advantage is speed.', 'contrast-link', 'On the other hand'],
  ['Last but not least, buses are cheap.', 'stock-phrases', 'Last but not least'],
  ['In my opinion, buses are cheap.'],
])('linking words and stock phrases: %s', (text, ...note) => {
  expect(said('style', text).flat()).toEqual(note);
});

describe('praise', () => {
  const TEXT = 'If I had a horse, I would ride it. However, I finally got a cat. In addition, I have a fish.';
  const praise = ({ strengths }) => strengths.map(({ kind, places }) => [kind, ...places.map(wordsAt(TEXT))]);

  test('quotes the words that earn it', () => {
    expect(praise(guidanceOn(TEXT))).toEqual([
      ['harder-grammar', 'If I had a horse, I would ride'],
      ['linking-words', 'However', 'In addition'],
    ]);
  });

  test('is not given at a hint, or where the encoder doubts', () => {
    expect(praise(guidanceOn(TEXT, 'essay', '', [{ start: 11, end: 16 }]))).toEqual([
      ['linking-words', 'However', 'In addition'],
    ]);
    expect(praise(guide({ text: TEXT }, read(TEXT, [0.3]), [], lexicon))).toEqual([]);
  });
});

describe('structures', () => {
  const usedIn = (text) => guidanceOn(text, 'essay').structures.map(({ id }) => id);

  test.each(STRUCTURES.flatMap(({ id, examples }) => Object.values(examples).map((example) => [id, example])))(
    '%s is found in %j',
    (id, example) => expect(usedIn(example)).toContain(id),
  );

  test.each([
    ['I was tired.', 'past-passive'],
    ['The film was interesting.', 'past-continuous'],
    ['We are going to school.', 'going-to'],
    ['I was born in May and like it.', 'might'],
    ['I have a red bike.', 'present-perfect'],
    ['Should we go?', 'should-you'],
  ])('%j is no use of %s', (text, id) => expect(usedIn(text)).not.toContain(id));

  test('every level and kind of text has two to try from the next level, and none that is used already', () => {
    for (const kind of ['message', 'formal-letter', 'story', 'essay', 'report', 'chart', null]) {
      for (const [index, level] of LEVELS.slice(0, -1).entries()) {
        const toTry = structuresToTry([], level, kind).map(({ structure }) => structure);
        expect(
          toTry.map((each) => each.level),
          `${kind} ${level}`,
        ).toEqual([LEVELS[index + 1], LEVELS[index + 1]]);
        const rest = structuresToTry([{ id: toTry[0].id, places: [] }], level, kind);
        expect(rest.map(({ structure }) => structure)).not.toContain(toTry[0]);
      }
    }
  });
});
