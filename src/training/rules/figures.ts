import type { Finding } from '../../engine/feedback/finding';
import { ruleFindings } from '../../engine/feedback/rules';
import { RULES } from '../../engine/feedback/rules/book';
import { loadLexicon, type Lexicon } from '../../engine/lexicon/lexicon';
import { splitSentences } from '../../engine/text/sentences';
import { countWords, tokenise } from '../../engine/text/tokens';
import { correctedText, type Essay } from '../corpora/essay';
import { readCorrected } from '../corpora/learners';
import { readEwtSentences, readOneStop, readProse } from '../corpora/native';
import { writeFigures } from '../docs';
import { touchedBy } from '../hints/tally';
import { committedModels } from '../models-folder';
import { markdownTable, percent } from '../report';
import { cachedTagger } from '../scoring/cached-tagger';

/** Tagging is slow, so one text in this many is read from the two large bodies of prose. */
const SAMPLING = { everyday: 6, textbooks: 40 };

interface Outcome {
  text: string;
  finding: Finding;
  /** An examiner marked the same place, or a word on which the rule relies. Absent for correct prose. */
  isMarked?: boolean;
  /** The examiner's corrected text has the rule's fix, between the same two words. */
  hasSameFix?: boolean;
}

function findingsIn(text: string, lexicon: Lexicon): Finding[] {
  const context = { text, lexicon, variety: 'both' as const, ownWords: new Set<string>(), tagger: cachedTagger() };
  return ruleFindings(splitSentences(text), context).flat();
}

function spaced(text: string): string {
  return ` ${tokenise(text)
    .map((token) => token.text)
    .join(' ')} `;
}

function judged(essay: Essay, lexicon: Lexicon): Outcome[] {
  const { text, edits = [] } = essay;
  const tokens = tokenise(text);
  const marked = new Set(edits.flatMap((edit) => touchedBy(edit, tokens)));
  const corrected = spaced(correctedText(essay));
  return findingsIn(text, lexicon).map((finding) => {
    const { start, end, fixes, grounds = [] } = finding;
    const before = tokens.findLast((token) => token.end <= start && !marked.has(token));
    const after = tokens.find((token) => token.start >= end);
    const [left, right] = [
      before && start - before.end <= 1 ? before.text : '',
      after && !marked.has(after) ? after.text : '',
    ];
    return {
      text,
      finding,
      isMarked: [finding, ...grounds].some((span) => touchedBy(span, tokens).some((token) => marked.has(token))),
      hasSameFix: corrected.includes(spaced(`${left} ${fixes[0]?.replacement} ${right}`)),
    };
  });
}

function readCorrectProse(corpora: string): string[] {
  const sampled = (['everyday', 'textbooks'] as const).flatMap((name) =>
    readProse(corpora, name).filter((_, index) => index % SAMPLING[name] === 0),
  );
  return [...readOneStop(corpora, 'train'), ...sampled];
}

function alarms(text: string, lexicon: Lexicon): Outcome[] {
  return findingsIn(text, lexicon).map((finding) => ({ text, finding }));
}

/** Each rule on the training and development essays, and on prose. The total goes into docs/rules.md. No test data is read. */
export async function reportRules(corpora: string): Promise<string> {
  const lexicon = await loadLexicon(committedModels);
  const essays = [...readCorrected(corpora, 'train'), ...readCorrected(corpora, 'dev')];
  const bodies = [readCorrectProse(corpora), readEwtSentences(corpora, 'train')];
  const learners = essays.flatMap((essay) => judged(essay, lexicon));
  const inProse = bodies.map((texts) => texts.flatMap((text) => alarms(text, lexicon)));
  const row = (name: string, counts: (outcome: Outcome) => boolean): string[] => {
    const hints = learners.filter(counts);
    const marked = hints.filter(({ isMarked }) => isMarked);
    const share = (some: Outcome[]): string => (hints.length > 0 ? percent(some.length / hints.length) : '');
    const shares = [share(marked), share(marked.filter(({ hasSameFix }) => hasSameFix))];
    return [name, String(hints.length), ...shares, ...inProse.map((found) => String(found.filter(counts).length))];
  };
  const [edited, web] = bodies.map((texts) => texts.reduce((sum, text) => sum + countWords(text), 0));
  const heading = [
    'Rule',
    `Hints in ${essays.length} essays`,
    'Marked by the examiner',
    'With the same fix',
    `Hints in ${edited} words of prose`,
    `In ${web} words of web text`,
  ];
  const total = row('All rules about words', ({ finding }) => finding.grounds !== undefined);
  writeFigures('docs/rules.md', 'rules', markdownTable(heading, [total]));
  return markdownTable(heading, [...RULES.map(({ id }) => row(id, ({ finding }) => finding.rule === id)), total]);
}
