import { describe, expect, test } from 'vitest';
import { planFor } from '../plan/plan';
import { testEngine } from '../testing/engine';

const engine = await testEngine();

function read(paragraphs, input = {}) {
  const text = paragraphs.join('\n\n');
  const assessment = engine.assess({ text, genre: 'essay', ...input });
  const words = (place) => place && text.slice(place.start, place.end);
  const { outline, guidance, sentences } = assessment;
  return {
    ...assessment,
    parts: outline?.sections.flatMap(({ parts }) => parts.map(({ part, place }) => [part, words(place)])),
    withRole: (role) => sentences.filter((each) => each.role === role).map(words),
    notes: Object.fromEntries(guidance.advice.map(({ note, places }) => [note, places.map(words)])),
    jobs: planFor({ text, ...assessment, advice: guidance.advice }).map((job) => ({
      ...job,
      quotes: job.places.map(words),
    })),
  };
}

const PROMPT = { prompt: 'Should the school day start later? Give your opinion.' };
const OPENING = 'Most schools in my country start at eight, and some parents want to change this.';
const OPINION = 'In my opinion, the school day should start an hour later.';
const [IDEA, REASON, EXAMPLE] = [
  'Firstly, teenagers need more sleep than adults.',
  'This is because their bodies are still growing, and tired pupils cannot remember much.',
  'For example, my brother once fell asleep in a chemistry test.',
];
const BODY = [IDEA, REASON, EXAMPLE].join(' ');
const BARE = 'Secondly, the roads are safer after nine.';
const CONCLUSION = 'In conclusion, I believe that a later start would be better for everyone.';

describe('an essay', () => {
  const essay = read([`${OPENING} ${OPINION}`, BODY, BARE, CONCLUSION], PROMPT);

  test('is outlined in its own words, with a question for each missing part', () => {
    expect(essay.parts).toEqual([
      ['position', OPINION],
      ['idea', IDEA],
      ['reason', REASON],
      ['example', EXAMPLE],
      ['idea', BARE],
      ['reason', null],
      ['example', null],
      ['conclusion', CONCLUSION],
    ]);
    expect(essay.withRole('position')).toEqual([OPINION, CONCLUSION]);
  });

  test('is asked first for the reason that an idea lacks', () => {
    expect(essay.jobs[0]).toMatchObject({ kind: 'gap', part: 'reason', quotes: [BARE] });
  });

  test('that takes no side is asked for an opinion before anything else', () => {
    const ending = 'In conclusion, a later start have both advantages and disadvantages.';
    const { withRole, jobs } = read([OPENING, BODY, 'However, many parents start work at eight.', ending], PROMPT);
    expect(withRole('position')).toEqual([]);
    expect(jobs[0]).toMatchObject({ kind: 'gap', part: 'position', rank: 'task' });
  });

  test('is not ticked for an opinion that its outline asks for', () => {
    const ending = 'In conclusion, I think that a later start has both advantages and disadvantages.';
    const task = { ...PROMPT, points: ['Give your own opinion.'] };
    expect(read([OPENING, BODY, BARE, ending], task).points).toEqual([null]);
    expect(read([OPENING, BODY, BARE, OPINION], task).points).not.toEqual([null]);
  });

  test('in one paragraph is parted at its ideas', () => {
    const { outline } = read([[OPENING, OPINION, BODY, BARE, CONCLUSION].join(' ')], PROMPT);
    expect(outline.sections.map(({ stage }) => stage)).toEqual(['opening', 'body', 'body', 'closing']);
  });

  test('gets no credit for an opinion that it only copies from the task', () => {
    const copied = 'Some people say that the school day should start later than it does now.';
    expect(read([copied, BODY, BARE], { prompt: `${copied} Do you agree?` }).withRole('position')).not.toContain(
      copied,
    );
  });

  test('that is sound and correct is asked about its sweeping claim and the other side', () => {
    const sweeping = 'Teenagers never feel awake before nine.';
    const more = `Secondly, the roads are safer in daylight. ${sweeping} In winter, my cousin cycles to her school in the dark, along a road that is full of lorries and has no lights at all. An extra hour would let drivers see her, and her mother could stop worrying.`;
    const paragraphs = [`${OPENING} ${OPINION}`, BODY, more, CONCLUSION];
    expect(read(paragraphs, PROMPT).notes).toMatchObject({ 'sweeping-claim': [sweeping], 'other-side': [OPINION] });
    const granted = paragraphs.with(2, `${more} Admittedly, lessons would end later.`);
    expect(read(granted, PROMPT).notes).not.toHaveProperty('other-side');
  });
});

test.each([
  ['no task', { genre: undefined }],
  ['a task that names no genre', { prompt: 'Write about your last holiday.' }],
  ['a question about the past', { prompt: 'What was your best holiday?' }],
])('a story written for %s is not asked for an opinion', (_, input) => {
  const story =
    'Last summer I visited my aunt in the mountains. She has a farm with forty goats. One morning I helped her to make cheese, and it was hard work. We walked to a lake in the afternoon and cooked sausages on a fire. I hope that I can go there again next year.';
  const { parts = [], withRole } = read([story], input);
  expect(parts.map(([part]) => part)).not.toContain('position');
  expect(withRole('position')).toEqual([]);
});

