// Puts a model-written task's sentences together into answers that make all its points, or all but one.
import type { Answer, Case, Point } from './answer';

export interface WrittenTask {
  isLetter: boolean;
  prompt: string;
  /** The answers run from a beginner's to a fluent writer's, by turns. */
  points: (Pick<Point, 'text' | 'demands'> & { answers: string[]; nearMiss: string })[];
  fillers: string[];
}

const OPENINGS = {
  letter: [
    'Hi Sam,',
    'Dear Sir or Madam,',
    'How are you?',
    'I hope you are well.',
    'It was great to hear from you.',
    'I got your email yesterday.',
  ],
  other: ['This is an interesting question.', 'There are many things to say about it.', 'People have different ideas.'],
};
const CLOSINGS = {
  letter: [
    'See you soon.',
    'Write back soon!',
    'Best wishes,',
    'I look forward to hearing from you.',
    'Yours faithfully,',
    'That is all for now.',
  ],
  other: ['Thank you for reading.', 'That is all I want to say.', ''],
};
/** Writers mostly keep the task's order. This share of answers do not, so that the order never decides alone. */
const SHUFFLED_SHARE = 0.3;
const INSTRUCTION =
  /^(?:say|describe|explain|tell \S+(?: friend)?|give|suggest|discuss|mention|write about|outline|compare) /;

/** The point's own words in a sentence that only speaks of it. */
function echoesOf(point: string): string[] {
  const mine = (point.charAt(0).toLowerCase() + point.slice(1))
    .replace(/[.?]$/, '')
    .replaceAll('you are', 'I am')
    .replaceAll('you were', 'I was')
    .replace(/\byour/g, 'my')
    .replace(/\byou\b/g, 'I');
  const matter = mine.replace(INSTRUCTION, '');
  return [
    matter === mine ? `I will write about ${mine}.` : `Now I will ${mine}.`,
    `You asked me about ${matter}.`,
    `It is important to think about ${matter}.`,
    `I have a lot to say about ${matter}.`,
    `Many people are interested in ${matter}.`,
  ];
}

export function writtenAnswers(task: WrittenTask, random: () => number): Answer[] {
  const pick = (choices: string[]): string => choices[Math.floor(random() * choices.length)]!;
  const kind = task.isLetter ? 'letter' : 'other';
  return [0, 1].flatMap((turn) => {
    const made = task.points.map(({ answers }) =>
      pick(answers.filter((_, at) => answers.length === 1 || at % 2 === turn)),
    );
    const isShuffled = random() < SHUFFLED_SHARE;
    // The first filler leads in. The others may stand anywhere.
    const frame = [
      { line: pick(OPENINGS[kind]), place: -2 },
      ...task.fillers.map((line, at) => ({ line, place: at === 0 ? -1 : random() * (made.length + 1) - 0.5 })),
      { line: pick(CLOSINGS[kind]), place: made.length + 1 },
    ];
    const places = made.map((_, index) => (isShuffled ? random() * made.length : index));

    function answer(trials: Map<number, Case>, inPlaceOf = ''): Answer {
      const isMade = (index: number): boolean => (trials.get(index) ?? 'made') === 'made';
      const own = made.map((line, index) => ({ line: isMade(index) ? line : inPlaceOf, place: places[index]! }));
      const lines = [...frame, ...own].filter(({ line }) => line).sort((a, b) => a.place - b.place);
      const text = lines.map(({ line }) => line).join('\n\n');
      const points = task.points.map(({ text: point, demands }, index) => {
        const start = text.indexOf(made[index]!);
        return {
          text: point,
          demands,
          made: isMade(index) ? [{ start, end: start + made[index]!.length }] : [],
          partly: [],
        };
      });
      return { isReal: false, prompt: task.prompt, text, points, trials };
    }

    return [
      answer(new Map(made.map((_, index) => [index, 'made']))),
      ...task.points.flatMap(({ text, nearMiss }, index) => [
        answer(new Map([[index, 'left-out']])),
        turn === 0
          ? answer(new Map([[index, 'near-miss']]), nearMiss)
          : answer(new Map([[index, 'echo']]), pick(echoesOf(text))),
      ]),
    ];
  });
}
