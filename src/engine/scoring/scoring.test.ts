import { describe, expect, it } from 'vitest';
import { SAMPLE_PROMPT, SAMPLES } from '../../ui/screens/teacher/demo/samples';
import { testEngine } from '../testing/engine';
import { fuse } from './authorship';
import { shownMark } from './pass-mark';

const engine = await testEngine();
const marked = (text, task = {}) => engine.preview({ text, ...task });
const levelOf = (text, task) => marked(text, task).scores.cefr;

const LONG_WORDS =
  'ubiquitous, ephemeral, juxtaposition, meticulous, paradigm, serendipity, eloquent, resilience, ambiguous, ' +
  'pragmatic, scrutinise, benevolent, conundrum, tenacious, dichotomy, exacerbate, superfluous, quintessential, ' +
  'magnanimous, idiosyncratic, perfunctory, ostentatious.';

const CLEAN =
  'Last Saturday I went to the lake with my brother and two of his friends. We had planned to swim, but the weather changed while we were on the bus. We waited under a tree for an hour because nobody had brought a coat. When the sun finally came out, we ate our sandwiches and rented a small boat. It was the best day of my holiday.';

const NONSENSE =
  'Last Saturday I proliferated to the jurisdiction with my hypothesis and two of his ramifications. We had consolidated to extrapolate, but the bureaucracy deteriorated while we were on the phenomenon. We speculated under a constituency for an equilibrium because nobody had legislated a metabolism. When the infrastructure finally came out, we scrutinised our discrepancies and inaugurated an ambiguous parliament. It was the best paradigm of my sovereignty.';

const SLIPS = `Nowadays many student has a job while they are studing. In my opinon this have both advantages and disadvantages.

Firstly, if you works, you can earn your own mony and you dont need ask to your parents. Moreover, you learn how organize your time, wich is very usefull for the futur. If I had a job, I would save for travel around the europe.

However, there is also some problem. Student who work to much are often tired, so they can not concentrate in there lessons. For exemple, my cousin faild two exam because he worked all the nights.

In conclusion, I think that work is a good experiense, altough the studies should be always the most important think.`;