describe('a text of stock phrases', () => {
  const hollow = read(
    [
      'In this day and age, the school day is a hotly debated topic. Opinions vary from person to person.',
      'On the one hand, there are numerous benefits, which play a vital role in our lives. On the other hand, every coin has two sides, and the drawbacks cannot be ignored.',
      'In a nutshell, I firmly believe that suitable measures must be taken for the sake of future generations.',
    ],
    PROMPT,
  );

  test('is flagged, keeps its scores, and earns no role and no praise', () => {
    expect(hollow.flags).toContain('thin');
    expect(hollow.scores).not.toBeNull();
    expect(hollow.sentences.filter(({ role }) => role)).toEqual([]);
    expect(hollow.guidance.strengths).toEqual([]);
  });

  test('has one round of questions for an outline, and a first job that quotes the phrases', () => {
    expect(hollow.parts).toEqual(['position', 'reason', 'example'].map((part) => [part, null]));
    expect(hollow.jobs[0]).toMatchObject({ flag: 'thin' });
    expect(hollow.jobs[0].quotes[0]).toMatch(/^In this day and age/);
  });

  const phones = { prompt: 'Some people think that students should not use mobile phones at school. Do you agree?' };
  const slight = [
    'Mobile phones are everywhere today, and almost every student has one.',
    'On the one hand, phones can help students to learn. They can look up new words and take photos of the board.',
    'On the other hand, phones can cause problems. Every coin has two sides.',
    'In conclusion, phones at school have both advantages and disadvantages.',
  ];

  test('has its opinion quoted, once that names the subject', () => {
    const opinion = 'I think that students should leave their phones at home.';
    expect(read(slight, phones).parts).toContainEqual(['position', null]);
    expect(read([...slight, opinion], phones).parts).toContainEqual(['position', opinion]);
  });

  test('gets no tick for that opinion, and nor does an essay on another subject', () => {
    const points = ['Give your own opinion.'];
    const thin = read([...slight, 'I think that students should leave their phones at home.'], { ...phones, points });
    const astray = read([OPENING, OPINION, BODY, BARE, CONCLUSION], {
      prompt: 'Should people stop eating meat and fish to protect wild animals?',
      points,
    });
    expect([thin, astray]).toMatchObject([
      { flags: ['thin'], points: [null] },
      { flags: ['off-topic'], points: [null] },
    ]);
  });

  // A known miss: one sentence of its own is not enough, so the plan asks for ideas and an opinion even after it gives one.
  test.fails('is told from a short essay with one concrete sentence', () => {
    expect(read(slight, phones).flags).not.toContain('thin');
  });

  test("is told from a beginner's plain text", () => {
    const plain =
      'I think school must start late. I get up at six and I am very tired. The bus is slow and it is cold. In the first lesson I want sleep. My mother say go to bed early but I have many homework. Nine is good for me.';
    expect(read([plain], PROMPT).flags).not.toContain('thin');
  });
});

test.each([
  ['Plastic bags kill many sea animals.', 'Many sea animals are killed by plastic bags.', true],
  ['Online lessons save time.', 'In other words, students save time with online lessons.', true],
  ['Plastic bags kill many sea animals.', 'Turtles take the bags for jellyfish and eat them.', false],
  ['The city is very noisy at night.', 'The village is very quiet at night.', false],
  ['Cheap flights help poor families.', 'Cheap flights do not help poor families.', false],
])('whether "%s" is only repeated by "%s": %s', (earlier, later, isRepeat) => {
  const { notes } = read([`${OPENING} ${OPINION}`, `${earlier} ${later}`]);
  expect(notes['said-again']).toEqual(isRepeat ? [earlier, later] : undefined);
});

describe('other kinds of text have their own parts', () => {
  test('a letter', () => {
    const [purpose, idea, detail, request] = [
      'I am writing to complain about a kettle that I bought in your shop last week.',
      'The kettle stopped working after two days.',
      'The light comes on, but the water stays cold for a long time.',
      'Could you please send me a new one before Friday?',
    ];
    const paragraphs = ['Dear Sir or Madam,', purpose, `${idea} ${detail}`, `${request} I kept the receipt.`];
    expect(read([...paragraphs, 'Yours faithfully,\nAna Silva'], { genre: 'formal-letter' }).parts).toEqual(
      Object.entries({ purpose, idea, detail, request }),
    );
  });

  test('a story', () => {
    const story = {
      setting: 'Last winter I went walking in the hills with my two cousins and their old dog.',
      event: 'Suddenly, a thick fog came down and we could not see the path.',
      feeling: 'We were all very frightened, and nobody spoke.',
      ending: 'In the end, the dog led us all the way back to the village.',
    };
    expect(read([Object.values(story).join(' ')], { genre: 'story' }).parts).toEqual(Object.entries(story));
  });

  test('a review that recommends nothing is asked to', () => {
    const review = [
      'Last month I read a novel called Salt Roads. It is about two sisters who sail around the world in a very small boat.',
      'The descriptions of the storms are brilliant. In one chapter, a wave breaks the mast in the middle of the night.',
      'The book has three hundred pages and a map.',
    ];
    const firstJob = (paragraphs) => read(paragraphs, { genre: 'review' }).jobs[0]?.part;
    expect(firstJob(review)).toBe('recommendation');
    expect(firstJob([...review, 'I recommend it to anyone who loves the sea.'])).not.toBe('recommendation');
  });

  test('a chart description with no overview is asked for one', () => {
    const chart = [
      'The chart shows how many books the pupils of one school borrowed in each month of the year.',
      'In March they borrowed 240 books, and in April they took home 180. The library was busier in October than in June, when the older pupils had their exams. In December it lent 90 books.',
    ];
    expect(read(chart, { genre: 'chart' }).jobs[0]).toMatchObject({ part: 'overview', landmark: 'start' });
  });
});
