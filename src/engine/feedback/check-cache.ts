import { RecentCache } from '../recent-cache';
import type { Sentence } from '../text/sentences';
import type { Span } from '../text/span';
import type { Context, Checked } from './finding';
import type { RuledSentence } from './findings';
import type { Overview } from './overview';

/** In the keys' characters, of which a token takes about a hundred: enough for an essay of the longest allowed. */
const CAPACITY = 700_000;

/** What it finds in one sentence must not depend on the others that it is given. */
type Check = (sentences: RuledSentence[], contextAt: (index: number) => Context) => Checked[];
type Question<Answer = unknown> = (overview: Overview, sentence: Sentence) => Answer;

interface Entry {
  checked: Omit<Checked, 'context'>;
  /** All that the check asked about the rest of the text, with the answers. */
  asked: [Question, unknown][];
}

/** An overview that passes every question through `ask`. */
function askingThrough(ask: <Answer>(question: Question<Answer>) => Answer): Overview {
  return {
    get level() {
      return ask((overview) => overview.level);
    },
    get sentenceCount() {
      return ask((overview) => overview.sentenceCount);
    },
    get looksBack() {
      return ask((overview) => overview.looksBack);
    },
    usesOf: (word) => ({
      get count() {
        return ask((overview) => overview.usesOf(word).count);
      },
      get errors() {
        return ask((overview) => overview.usesOf(word).errors);
      },
    }),
    hasAsName: (word) => ask((overview) => overview.hasAsName(word)),
    errorRateOutside: () => ask((overview, sentence) => overview.errorRateOutside(sentence)),
    pastAt: (_, offset) => ask((overview, sentence) => overview.pastAt(sentence, offset)),
  };
}

function moved<Each extends Span>(span: Each, by: number): Each {
  return { ...span, start: span.start + by, end: span.end + by };
}

/** The same wherever in the text the sentence stands. Its reading follows from its tokens. */
function keyOf({ start, end, tokens, ruled, ...rest }: RuledSentence, context: Context): string {
  const { text, variety, leaning, ownWords } = context;
  // A rule's finding may reach into the space between two sentences.
  const typed = text.slice(Math.min(start, ruled[0]?.start ?? start), Math.max(end, ruled.at(-1)?.end ?? end));
  const move = <Each extends Span>(span: Each): Each => moved(span, -start);
  const rules = ruled.map((finding) => ({ ...move(finding), grounds: finding.grounds?.map(move) }));
  return JSON.stringify([
    typed,
    tokens.map(move),
    { ...rest, reading: null, paragraph: null },
    rules,
    variety,
    leaning,
    [...ownWords],
  ]);
}

function recalled({ checked }: Entry, sentence: RuledSentence, context: Context): Checked {
  const { sentence: read, detections, findings, withheld } = checked;
  const move = <Each extends Span>(span: Each): Each => moved(span, sentence.start - read.start);
  return {
    sentence: { ...sentence, tokens: read.tokens.map(move), reading: read.reading },
    detections,
    findings: findings.map(move),
    withheld: withheld.map(move),
    context,
  };
}

function freshEntries(check: Check, written: RuledSentence[], context: Context): Entry[] {
  const noted = written.map((sentence) => {
    const asked: Entry['asked'] = [];
    const overview = askingThrough((question) => {
      const answer = question(context.overview, sentence);
      asked.push([question, answer]);
      return answer;
    });
    return { asked, context: { ...context, overview } };
  });
  return check(written, (at) => noted[at]?.context ?? context).map(
    ({ sentence, detections, findings, withheld }, at) => ({
      checked: { sentence, detections, findings, withheld },
      asked: noted[at]?.asked ?? [],
    }),
  );
}

/**
 * Checks a sentence again only if it has changed, or if the rest of the text now gives another answer to something that
 * its check asked. For one engine, whose models and calibration stay the same.
 */
export function cached(check: Check): (sentences: RuledSentence[], context: Context) => Checked[] {
  const cache = new RecentCache<Entry>(CAPACITY, (key) => key.length);
  return (sentences, context) => {
    const all = sentences.map((sentence) => {
      const key = keyOf(sentence, context);
      const entry = cache.get(key);
      const holds = entry?.asked.every(([question, answer]) => question(context.overview, sentence) === answer);
      return { sentence, key, entry: holds ? entry : undefined };
    });
    const missing = all.filter(({ entry }) => !entry);
    const written = missing.map(({ sentence }) => sentence);
    const fresh = written.length > 0 ? freshEntries(check, written, context) : [];
    missing.forEach((each, at) => cache.set(each.key, (each.entry = fresh[at])));
    return all.flatMap(({ sentence, entry }) => (entry ? recalled(entry, sentence, context) : []));
  };
}
