import type { Span } from '../../text/span';
import { isPast, setOf } from '../../grammar/word-classes';
import { wording, type Wording } from '../wording';
import type { TextKind } from './genre';
import { greetingOf, signOffOf } from './letters';
import { findAll, paragraphsIn, pattern, spanOf, wordCountOf, type Line } from './lines';

/** A shorter text needs no paragraphs, and so no opening or closing one. */
const LEAST_WORDS_FOR_PARAGRAPHS = 70;
const LEAST_PARAGRAPH_WORDS = 9;
const MOST_EVIDENCE = 4;
const STEM = 5;
const TASK_WORDS = setOf(
  'write essay about opinion reasons should would think people agree disagree discuss their there which these other',
);

interface Text {
  kind: TextKind;
  prompt: string;
  lines: Line[];
  /** Paragraphs of running text: no title, heading, greeting or sign-off. */
  body: Line[][];
}

/** `misfit` means that we found something, and that it does not suit the task. */
export interface Verdict {
  state: 'found' | 'misfit' | 'not-found';
  evidence: Span[];
}

interface Check {
  name: Wording;
  tip: Wording;
  /** Null where the check does not apply to this text. */
  judge(text: Text): Verdict | null;
}

function shown(evidence: (Span | undefined)[], least = 1, fits = true): Verdict {
  const spans = evidence.flatMap((span) => (span ? [spanOf(span)] : []));
  if (spans.length < least) return { state: 'not-found', evidence: [] };
  return { state: fits ? 'found' : 'misfit', evidence: spans.slice(0, MOST_EVIDENCE) };
}

/** The evidence is the first sentence that has one of these phrases. */
function sentenceWith(source: string, among = ({ body }: Text): Line[] => body.flat()): Check['judge'] {
  const wanted = pattern(source);
  return (text) => shown([findAll(among(text), wanted)[0]?.line]);
}

function phrases(source: string, least: number): Check['judge'] {
  const wanted = pattern(source);
  return ({ body }) => shown(findAll(body.flat(), wanted), least);
}

function inLongTexts(judge: Check['judge']): Check['judge'] {
  return (text) => (wordCountOf(text.lines) < LEAST_WORDS_FOR_PARAGRAPHS ? null : judge(text));
}

function stemsOf(words: string): Set<string> {
  const content = words
    .match(/[a-z]{4,}/g)
    ?.filter(
      (word) => !TASK_WORDS.has(word) && !/^(that|this|with|have|your|some|what|they|than|more|from|give)$/.test(word),
    );
  return new Set(content?.map((word) => word.replace(/s$/, '').slice(0, STEM)));
}

/** A first paragraph of its own, with a sentence that takes up the words of the task, or else of the conclusion. */
function opening({ body, prompt }: Text): Verdict {
  const topic = stemsOf(prompt || (body.at(-1) ?? []).map(({ flat }) => flat).join(' '));
  const first = body.length >= 3 ? (body[0] ?? []) : [];
  return shown([first.find(({ flat }) => [...stemsOf(flat)].filter((stem) => topic.has(stem)).length >= 2)]);
}

function headingsOf({ lines, body }: Text): Line[] {
  const starts = new Set(body.map(([first]) => first));
  const greeting = greetingOf(lines)?.line;
  return lines.filter(
    (line, at) => line.isLabel && line !== greeting && !line.flat.endsWith(',') && starts.has(lines[at + 1]),
  );
}

function title({ lines }: Text): Verdict {
  const [first, second] = lines;
  const standsAlone = first && second && first.paragraph !== second.paragraph && first.wordCount <= 12;
  return shown([standsAlone && !/[.,]$/.test(first.flat) && first !== greetingOf(lines)?.line ? first : undefined]);
}

function matching({ lines, kind }: Text): Verdict | null {
  const [greeting, signOff] = [greetingOf(lines), signOffOf(lines)];
  if (!greeting || !signOff) return null;
  // Two that are wrong in the same way deserve no tick.
  if (kind === 'formal-letter' && greeting.tone === 'friendly' && signOff.tone !== 'formal') return null;
  const clashes = [greeting.tone, signOff.tone].sort().join() === 'formal,friendly';
  // "Sincerely" alone is American, and follows any greeting.
  const isSwapped = greeting.isNameless
    ? /^yours? sincere/.test(signOff.flat) && /sir|madam/.test(greeting.flat)
    : /faithful/.test(signOff.flat);
  return shown([greeting, signOff], 2, !clashes && !isSwapped);
}

const VIEW = `in my (?:opinion|view)|from my point of view|to my mind|as far as i am concerned|personally|my (?:own )?view is|
  i(?: would| do not| don't| am|'m|'d)?(?: [a-z]+ly)? (?:think|believe|feel|agree|disagree|argue|prefer|convinced|maintain)|it seems to me`;

