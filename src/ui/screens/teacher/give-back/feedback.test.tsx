import { strFromU8, unzipSync } from 'fflate';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { NO_EDITS, withRemark } from '../../../../classroom/edits';
import { STYLES } from '../../../../classroom/focus';
import { feedbackLink } from '../../../../classroom/links';
import { readLinks, valuesOfKind } from '../../../../classroom/received';
import type { ClassAnswer, ClassSet } from '../../../../classroom/records';
import { rosterOf } from '../../../../classroom/roster';
import { rubricOf, withBand } from '../../../../classroom/rubric';
import { READY_RUBRICS, withCopyOf } from '../../../../classroom/rubric-choice';
import { anAnswer, aResult, aSet, hintOn } from '../../../../classroom/testing/desk';
import { textOf } from '../../../../classroom/testing/documents';
import { TASK } from '../../../../classroom/testing/values';
import { writeWordFile } from '../../../../classroom/word-file';
import { worksOf } from '../../../../classroom/work';
import { commentedTextOf, feedbackOf } from './feedback';
import { FeedbackSheet } from './FeedbackSheet';

const TEXT = 'He go to scool by bus.\n\nIt is big bus and I like it very.';
const GAP = { start: TEXT.indexOf('big'), end: TEXT.indexOf('big'), fix: 'a ', type: 'article' as const };
const HINTS = [hintOn(TEXT, 'go', 'walks'), hintOn(TEXT, 'scool', 'school', 'spelling'), GAP];
const OWN = { ...hintOn(TEXT, 'very', 'enormously', 'word-choice'), isOwn: true };
const SET = withCopyOf(aSet(), READY_RUBRICS[0]!);
const ANSWER = rubricOf(SET)!.criteria.reduce(
  (answer, { id }) => withBand(answer, id, 4),
  anAnswer('Ana', TEXT, {
    result: aResult(2.9, HINTS, { flags: ['off-topic'] }),
    points: ['Say how he travels.', 'Say why.'],
    pointsCovered: [true, false],
    comment: 'Good.\nKeep going.',
    edits: withRemark(NO_EDITS, OWN),
  }),
);

const plain = (markup: string) => markup.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');

/** The words of the sheet and of the Word file, and all that the link holds. */
function given(setChange: Partial<ClassSet> = {}, answerChange: Partial<ClassAnswer> = {}) {
  const [set, answer] = [
    { ...SET, ...setChange },
    { ...ANSWER, ...answerChange },
  ];
  const [work] = worksOf(set, [answer], rosterOf(set, [answer]));
  const feedback = feedbackOf(set, work!);
  const file = writeWordFile(commentedTextOf(feedback));
  const xml = (part: string) => strFromU8(unzipSync(file)[`word/${part}.xml`]!);
  const [linked] = valuesOfKind(readLinks(feedbackLink('https://school.example/', feedback)!).received, 'feedback');
  expect(linked).toEqual(feedback);
  const sheet = plain(renderToStaticMarkup(<FeedbackSheet set={set} work={work!} />));
  const word = plain(xml('document') + xml('comments'));
  return { feedback, file, xml, sheet, word, papers: [sheet, word], all: [sheet, word, JSON.stringify(linked)] };
}

describe('every form of feedback', () => {
  test('has the total, the bands, the corrections, the points and the flag', () => {
    const { all, papers } = given();
    for (const words of ['16/20', 'but one needs more', 'walks', 'school', 'enormously', 'Say why.'])
      for (const form of all) expect(form).toContain(words);
    for (const words of ['may not answer the task', 'You seem to write about this', 'estimate of your level: B1'])
      for (const form of papers) expect(form).toContain(words);
  });

  test('as codes has a key, and no fix', () => {
    const { all, sheet, word } = given({ style: 'codes' });
    for (const form of all) expect(form).not.toMatch(/walks|school\b|enormously/);
    expect(sheet).toMatch(/Sp Spelling Art Articles Agr Agreement WW Word choice .* scool Sp /);
    expect(word).toContain('Sp = Spelling, Art = Articles, Agr = Agreement, WW = Word choice');
  });

  test('as underlines has the places alone', () => {
    const { all, feedback, xml } = given({ style: 'underlines' });
    for (const form of all) expect(form).not.toMatch(/walks|school\b|enormously|spelling|agreement|\bSp\b/i);
    expect(feedback.remarks).toHaveLength(4);
    expect(xml('document').match(/<w:u /g)).toHaveLength(4);
    expect(xml('document') + xml('comments')).not.toMatch(/<w:comment(Range| )/);
  });

  test('is codes for a task without fixes, until the teacher chooses', () => {
    const task = { ...TASK, help: 'no-fixes' as const };
    expect([given({ task }), given({ task, style: 'corrections' })].map(({ feedback }) => feedback.style)).toEqual([
      'codes',
      'corrections',
    ]);
  });

  test('leaves out what is withheld, but never the teacher’s own', () => {
    for (const form of given({ withheld: ['agreement', 'word-choice', 'level', 'points'] }).all) {
      expect(form).not.toMatch(/walks|B1|2\.9|Say why/);
      expect(form).toMatch(/school.*enormously/);
    }
  });

  test('says what the teacher ruled', () => {
    const verdicts: ClassAnswer['verdicts'] = [
      { point: 'Say how he travels.', verdict: 'missing' },
      { point: 'Say why.', verdict: 'unsaid' },
    ];
    const { all, papers } = given({}, { dismissed: ['off-topic'], verdicts });
    for (const form of all) expect(form).not.toMatch(/off-topic|may not answer|Say why/);
    for (const form of papers) expect(form).toMatch(/Say how he travels\. (– )?Your teacher: this is missing/);
  });

  test('keeps our explanation from under the teacher’s name', () => {
    const { sheet, xml } = given();
    expect(sheet).toContain('Your teacher “very” Word choice. Change to “enormously” A computer');
    const own = /w:author="Your teacher">(.*?)<\/w:comment>/.exec(xml('comments'))![1]!;
    expect(plain(own).trim()).toBe('Word choice Change to “enormously”');
  });
});

test.each(STYLES)('a Word file of %s is in today’s mode, and gives only the learner’s text back', async (style) => {
  const { file, xml } = given({ style });
  expect(xml('settings')).toMatch(/w:name="compatibilityMode" [^>]*w:val="15"/);
  expect(await textOf({ name: 'Ana.docx', bytes: file })).toBe(TEXT);
});
