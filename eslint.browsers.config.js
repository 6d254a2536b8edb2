// Holds the page and its workers to .browserslistrc. It needs types, so it is apart from the quicker everyday rules.
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import { floorRule } from './src/build/floor/rule.js';

export default defineConfig(
  { ignores: ['src/{build,cli,experiments,kernels,library,node,training}', '**/*.test.*', '**/testing', '**/*.js'] },
  {
    files: ['src/**/*.{ts,tsx}'],
    linterOptions: { reportUnusedDisableDirectives: false },
    languageOptions: {
      parser: typescript.parser,
      parserOptions: { project: ['tsconfig.page.json', 'tsconfig.worker.json'] },
    },
    // The other two are here because comments in the source name their rules.
    plugins: {
      floor: { rules: { 'built-ins': floorRule } },
      'react-hooks': reactHooks,
      '@typescript-eslint': typescript.plugin,
    },
    rules: { 'floor/built-ins': 'error' },
  },
  // It asks whether the browser can share before it offers to.
  { files: ['src/ui/shared/files/SendLink.tsx'], rules: { 'floor/built-ins': 'off' } },
);
