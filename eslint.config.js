import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];
// zustand's vanilla store has no React in it.
const VIEW = ['react', 'react-*', 'zustand', '!zustand/', 'zustand/*', '!zustand/vanilla', '**/ui/**'];
const NODE = ['node:*', '**/node/**', '**/cli/**', '**/training/**'];

/** Imports point one way: the engine knows nothing of those who call it, and nothing knows of the experiments. */
function mayNotImport(files, group) {
  const patterns = [{ group: [...group, '**/experiments/**'] }];
  return { files, ignores: TESTS, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', '.cache', '.venv', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['src/ui/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    // Inner loops index arrays within their own bounds, where a fallback would only cost time.
    files: [
      'src/engine/{backend,encoder,features,linear,lexicon,maths,parser}/**',
      'src/engine/task/{point-finder,rivalry}.ts',
      'src/{training,experiments}/**',
      ...TESTS,
    ],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  { ...mayNotImport(['src/**'], []), ignores: ['src/experiments/**'] },
  mayNotImport(['src/engine/**'], [...VIEW, ...NODE, '**/worker/**', '**/storage/**', '**/lms/**', '**/classroom/**']),
  mayNotImport(['src/{worker,storage,lms,classroom}/**'], [...VIEW, ...NODE]),
  mayNotImport(['src/ui/**'], NODE),
  mayNotImport(['src/{cli,library,node,training}/**'], VIEW),
);
