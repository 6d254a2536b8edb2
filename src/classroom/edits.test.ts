import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withText } from './carry';
import { needsMarking } from './class-set';
import { correctionOf } from './correction';
import { afterCuts, beforeCuts, trimmed } from './cuts';
import {
  fixAt,
  NO_EDITS,
  removedRemarks,
  withFixes,
  withoutRemark,
  withRemark,
  withRemarkBack,
  type Remark,
} from './edits';
import { fixedBy, reachesOf, stepsOf } from './lesson';
import { nameHider, withNamesBack } from './names';
import { stretchesOf } from './stretches';
import { anAnswer, aResult, hintOn } from './testing/desk';
import { isMarkedByTeacher, asEdited, withCut, withDecisionsOf, withMarking, withoutCut } from './edited-answer';

const TEXT = 'Name: Ana\n\nHe go to scool. I like fishes.';
const [GO, SCOOL, FISHES] = [hintOn(TEXT, 'go', 'goes'), hintOn(TEXT, 'scool', 'cool'), hintOn(TEXT, 'fishes', 'fish')];
const MARKED = anAnswer('Ana', TEXT, { result: aResult(2, [GO, SCOOL, FISHES]) });
const EDITED = {
  ...MARKED,
  edits: withRemark(withoutRemark({ ...NO_EDITS, level: 3.25 }, FISHES), { ...SCOOL, fix: 'school' }),
};
const corrected = (answer: typeof MARKED) => withFixes(asEdited(answer).text, asEdited(answer).remarks);

