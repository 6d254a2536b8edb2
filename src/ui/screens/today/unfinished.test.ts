import { describe, expect, it } from 'vitest';
import { aDraft, aWriting } from '../../../storage/testing/records';
import { LIBRARY } from '../../shared/tasks/library';
import { SAMPLE_TEXT } from '../../shared/tasks/sample';
import { ownTexts, unfinishedOf } from './unfinished';

const HINTED = aDraft('He [go>goes] to work.');
const stageOf = (change, drafts = []) =>
  unfinishedOf(ownTexts([aWriting({ id: 'text', text: HINTED.text, ...change })], drafts), drafts)?.stage;

describe('the text that Today offers', () => {
  it('has words that were not checked, or only a plan', () => {
    expect(stageOf({})).toBe('writing');
    expect(stageOf({ text: 'He goes to work. It is' }, [HINTED])).toBe('writing');
    expect(stageOf({ text: '', planner: { opening: 'my uncle' } })).toBe('writing');
  });

  it('or has hints that the learner may see and has not worked on', () => {
    expect(stageOf({}, [HINTED])).toBe('revising');
    expect(stageOf({ dismissed: ['He|go|to'] }, [HINTED])).toBeUndefined();
    expect(stageOf({ task: { ...LIBRARY[0], help: 'level-only' } }, [HINTED])).toBeUndefined();
    expect(stageOf({}, [{ ...HINTED, firstId: 'earlier' }])).toBeUndefined();
  });

  it('is never empty, our sample, or one left behind long ago', () => {
    expect([stageOf({ text: ' ' }), stageOf({ text: SAMPLE_TEXT })]).toEqual([undefined, undefined]);
    const done = [1, 2, 3].map((updatedAt) => aWriting({ text: 'Done.', checkedText: 'Done.', updatedAt }));
    const left = aWriting({ text: 'Last year I', updatedAt: 0 });
    expect(unfinishedOf(ownTexts([left, ...done], []), [])).toBeUndefined();
    expect(unfinishedOf(ownTexts([left, ...done.slice(1)], []), [])?.writing).toBe(left);
  });
});