function table<Id extends string>(checks: Record<Id, [string, string, Check['judge']]>): Record<Id, Check> {
  const entries = Object.entries<[string, string, Check['judge']]>(checks).map(([id, [name, tip, judge]]) => [
    id,
    { name: wording(`check.${id}.name`, name), tip: wording(`check.${id}.tip`, tip), judge },
  ]);
  return Object.fromEntries(entries) as Record<Id, Check>;
}

export const CHECKS = table({
  greeting: ['A greeting', 'Start with <q>Hi Sam</q> or <q>Dear Sam</q>.', ({ lines }) => shown([greetingOf(lines)])],
  'sign-off': [
    'A sign-off',
    'End with <q>Best wishes</q> or <q>See you soon</q> and your name.',
    ({ lines }) => shown([signOffOf(lines)]),
  ],
  'formal-greeting': [
    'A formal greeting',
    'Start with <q>Dear Ms Lee</q>. If you do not know the name, write <q>Dear Sir or Madam</q>.',
    ({ lines }) => {
      const greeting = greetingOf(lines);
      return shown([greeting], 1, greeting?.tone !== 'friendly' && /^(dear|to whom)/.test(greeting?.flat ?? ''));
    },
  ],
  'formal-sign-off': [
    'A formal sign-off',
    'End with <q>Yours sincerely</q> or <q>Yours faithfully</q> and your full name.',
    ({ lines }) => {
      const signOff = signOffOf(lines);
      return shown([signOff], 1, signOff?.tone !== 'friendly' && signOff?.flat !== 'thanks');
    },
  ],
  matching: [
    'The greeting and the sign-off match',
    '<q>Dear Sir or Madam</q> goes with <q>Yours faithfully</q>, <q>Dear Ms Lee</q> with <q>Yours sincerely</q>, and <q>Hi Sam</q> with <q>Best wishes</q>.',
    matching,
  ],
  purpose: [
    'Why you are writing',
    'Give your reason at the start: <q>I am writing to …</q>',
    sentenceWith(
      `(?:i am|i'm|we are|we're) (?:writ+ing|contacting|applying)|i write|(?:i|we) (?:would like|wish|want) to|i'd like to|
      with reference to|in (?:reply|response) to|thank you for your|further to`,
      ({ body }) => body.flat().slice(0, 3),
    ),
  ],
  paragraphs: [
    'Paragraphs',
    'Start a new paragraph for each main idea.',
    inLongTexts(({ body, kind }) =>
      shown(
        body.map(([first]) => first && { start: first.start, end: first.tokens.slice(0, 3).at(-1)?.end ?? first.end }),
        kind === 'essay' ? 3 : 2,
      ),
    ),
  ],
  opening: [
    'An opening paragraph about the topic',
    'Use a short first paragraph to tell the reader what the question is.',
    inLongTexts(opening),
  ],
  opinion: ['Your opinion', 'Say what you think: <q>In my view, …</q>', sentenceWith(VIEW)],
  conclusion: [
    'A conclusion',
    'Sum up your answer in a last paragraph: <q>In conclusion, …</q>',
    inLongTexts(
      sentenceWith(
        `in (?:conclusion|summary|short|sum)|to (?:sum up|conclude|summari[sz]e)|summing up|all in all|on (?:balance|the whole)|
        overall|ultimately|all things considered|for (?:all )?these reasons|taking (?:everything|all)|in the end|therefore|${VIEW}`,
        ({ body }) => (body.length >= 2 ? (body.at(-1) ?? []) : []),
      ),
    ),
  ],
  title: ['A title', 'Put a short title on the first line.', title],
  headings: [
    'Headings',
    'Give each part a short heading on its own line, such as <q>Introduction</q>.',
    (text) => shown(headingsOf(text), 2),
  ],
  aim: [
    'Your aim',
    'Start with what it is for: <q>The aim of this report is to …</q>',
    sentenceWith(
      `(?:aim|purpose|goal|objective) of (?:this|the|my) (?:report|proposal)|in this (?:report|proposal)|
      this (?:report|proposal) (?:is|will|aims|[a-z]+s)`,
      ({ body }) => body.flat().slice(0, 4),
    ),
  ],
  recommendation: [
    'A recommendation',
    'Tell the reader what to do: <q>I would recommend …</q>',
    sentenceWith(
      `(?:i|we|i'd|we'd)(?: (?:would|wouldn't|do|don't|can|cannot|can't|not|also|therefore|[a-z]+ly)){0,3} (?:recomm?end|suggest|propose|advise|urge)|
      (?:is|are|highly) (?:recommended|suggested|proposed|advisable)|my (?:recommendation|suggestion|advice)|
      (?:you|we|everyone|the [a-z]+) (?:really )?(?:should|ought to)|(?:well|is|it's|not) worth|don't miss|do not miss|a must`,
      ({ body }) => body.flat().reverse(),
    ),
  ],
  reader: [
    'A question for the reader',
    'Catch the reader’s interest: <q>Have you ever …?</q>',
    ({ lines }) => shown([lines.find(({ flat }) => flat.endsWith('?') && !flat.includes('"'))]),
  ],
  past: [
    'Verbs in the past',
    'Most stories are told in the past: <q>She opened the door.</q>',
    ({ body }) =>
      shown(
        body
          .flat()
          .flatMap(({ tokens }) =>
            tokens.filter(
              ({ text }, at) =>
                isPast(text) &&
                !/^(am|is|are|be|to|very|have|has|a|the)$|'/.test(tokens[at - 1]?.text ?? 'a') &&
                !/^(put|cut|let|read|hit|set|cost|hurt|shut|left)$/.test(text),
            ),
          ),
        3,
      ),
  ],
  sequence: [
    'Words that show the order of events',
    'Use words like <q>then</q>, <q>suddenly</q>, <q>later</q> and <q>in the end</q>.',
    phrases(
      `then|suddenly|later|finally|eventually|meanwhile|afterwards|after that|at (?:first|last)|in the end|as soon as|when|
      while|by the time|one (?:day|morning|evening|night)|the next (?:day|morning)|soon|^(?:first|next|after|before)`,
      2,
    ),
  ],
  subject: [
    'What the chart shows',
    'Start with what the chart is about: <q>The chart shows …</q>',
    sentenceWith(
      '(?:chart|graph|table|diagram|figure)s?(?: [a-z]+)? (?:shows?|illustrates?|compares?|gives?|presents?|describes?|tracks?|traces?|depicts?|is about)',
      ({ body }) => body.flat().slice(0, 2),
    ),
  ],
  overview: [
    'An overview',
    'Give the main pattern in one sentence: <q>Overall, …</q>',
    sentenceWith(
      `overall|in general|generally|on the whole|in (?:summary|short|conclusion)|to sum up|at (?:first|a) glance|broadly|
      it is (?:clear|evident) that|the (?:main|general|most striking|clearest) (?:trend|pattern|feature|change)`,
    ),
  ],
  figures: [
    'Numbers from the chart',
    'Support what you say with two or three numbers.',
    phrases(
      `(?!(?:19|20)\\d\\d(?![^ ]))\\d[\\d.,]*(?: %)?|half|a (?:third|quarter|fifth)|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty`,
      2,
    ),
  ],
  comparison: [
    'A comparison',
    'Compare the numbers: <q>more than</q>, <q>the highest</q>, <q>twice as many</q>.',
    sentenceWith(
      'than|compared (?:to|with)|whereas|(?:in|by) (?:contrast|comparison)|twice|the (?:most|least|same|(?!rest|west|test)[a-z]+est)|as (?:many|much|high) as',
    ),
  ],
});

