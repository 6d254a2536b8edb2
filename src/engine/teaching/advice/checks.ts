import { isPast, setOf } from '../../grammar/word-classes';
import { spanOf, type Span } from '../../text/span';
import type { CheckId, ChecklistItem, Verdict } from './checklist';
import type { TextKind } from './genre';
import { greetingOf, signOffOf } from './letters';
import { findAll, paragraphsIn, pattern, wordCountOf, type Line } from './lines';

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

/** Null where the check does not apply to this text. */
type Judge = (text: Text) => Verdict | null;

function shown(evidence: (Span | undefined)[], least = 1, fits = true): Verdict {
  const spans = evidence.flatMap((span) => (span ? [spanOf(span)] : []));
  if (spans.length < least) return { state: 'not-found', evidence: [] };
  return { state: fits ? 'found' : 'misfit', evidence: spans.slice(0, MOST_EVIDENCE) };
}

/** The evidence is the first sentence that has one of these phrases. */
function sentenceWith(source: string, among = ({ body }: Text): Line[] => body.flat()): Judge {
  const wanted = pattern(source);
  return (text) => shown([findAll(among(text), wanted)[0]?.line]);
}

function phrases(source: string, least: number): Judge {
  const wanted = pattern(source);
  return ({ body }) => shown(findAll(body.flat(), wanted), least);
}

function inLongTexts(judge: Judge): Judge {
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

const JUDGES: Record<CheckId, Judge> = {
  greeting: ({ lines }) => shown([greetingOf(lines)]),
  'sign-off': ({ lines }) => shown([signOffOf(lines)]),
  'formal-greeting': ({ lines }) => {
    const greeting = greetingOf(lines);
    return shown([greeting], 1, greeting?.tone !== 'friendly' && /^(dear|to whom)/.test(greeting?.flat ?? ''));
  },
  'formal-sign-off': ({ lines }) => {
    const signOff = signOffOf(lines);
    return shown([signOff], 1, signOff?.tone !== 'friendly' && signOff?.flat !== 'thanks');
  },
  matching: matching,
  purpose: sentenceWith(
    `(?:i am|i'm|we are|we're) (?:writ+ing|contacting|applying)|i write|(?:i|we) (?:would like|wish|want) to|i'd like to|
      with reference to|in (?:reply|response) to|thank you for your|further to`,
    ({ body }) => body.flat().slice(0, 3),
  ),
  paragraphs: inLongTexts(({ body, kind }) =>
    shown(
      body.map(([first]) => first && { start: first.start, end: first.tokens.slice(0, 3).at(-1)?.end ?? first.end }),
      kind === 'essay' ? 3 : 2,
    ),
  ),
  opening: inLongTexts(opening),
  opinion: sentenceWith(VIEW),
  conclusion: inLongTexts(
    sentenceWith(
      `in (?:conclusion|summary|short|sum)|to (?:sum up|conclude|summari[sz]e)|summing up|all in all|on (?:balance|the whole)|
        overall|ultimately|all things considered|for (?:all )?these reasons|taking (?:everything|all)|in the end|therefore|${VIEW}`,
      ({ body }) => (body.length >= 2 ? (body.at(-1) ?? []) : []),
    ),
  ),
  title: title,
  headings: (text) => shown(headingsOf(text), 2),
  aim: sentenceWith(
    `(?:aim|purpose|goal|objective) of (?:this|the|my) (?:report|proposal)|in this (?:report|proposal)|
      this (?:report|proposal) (?:is|will|aims|[a-z]+s)`,
    ({ body }) => body.flat().slice(0, 4),
  ),
  recommendation: sentenceWith(
    `(?:i|we|i'd|we'd)(?: (?:would|wouldn't|do|don't|can|cannot|can't|not|also|therefore|[a-z]+ly)){0,3} (?:recomm?end|suggest|propose|advise|urge)|
      (?:is|are|highly) (?:recommended|suggested|proposed|advisable)|my (?:recommendation|suggestion|advice)|
      (?:you|we|everyone|the [a-z]+) (?:really )?(?:should|ought to)|(?:well|is|it's|not) worth|don't miss|do not miss|a must`,
    ({ body }) => body.flat().reverse(),
  ),
  reader: ({ lines }) => shown([lines.find(({ flat }) => flat.endsWith('?') && !flat.includes('"'))]),
  past: ({ body }) =>
    shown(
      body
        .flat()
        .flatMap(({ tokens }) =>
          tokens.filter(
            ({ text }, at) =>
              isPast(text) &&
              !/^(am|is|are|be|to|very|have|has|a|the)$|'/.test(tokens[at - 1]?.text ?? 'a') &&
              text !== 'left',
          ),
        ),
      3,
    ),
  sequence: phrases(
    `then|suddenly|later|finally|eventually|meanwhile|afterwards|after that|at (?:first|last)|in the end|as soon as|when|
      while|by the time|one (?:day|morning|evening|night)|the next (?:day|morning)|soon|^(?:first|next|after|before)`,
    2,
  ),
  subject: sentenceWith(
    '(?:chart|graph|table|diagram|figure)s?(?: [a-z]+)? (?:shows?|illustrates?|compares?|gives?|presents?|describes?|tracks?|traces?|depicts?|is about)',
    ({ body }) => body.flat().slice(0, 2),
  ),
  overview: sentenceWith(
    `overall|in general|generally|on the whole|in (?:summary|short|conclusion)|to sum up|at (?:first|a) glance|broadly|
      it is (?:clear|evident) that|the (?:main|general|most striking|clearest) (?:trend|pattern|feature|change)`,
  ),
  figures: phrases(
    `(?!(?:19|20)\\d\\d(?![^ ]))\\d[\\d.,]*(?: %)?|half|a (?:third|quarter|fifth)|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty`,
    2,
  ),
  comparison: sentenceWith(
    'than|compared (?:to|with)|whereas|(?:in|by) (?:contrast|comparison)|twice|the (?:most|least|same|(?!rest|west|test)[a-z]+est)|as (?:many|much|high) as',
  ),
};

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

/** An item is `found` only with words from the text to show for it. */
export function checklistFor(kind: TextKind, lines: Line[], prompt: string): ChecklistItem[] {
  const paragraphs = paragraphsIn(lines.filter((line) => !line.isLabel));
  const long = paragraphs.filter((paragraph) => wordCountOf(paragraph) >= LEAST_PARAGRAPH_WORDS);
  const text = { kind, lines, prompt: prompt.toLowerCase(), body: long.length > 0 ? long : paragraphs };
  return CHECKLISTS[kind].flatMap((id) => {
    const verdict = JUDGES[id](text);
    return verdict ? [{ id, ...verdict }] : [];
  });
}