describe('the teacher’s version', () => {
  test('has their fixes and their level, and not the hints that they removed', () => {
    expect(corrected(EDITED)).toBe('Name: Ana\n\nHe goes to school. I like fishes.');
    expect(asEdited(EDITED)).toMatchObject({ cefr: 3.25, range: null });
    expect(corrected({ ...EDITED, edits: withRemarkBack(EDITED.edits, FISHES) })).toContain('I like fish.');
  });

  test('keeps every edit in its place through a trim and its undoing', () => {
    const cut = withCut(EDITED, { start: 0, end: 9 });
    expect([corrected(cut), cut.text, needsMarking(cut)]).toEqual(['He goes to school. I like fishes.', TEXT, true]);
    expect(corrected(withoutCut(cut, cut.edits.cuts[0]!))).toBe(corrected(EDITED));
    expect(asEdited(withCut(MARKED, hintOn(TEXT, 'to scool', ''))).text).toContain('He go. I');
  });

  test('outlives new models, which keep the first result and own up to new hints', () => {
    const done = { ...EDITED, review: 'done' as const };
    const same = withMarking(done, aResult(2.6, [GO, SCOOL, hintOn(TEXT, 'like fishes', 'like fish')]), []);
    expect([corrected(same), same.result, isMarkedByTeacher(same)]).toEqual([corrected(EDITED), MARKED.result, true]);
    expect(isMarkedByTeacher(withMarking(done, aResult(2.6, [hintOn(TEXT, 'He', 'She')]), []))).toBe(false);
  });

  describe('loses neither of two corrections in a sentence', () => {
    const sentence = hintOn(TEXT, 'He go to scool.', null);
    const twoFixes = withRemark(withRemark(NO_EDITS, { ...GO, fix: 'went' }, GO), { ...SCOOL, fix: 'school' }, SCOOL);
    const answer = { ...MARKED, edits: twoFixes };
    const BOTH = 'He went to school.';

    test('to a comment on the whole of it, or to that comment’s removal', () => {
      const comment: Remark = { ...sentence, type: null, note: 'Too short.', isOwn: true };
      const commented = { ...answer, edits: withRemark(twoFixes, comment) };
      expect(corrected(commented)).toContain(BOTH);
      expect(asEdited(commented).remarks.map(({ note, fix }) => note ?? fix)).toEqual([
        'Too short.',
        'went',
        'school',
        'fish',
      ]);
      expect(corrected({ ...answer, edits: withoutRemark(commented.edits, comment) })).toContain(BOTH);
    });

    test('to leaving it out, marking the rest and putting it back', () => {
      const cut = withMarking(withCut(answer, sentence), aResult(2), []);
      expect([corrected(cut), needsMarking(cut)]).toEqual(['Name: Ana\n\nI like fishes.', false]);
      const back = withoutCut(cut, cut.edits.cuts[0]!);
      expect([corrected(back).includes(BOTH), needsMarking(back)]).toEqual([true, true]);
    });

    test('to Remove', () => {
      const edits = asEdited(answer).remarks.slice(0, 2).reduce(withoutRemark, twoFixes);
      expect(corrected({ ...answer, edits })).toContain('He go to scool.');
      const own = removedRemarks(MARKED.result!.hints, edits).filter(({ isOwn }) => isOwn);
      expect(corrected({ ...answer, edits: own.reduce(withRemarkBack, edits) })).toContain(BOTH);
    });

    test('to a correction of the whole of it on the projector', () => {
      const rewritten: Remark = { ...sentence, fix: 'School is where he goes.', isOwn: true };
      const edits = withRemark(twoFixes, rewritten);
      expect(corrected({ ...answer, edits })).toContain('\nSchool is where he goes. I');
      expect(removedRemarks([], edits).map(({ fix }) => fix)).toEqual(['went', 'school']);
      expect(corrected({ ...answer, edits: withoutRemark(edits, rewritten) })).toContain(BOTH);
    });
  });

  test('keeps our hints under a comment, and a note under a fix of the same words', () => {
    const noted = withRemark(NO_EDITS, { ...GO, type: null, fix: null, note: 'Who?' });
    expect(corrected({ ...MARKED, edits: noted })).toBe(corrected(MARKED));
    expect(withRemark(noted, { ...GO, fix: 'went' }).own).toMatchObject([{ fix: 'went', note: 'Who?' }]);
  });

  test('keeps a removed hint away when new models put it a word further on', () => {
    const text = 'I want go home and he like it.';
    const gap = { start: 7, end: 7, type: 'agreement' as const, fix: 'to ' };
    const answer = anAnswer('Ana', text, { result: aResult(2, [gap]), edits: withoutRemark(NO_EDITS, gap) });
    const renewed = withMarking(answer, aResult(2, [hintOn(text, 'go', 'to go'), hintOn(text, 'like', 'likes')]), []);
    expect(corrected(renewed)).toBe('I want go home and he likes it.');
    expect(removedRemarks(asEdited(renewed).result!.hints, renewed.edits)).toMatchObject([{ fix: 'to go' }]);
  });

  test('does not make the teacher’s own fix twice when new models make it from the next word', () => {
    const text = 'I want go home.';
    const edits = withRemark(NO_EDITS, { start: 6, end: 6, type: null, fix: ' to' });
    const answer = anAnswer('Ana', text, { result: aResult(2), edits });
    expect(corrected(withMarking(answer, aResult(2, [hintOn(text, 'go', 'to go')]), []))).toBe('I want to go home.');
  });

  test('goes on to a second draft, for the sentences that have not changed', () => {
    const marked = (text: string) =>
      withMarking(
        withDecisionsOf(EDITED, anAnswer('Ana', text)),
        aResult(
          2,
          [hintOn(text, 'scool', 'cool'), hintOn(text, 'fishes', 'fish')].sort((a, b) => a.start - b.start),
        ),
        [],
      );
    expect(corrected(marked('Hello! I like fishes. He go to scool.'))).toBe('Hello! I like fishes. He go to school.');
    expect(corrected(marked('He goes to scool. I eat two fishes.'))).toBe('He goes to cool. I eat two fish.');
  });

  test('finds the same words before and after any cuts', () => {
    const span = (size: number) =>
      fc.tuple(fc.nat(size), fc.nat(size)).map(([a, b]) => ({ start: Math.min(a, b), end: Math.max(a, b) }));
    const text = 'abcdefghijklmnopqrstuvwxyz';
    const property = fc.property(fc.array(span(26), { maxLength: 3 }), span(26), (cuts, place) => {
      const left = trimmed(text, cuts);
      fc.pre(place.end <= left.length);
      const original = beforeCuts(place, cuts);
      expect(afterCuts(original, cuts)).toEqual(place);
      if (place.start < place.end)
        expect([text[original.start], text[original.end - 1]]).toEqual([left[place.start], left[place.end - 1]]);
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });

  test.each([
    ['go to', 2, 2, 'back', 'go back to'],
    ['go to', 3, 3, 'back', 'go back to'],
    ['go to', 2, 2, ',', 'go, to'],
    ['I must to go.', 7, 9, '', 'I must go.'],
    ['I must to go.', 6, 9, 'not', 'I must not go.'],
    ['So I go.', 0, 2, '', 'I go.'],
  ])('spaces a typed fix in “%s” at %i–%i', (text, start, end, typed, expected) => {
    expect(withFixes(text, [fixAt(text, { start, end }, typed)])).toBe(expected);
  });
});

test('a comment around two hints is drawn in stretches that hold each word once', () => {
  const places = [
    [0, 9],
    [2, 4],
    [6, 6],
    [7, 9],
    [12, 14],
  ].map(([start = 0, end = 0]) => ({ start, end }));
  expect(stretchesOf(places).map(({ start, end, opens, closes }) => `${opens}(${start}-${end})${closes}`)).toEqual([
    '0(0-2)',
    '1(2-4)1',
    '(4-6)',
    '2(6-6)2',
    '(6-7)',
    '3(7-9)0,3',
    '4(12-14)4',
  ]);
});

test.each([
  ['Well, he go to scool. I like fishes.', 'Well, he go to school. I like fishes.'],
  ['He go to my scool. I like big fishes.', 'He go to my school. I like big fishes.'],
  ['My scool is far, and we sell fishes there.', 'My scool is far, and we sell fishes there.'],
])('a class’s corrections follow a pasted text that becomes “%s”', (text, expected) => {
  const first = 'He go to scool. I like fishes.';
  const edits = withRemark(NO_EDITS, hintOn(first, 'scool', 'school'));
  const demo = withText({ id: 'd', owner: 'me', updatedAt: 0, source: 'own', names: '', text: first, edits }, text);
  expect(withFixes(text, demo.edits.own)).toBe(expected);
});

test('a comment on a whole text does not make one slide of it', () => {
  const comment = { start: 0, end: TEXT.length, type: null, fix: null, isOwn: true };
  expect(reachesOf(TEXT, [comment, GO, SCOOL, FISHES]).map(({ remarks }) => remarks)).toEqual([
    [comment, GO, SCOOL],
    [FISHES],
  ]);
});

test('a lesson shows place, kind and fix in turn, and applies each fix once it is shown', () => {
  const text = 'He go to shop Yes.\n\nYes. I recieved it.';
  const gap = { start: 9, end: 9, type: 'article' as const, fix: 'the ' };
  const reaches = reachesOf(text, [hintOn(text, 'go', 'goes'), gap, hintOn(text, 'recieved', null)]);
  const steps = stepsOf(reaches.map(({ remarks }) => remarks));
  expect(steps.map(({ show }) => show).join(' ')).toBe(
    'guess place kind fix place kind fix guess nothing-found guess place kind fix whole',
  );
  expect([2, 3, 13].map((at) => withFixes(text, fixedBy(steps, at)).split('\n')[0])).toEqual([
    'He go to shop Yes.',
    'He goes to shop Yes.',
    'He goes to the shop Yes.',
  ]);
});

describe('a class’s correction', () => {
  const sentence = 'He go to shop, and he don’t buys it.';
  const known = [
    hintOn(sentence, 'go', 'goes'),
    { start: 9, end: 9, type: 'article' as const, fix: 'the ' },
    hintOn(sentence, 'buys', null),
  ];
  const judged = (typed: string) => {
    const { matched, untouched, others } = correctionOf(sentence, known, typed);
    return [
      matched.length,
      untouched.length,
      others.map(({ start, end, fix }) => `${sentence.slice(start, end)}>${fix}`),
    ];
  };

  test('may be one of the other fixes that we know', () => {
    const go = { ...known[0]!, otherFixes: ['went'] };
    const isKnown = (verb: string) => correctionOf(sentence, [go], sentence.replace('go', verb)).others[0]!.isKnown;
    expect(['went', 'gone'].map(isKnown)).toEqual([true, false]);
  });

  test.each([
    ['It is a very beatiful town.', 'It is a very beautiful town.'],
    ['It is a beatiful old town.', 'It is a beautiful old town.'],
    ['It is a very beatiful old town.', 'It is a very beautiful old town.'],
  ])('that only adds words beside a misspelt one, as “%s”, leaves its hint', (typed, expected) => {
    const text = 'It is a beatiful town.';
    const hint = hintOn(text, 'beatiful', 'beautiful', 'spelling');
    const { others, untouched } = correctionOf(text, [hint], typed);
    const edits = others.reduce((next, change) => withRemark(next, { ...change, type: null }), NO_EDITS);
    expect([untouched, corrected(anAnswer('', text, { result: aResult(2, [hint]), edits }))]).toEqual([
      [hint],
      expected,
    ]);
  });

  test.each([
    ['I went with •••• and •••• home.', 'I went with Omar and Sara home.'],
    ['••• and I went home with •••• and ••••.', undefined],
    ['I went Omar and •••• home', 'I went Omar and Sara home'],
    ['I went home.', 'I went home.'],
  ])('of hidden names, typed as “%s”, has the names themselves', (typed, expected) => {
    expect(withNamesBack(typed, 'I go •••• and •••• home.', 'I go Omar and Sara home.')).toBe(expected);
  });

  test('that moves a hidden name still has that name', () => {
    expect(withNamesBack('•••• and I go home.', 'I and •••• go home.', 'I and Omar go home.')).toBe(
      'Omar and I go home.',
    );
  });

  test.each([
    ["He go to  shop, and he don't buys it.", 0, 3, []],
    ['He goes to the shop, and he don’t buys it.', 2, 1, []],
    ['He went to the shop, and he don’t buys it.', 1, 1, ['go>went']],
    ['He go to shop, and he doesn’t buy it.', 0, 2, ['don’t buys>doesn’t buy']],
    ['He go to shop and he don’t buys it.', 0, 3, [',>']],
  ])('of “%s” is told apart from our fixes', (typed, ...expected) => expect(judged(typed)).toEqual(expected));
});

test.each([
  ['I will go. Will you come? I WILL GO', 'I will go. Will you come? I WILL GO'],
  ["Will is here, and I like Will's dog.", '•••• is here, and I like •••••• dog.'],
  ['my name is will, or will day, one day', 'my name is ••••, or •••• •••, one day'],
  ['Love,\nwill', 'Love,\n••••'],
  ['i saw maria and NÚÑEZ with anne-marie', 'i saw ••••• and ••••• with ••••••••••'],
  ['He said that he met Li He.', 'He said that he met •• ••.'],
  ['Write to maria.nunez@mail.com', 'Write to ••••••••••••••••••••'],
])('hiding names in “%s” keeps every offset and every ordinary word', (text, hidden) => {
  expect(nameHider(['Will Day', 'María Nunez', 'Anne-Marie Roy', 'He Li'])(text)).toBe(hidden);
});