export type CheckId = keyof typeof CHECKS;

const CHECKLISTS: Record<TextKind, CheckId[]> = {
  message: ['greeting', 'sign-off'],
  'friendly-letter': ['greeting', 'paragraphs', 'sign-off', 'matching'],
  'formal-letter': ['formal-greeting', 'purpose', 'paragraphs', 'formal-sign-off', 'matching'],
  story: ['past', 'sequence', 'paragraphs'],
  article: ['title', 'reader', 'paragraphs'],
  review: ['title', 'paragraphs', 'recommendation'],
  report: ['aim', 'headings', 'recommendation'],
  proposal: ['aim', 'headings', 'recommendation'],
  essay: ['opening', 'paragraphs', 'opinion', 'conclusion'],
  chart: ['subject', 'overview', 'figures', 'comparison'],
};

export interface ChecklistItem extends Verdict {
  id: CheckId;
}

/** An item is `found` only with words from the text to show for it. */
export function checklistFor(kind: TextKind, lines: Line[], prompt: string): ChecklistItem[] {
  const paragraphs = paragraphsIn(lines.filter((line) => !line.isLabel));
  const long = paragraphs.filter((paragraph) => wordCountOf(paragraph) >= LEAST_PARAGRAPH_WORDS);
  const text = { kind, lines, prompt: prompt.toLowerCase(), body: long.length > 0 ? long : paragraphs };
  return CHECKLISTS[kind].flatMap((id) => {
    const verdict = CHECKS[id].judge(text);
    return verdict ? [{ id, ...verdict }] : [];
  });
}
