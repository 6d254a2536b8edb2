import { expect, it, vi } from 'vitest';
import { runChecks } from './checks';
import { createDocument } from './store';
import { askForCheck } from './transitions';

it('shows early hints while the models load, keeps no draft for them, and then gives the full result', async () => {
  const empty = { hints: [], lessCertainHints: [], sentences: [], guidance: {} };
  const [early, full] = [{ ...empty, isEarly: true, hints: [{ start: 0, end: 3, suggestions: ['The'] }] }, empty];
  let finishLoading;
  const loaded = new Promise((resolve) => (finishLoading = resolve));
  const engine = { preview: async () => full, assess: async () => full, readAhead: async () => undefined };
  const document = createDocument({ text: 'Teh end.' });
  const access = {
    run: (call) => loaded.then(() => call(engine)),
    assessEarly: async () => early,
    hasFailed: () => false,
  };
  const stop = runChecks(document, access);

  document.act(askForCheck);
  await vi.waitFor(() => expect(document.getState().shown).toHaveLength(1));
  expect(document.getState()).toMatchObject({ isChecking: true, answered: 0, checked: null });
  finishLoading();
  await vi.waitFor(() => expect(document.getState().checked?.assessment).toBe(full));
  expect(document.getState()).toMatchObject({ isChecking: false, answered: 1, shown: [] });
  stop();
});
