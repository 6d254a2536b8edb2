import { seededRandom } from '../../engine/maths/random';
import samples from './samples.json' with { type: 'json' };

export interface WrittenText {
  style: string;
  text: string;
  prompt: string;
}

const TOPICS_EACH = 3;
const SLIP_RATE = 0.35;

/** Drops some articles and endings, so that no head can tell a hollow text by its being correct. */
function withSlips(text: string, seed: number): string {
  const random = seededRandom(seed);
  return text.replace(/\b(?:the|an?|of|to) |(?<=[a-z]{3}[^s])s\b|,/g, (found) => (random() < SLIP_RATE ? '' : found));
}

function filled(frame: string, slots: Record<string, string>): string {
  return frame.replace(/(^|\n|[.?!] )?\{(\w+)\}/g, (_, opening: string | undefined, name: string) => {
    const words = slots[name] ?? '';
    return opening === undefined ? words : opening + words.charAt(0).toUpperCase() + words.slice(1);
  });
}

/** Model-written texts that say nothing, each on several topics and once with slips. The held-out styles only report. */
export function hollowTexts(isHeldOut: boolean): WrittenText[] {
  return samples.hollow.flatMap((sample, at) =>
    Array.from({ length: (sample.isHeldOut ?? false) === isHeldOut ? TOPICS_EACH : 0 }, (_, turn) => {
      const topic = samples.topics[(at * TOPICS_EACH + turn) % samples.topics.length]!;
      const text = filled(sample.text, topic);
      return { style: sample.style, prompt: topic.prompt, text: turn === 0 ? withSlips(text, at) : text };
    }),
  );
}

/** Model-written texts that say something, though they are abstract, plain or full of stock phrases. */
export function hardHonestTexts(isHeldOut: boolean): WrittenText[] {
  return samples.honest.filter((sample) => (sample.isHeldOut ?? false) === isHeldOut);
}