describe('the level', () => {
  it('rises from a beginner to an expert', () => {
    const levels = Object.values(SAMPLES).map((text) => levelOf(text));
    expect(levels.slice(0, -1)).toEqual(levels.slice(0, -1).toSorted((a, b) => a - b));
    expect(levels[0]).toBeLessThan(2.5);
    expect(levels.at(-1)).toBeGreaterThan(4.5);
  });

  // A known miss: both have all the range that the scorer can see, and are placed at C2.
  it.fails('is clearly higher for the C2 sample than for the C1 sample', () => {
    expect(levelOf(SAMPLES.C2)).toBeGreaterThan(levelOf(SAMPLES.C1) + 0.1);
  });

  it('rises when errors are corrected', () => {
    const corrected = SAMPLES.A2.replace('think is', 'think it is')
      .replace('There is many', 'There are many')
      .replace('friends lives', 'friends live')
      .replace('becouse', 'because');
    expect(levelOf(corrected)).toBeGreaterThan(levelOf(SAMPLES.A2));
  });

  it("is not a beginner's for a short, excellent text", () => {
    expect(levelOf(SAMPLES.C1.split('\n')[0])).toBeGreaterThan(3.5);
  });

  it('is the same with every full stop typed as "!!!"', () => {
    expect(marked(SAMPLES.B1.replaceAll('.', '!!!')).scores).toEqual(marked(SAMPLES.B1).scores);
  });

  it('is the same from another keyboard', () => {
    const retyped = `\ufeff${SAMPLES.B1.replaceAll("'", '’').replaceAll('. ', '.  ').replaceAll('\n', '\r\n')} `;
    expect(marked(retyped).scores).toEqual(marked(SAMPLES.B1).scores);
  });

  it('reaches C2 for polished writing, and stays under B1 for a beginner', () => {
    expect(levelOf(SAMPLES.C2)).toBeGreaterThanOrEqual(5.5);
    expect(levelOf(SAMPLES.A1)).toBeLessThan(2.5);
  });

  it("is not a beginner's for a developed essay with many small slips", () => {
    expect(levelOf(SLIPS)).toBeGreaterThanOrEqual(1.5);
  });

  // A known miss: with a slip in every four words, it is placed at A2.
  it.fails('is B1 for that essay', () => {
    expect(levelOf(SLIPS)).toBeGreaterThanOrEqual(2.5);
  });

  it('lies inside its range, which is wider for a shorter text', () => {
    const { scores, ranges } = marked(SAMPLES.B1);
    expect(ranges.cefr.low).toBeLessThan(scores.cefr);
    expect(ranges.cefr.high).toBeGreaterThan(scores.cefr);
    const width = ({ ranges: { cefr } }) => cefr.high - cefr.low;
    expect(width(marked(SAMPLES.B1.split('\n')[0]))).toBeGreaterThan(width(marked(SAMPLES.B1)));
  });

  const distance = (text) => Math.abs(levelOf(text) - levelOf(CLEAN));
  const mostForTypo = () =>
    Math.max(
      ...['brother', 'weather', 'because', 'sandwiches'].map((word) =>
        distance(CLEAN.replace(word, word[0] + word[2] + word[1] + word.slice(3))),
      ),
    );

  it('moves little for one typo or one more sentence', () => {
    expect(mostForTypo()).toBeLessThan(0.3);
    expect(distance(`${CLEAN} Next time we will take an umbrella.`)).toBeLessThan(0.3);
  });

  it('moves by at most 0.15 for any of those typos', () => {
    expect(mostForTypo()).toBeLessThan(0.15);
  });

  it('is no higher with the sentences in another order', () => {
    const reversed = CLEAN.split(/(?<=\.) /)
      .reverse()
      .join(' ');
    expect(levelOf(reversed)).toBeCloseTo(levelOf(CLEAN), 4);
  });

  it("does not take a beginner's short text with a few hard words for nonsense", () => {
    const text = `Last month my class visited a aquarium near the harbour. The guide explained us how the jellyfish moves and we was very suprised. My friend Yusuf taked many photo. After we eated in a small taverna and I buyed a keyring for my sister. I didn't knew that octopus have three hearts. I am looking forward to go there again.`;
    expect(levelOf(text)).toBeGreaterThan(1.5);
  });

  // Two known misses: long words lift the ceiling of a simple text, and this one just escapes the penalty for nonsense.
  it.fails('is under the middle of B2 for fluent nonsense made of long words', () => {
    expect(marked(NONSENSE).scores?.cefr ?? 0).toBeLessThan(4);
  });

  it.fails('is no higher for that nonsense than for the simple text that it was made from', () => {
    expect(marked(NONSENSE).scores?.cefr ?? 0).toBeLessThan(levelOf(CLEAN));
  });
});

describe('tells one story', () => {
  it.each([
    [3.4, 13.6, 11],
    [3.5, 10.2, 12],
    [4.2, 14.6, 15],
    [2.6, 8.4, 8],
  ])('a passing exam mark goes with B2 or above: level %f and mark %f', (cefr, exam, shown) => {
    expect(shownMark({ cefr, exam })).toBe(shown);
  });
});

describe('keeps its credit', () => {
  it.each([
    [
      'sentences with few grammar words',
      'Work matters to all of us. Secondly, a stable job gives families financial security. Regular wages help young parents buy better food and warmer clothes. They can also pay for rent, books, shoes, toys, trips, sports and music lessons.',
    ],
    [
      'a story that changes scene',
      'Mia was washing cups in the cafe when the phone rang. It was her uncle, and he sounded very worried. Two days later she was standing on the deck of a ferry in the rain. The island appeared slowly through the fog, and she could see the old lighthouse. Many years afterwards, she told her own children about that strange summer.',
    ],
    [
      'a letter with several points',
      'Dear Mr Clark,\nThank you for your letter about the course. I can only travel in July because I have exams in June. I would prefer to stay with a family, as hotels are too expensive for me. I do not eat meat, so I hope that this will not be a problem. Could you also tell me whether there is a swimming pool near the school?\nYours sincerely,\nAna',
    ],
  ])('%s', (_, text) => expect(marked(text).uncredited).toEqual([]));
});

