import demo from '../../../../../content/samples/class-demo.json' with { type: 'json' };
import type { KnownFix } from '../../../../classroom/correction';
import { HINT_TYPES } from '../../../../engine/hint-types';
import { LEVELS, type Level } from '../../../../engine/scales';

export const SAMPLE_PROMPT = demo.prompt;

/**
 * Six model-written answers to it, each with the errors and the reach usual at its level.
 * Every error stands with its model-written correction, as [wrong>right|also right:kind].
 */
const CORRECTED: Record<Level, string[]> = demo.answers;

const CORRECTION = /\[(.*?)>(.*?):([a-z-]+)\]/g;

/** The text as its writer left it, and all that must change to make it right. */
export function sampleOf(level: Level): { text: string; key: KnownFix[] } {
  const key: KnownFix[] = [];
  let lost = 0;
  const text = CORRECTED[level]
    .join('\n')
    .replace(CORRECTION, (all, wrong: string, fixes: string, kind: string, at: number) => {
      const [fix = '', ...otherFixes] = fixes.split('|');
      const action = wrong === '' ? 'insert' : fix === '' ? 'delete' : 'replace';
      const type = HINT_TYPES.find((name) => name === kind) ?? null;
      key.push({ start: at - lost, end: at - lost + wrong.length, type, action, fix, otherFixes });
      lost += all.length - wrong.length;
      return wrong;
    });
  return { text, key };
}

export const SAMPLES = Object.fromEntries(LEVELS.map((level) => [level, sampleOf(level).text])) as Record<
  Level,
  string
>;
