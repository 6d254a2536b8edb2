import { afterEach, expect, it, vi } from 'vitest';
import { findPersistence } from './persistence';

const SAFARI = { vendor: 'Apple Computer, Inc.', userAgent: 'Safari/605' };
const CHROME = { vendor: 'Google Inc.', userAgent: 'Chrome/120' };
const FIREFOX = { vendor: '', userAgent: 'Gecko Firefox/120' };

afterEach(() => vi.unstubAllGlobals());

it.each([
  ['a tab of Safari', SAFARI, {}, 'seven-days'],
  ['Safari over plain HTTP', SAFARI, { protocol: 'http:' }, 'seven-days'],
  ['an installed copy that is refused', SAFARI, { isInstalled: true }, 'not-kept'],
  ['an installed copy', SAFARI, { isInstalled: true, grants: true }, 'kept'],
  ['Chrome that refuses', CHROME, {}, 'not-kept'],
  ['Chrome that agrees', CHROME, { grants: true }, 'kept'],
  ['a file on a disk', CHROME, { protocol: 'file:', grants: true }, 'on-disk'],
  ['Firefox, which is not asked unbidden', FIREFOX, { grants: true }, 'may-ask'],
  ['Firefox after a refusal', FIREFOX, { state: 'denied' }, 'not-kept'],
])('knows how long %s keeps work', async (_, browser, options, expected) => {
  const { protocol = 'https:', isInstalled = false, grants = false, state = 'prompt' } = options;
  const storage = protocol === 'http:' ? undefined : { persisted: async () => false, persist: async () => grants };
  vi.stubGlobal('navigator', { ...browser, storage, permissions: { query: async () => ({ state }) } });
  vi.stubGlobal('location', { protocol });
  vi.stubGlobal('matchMedia', () => ({ matches: isInstalled }));
  expect(await findPersistence()).toBe(expected);
});
