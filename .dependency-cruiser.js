// The layers of the source, which `npm run lint` enforces. docs/architecture.md explains them.

/** The engine's folders and files, from the lowest layer up. */
const ENGINE = [
  'maths memoised.ts recent-cache.ts model-files.ts models-version.ts scales.ts hint-types.ts trained-scale.ts',
  'text lexicon',
  'grammar',
  'backend encoder reader parser features linear',
  'scoring feedback assessment-parts.ts limits.ts',
  'teaching',
  'outline',
  'task plan',
  'assessment.ts assemble-feedback.ts with-content.ts early.ts engine.ts',
].map((layer) => layer.split(' ').map((name) => `engine/${name}`));

/** Each list runs from the lowest layer up. A layer is one or more folders of src, and imports none above it. */
const STACKS = [
  ENGINE,
  [['engine'], ['storage', 'worker'], ['lms'], ['classroom'], ['ui']],
  [['ui/shared'], ['ui/state'], ['ui/screens'], ['ui/app'], ['ui/main.tsx'], ['ui/portable', 'ui/launcher']],
];

const within = (folders) => `^src/(${folders.join('|')})(/|$)`;

function pointingDown(stack) {
  return stack.slice(0, -1).map((layer, index) => ({
    name: `the-layer-of-${layer[0]}-imports-a-higher-layer`,
    from: { path: within(layer) },
    to: { path: within(stack.slice(index + 1).flat()) },
  }));
}

const rules = [
  ...STACKS.flatMap(pointingDown),
  { name: 'engine-file-is-in-no-layer', from: {}, to: { path: within(['engine']), pathNot: within(ENGINE.flat()) } },
  {
    name: 'scores-depend-on-hints',
    from: { path: within(['engine/scoring']) },
    to: { path: within(['engine/feedback']) },
  },
  {
    name: 'screen-imports-another-screen',
    from: { path: '^src/ui/screens/([^/]+)/' },
    to: { path: '^src/ui/screens/', pathNot: '^src/ui/screens/$1/' },
  },
  { name: 'circle-of-files', from: {}, to: { circular: true } },
  { name: 'circle-of-folders', scope: 'folder', from: {}, to: { circular: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    includeOnly: '^src/',
    exclude: { path: String.raw`\.test(-d)?\.tsx?$|/testing/` },
    // An import of a type counts too.
    tsPreCompilationDeps: true,
  },
};
