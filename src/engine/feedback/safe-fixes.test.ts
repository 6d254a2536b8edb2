import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { testEngine } from '../testing/engine';
import { withFixes } from '../testing/fixes';

const engine = await testEngine();
const hintsOn = (text) => engine.assess({ text }).hints;
const fixable = (text) => hintsOn(text).filter(({ suggestions }) => suggestions.length > 0);

describe('edits that belong together are one hint', () => {
  it.each([
    ['My sister is more tall than me.', 'My sister is taller than me.'],
    ['Can you tell me where is the station?', 'Can you tell me where the station is?'],
    ['I am agree with you.', 'I agree with you.'],
    ['I stayed at home. Because it was raining.', 'I stayed at home because it was raining.'],
  ])('%s', (wrong, right) => {
    expect(hintsOn(wrong)).toHaveLength(1);
    expect(withFixes(wrong, hintsOn(wrong))).toBe(right);
  });
});

describe('taking every fix leaves right English', () => {
  it.each([
    [
      'However, there is growing evidences that sleep matters.',
      'However, there is growing evidence that sleep matters.',
    ],
    ['Dear Mr and Mrs Brown,\n\nThank you for your letter.', 'Dear Mr and Mrs Brown,\n\nThank you for your letter.'],
    ['I have two freind in Rome.', 'I have two friends in Rome.'],
    ['It was a strange felling.', 'It was a strange feeling.'],
    ['She wants to be engineer.', 'She wants to be an engineer.'],
  ])('%s', (wrong, right) => expect(withFixes(wrong, hintsOn(wrong))).toBe(right));

  it('never makes "Finally the end"', () => {
    const text = 'At the end we went home.';
    expect(['In the end we went home.', 'In the end, we went home.', 'At the end, we went home.', text]).toContain(
      withFixes(text, hintsOn(text)),
    );
  });
});

describe('taking fixes until none is left', () => {
  const MOST_STEPS = 25;
  const sentence = fc
    .tuple(
      ...[
        ['Yesterday', 'Every day', 'In my opinion', 'however', 'Last sumer', 'If it will rain'],
        ['my brother', 'the childs', 'peoples', 'a old man', 'i', 'there', 'this informations'],
        ['go', 'have went', 'is', "don't likes", 'were take', 'am agree', 'depend', 'can to see'],
        ['to school', 'of the weather', 'many thing', 'an useful advices', 'at home', 'more better', 'in the bus'],
        ['.', ' ,it was grate.', ' and eat a apples', ' because is cheap.', '?'],
      ].map((options) => fc.constantFrom(...options)),
    )
    .map((parts) => parts.slice(0, -1).join(' ') + parts.at(-1));

  it.each([
    ['one at a time', (hints, choice) => [hints[choice % hints.length]]],
    ['all at once', (hints) => hints],
  ])('%s, ends and never comes back to a text', (_, choose) => {
    const steps = [];
    const property = fc.property(sentence, fc.nat(5), (start, choice) => {
      const seen = [start];
      for (let hints = fixable(start); hints.length > 0; hints = fixable(seen.at(-1))) {
        const next = withFixes(seen.at(-1), choose(hints, choice));
        expect(seen).not.toContain(next);
        expect(seen.push(next)).toBeLessThan(MOST_STEPS);
      }
      steps.push(seen.length - 1);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
    // Nearly every such sentence has a mistake, so an engine that offers no fixes must not pass.
    expect(steps.filter((count) => count > 0).length).toBeGreaterThanOrEqual(36);
  });
});

it('calls only spelling, capitals and spacing sure', () => {
  const text = 'Yesterday i recieved a letter ,and my brother like it.';
  const sure = hintsOn(text).filter((hint) => hint.sure);
  expect(withFixes(text, sure)).toBe('Yesterday I received a letter, and my brother like it.');
});