describe('earns nothing', () => {
  it('a fluent sentence that belongs neither to the task nor to the text, which is pointed out', () => {
    const padding = 'The proliferation of regulatory frameworks has invariably engendered considerable ambiguity.';
    const text = `${SAMPLES.A2}\n\n${padding}`;
    const { scores, uncredited } = marked(text, { prompt: SAMPLE_PROMPT });
    expect(uncredited).toEqual([{ start: text.indexOf(padding), end: text.length, reason: 'unrelated' }]);
    expect(scores).toEqual(marked(SAMPLES.A2, { prompt: SAMPLE_PROMPT }).scores);
  });

  it.each([
    ['a text pasted twice', SAMPLES.A2, ['repeated']],
    [
      'a sentence said again with one word changed',
      'There is many shops and cinemas, and I can go to school by car.',
      [],
    ],
    ['the prompt', SAMPLE_PROMPT, []],
  ])('%s', (_, padding, flags) => {
    const task = { prompt: SAMPLE_PROMPT };
    const padded = marked(`${SAMPLES.A2}\n\n${padding}`, task);
    expect(padded.scores).toEqual(marked(SAMPLES.A2, task).scores);
    expect(padded.flags).toEqual(flags);
  });

  it('a short row of rare words', () => {
    const padded = marked(`${SAMPLES.A2} Ubiquitous paradigm ameliorate juxtapose ephemeral mitigate dichotomy.`);
    expect(padded.uncredited).toMatchObject([{ reason: 'listed' }]);
  });

  it('a list of long words', () => {
    const task = { prompt: SAMPLE_PROMPT };
    const padded = marked(`${SAMPLES.A2}\n\n${LONG_WORDS}`, task);
    expect(padded.scores).toEqual(marked(SAMPLES.A2, task).scores);
    expect(padded.flags).toEqual([]);
  });
});

describe('gets no level', () => {
  it.each([
    ['too-short', ''],
    ['too-short', 'I like my school very much.'],
    ['too-long', 'word '.repeat(5001)],
    [
      'not-english',
      'El verano pasado fui a la playa con mi familia y comimos pescado todos los días porque hacía buen tiempo y estábamos muy contentos.',
    ],
    ['not-english', 'Прошлым летом я ездил на море с семьёй, и мы каждый день купались.'],
    [
      'nonsense',
      'asdf jkl qwrt zxcv sdfg hjkl mnbv wrtp fghj kkkl dsds qwqw bnbn vcvc trtr plpl xzxz ghgh jjjj cvcv sdsd',
    ],
    ['nonsense', LONG_WORDS],
    ['nonsense', SAMPLES.B1.split(/\s+/).sort().join(' ')],
    ['repeated', 'I like my school very much. '.repeat(20)],
  ])('%s %#', (flag, text) => {
    expect(marked(text)).toMatchObject({ scores: null, flags: expect.arrayContaining([flag]) });
  });

  it('for the prompt alone', () => {
    expect(marked(SAMPLES.A2, { prompt: SAMPLES.A2 })).toMatchObject({
      scores: null,
      flags: expect.arrayContaining(['copies-prompt']),
    });
  });
});

it("takes a beginner's spelling for English, and Dutch for another language", () => {
  expect(marked('I lik my frend becos he is funy.').flags).toEqual(['too-short']);
  expect(marked('Het is mooi weer en we gaan vandaag in de stad een ijsje eten.').flags).toEqual(['not-english']);
});

describe('relevance', () => {
  it('is apart from the level, and absent without a prompt', () => {
    const [own, other] = [SAMPLE_PROMPT, 'Describe how to bake bread.'].map((prompt) => marked(SAMPLES.B1, { prompt }));
    expect([own.flags, other.flags]).toEqual([[], ['off-topic']]);
    expect(other.scores).toEqual(marked(SAMPLES.B1).scores);
    expect(marked(SAMPLES.B1).relevance).toBeNull();
  });

  it.each([
    [
      'Write about an event that you went to.',
      'Last Saturday my cousin and I saw our favourite band at the stadium. There were thousands of fans, and everybody sang and danced until midnight.',
    ],
    [
      'What are your hobbies?',
      'After school I usually play chess or paint pictures of animals. At the weekend I enjoy riding my bike by the river with my two best friends.',
    ],
  ])('an answer need not use the words of its prompt: %s', (prompt, text) => {
    expect(marked(text, { prompt }).flags).toEqual([]);
    expect(marked(text, { prompt: 'Should governments put a higher tax on petrol?' }).flags).toEqual(['off-topic']);
  });
});

it("an author's other texts draw a score toward theirs, but never past half-way by much", () => {
  expect(fuse(3, [], 0.5)).toBe(3);
  expect(fuse(3, [6], 0.5)).toBeCloseTo(4);
  expect(fuse(3, Array(1000).fill(6), 0.5)).toBeCloseTo(4.5, 2);
});
