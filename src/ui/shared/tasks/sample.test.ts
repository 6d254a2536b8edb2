import { expect, it } from 'vitest';
import { testEngine } from '../../../engine/testing/engine';
import { markedHint } from '../../../engine/testing/marked-hints';
import { SAMPLE_TEXT } from './sample';

// The snapshot shows what a first-time visitor sees, misses and wrong hints too. Never reword the sample to suit it.
it('gives the sample these hints', async () => {
  const { hints, sentences } = (await testEngine()).assess({ text: SAMPLE_TEXT });
  const lines = sentences.flatMap(({ start, end }) =>
    hints
      .filter((hint) => start <= hint.start && hint.start < end)
      .map((hint) =>
        markedHint(SAMPLE_TEXT.slice(start, end), { ...hint, start: hint.start - start, end: hint.end - start }),
      ),
  );
  expect(lines).toMatchSnapshot();
});
