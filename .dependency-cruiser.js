// The layers of the source, which `npm run lint` enforces. docs/architecture.md explains them.

/** Each list runs from the lowest layer up. A layer is one or more folders of src, and imports none above it. */
const STACKS = [
  [['engine'], ['storage', 'worker'], ['lms'], ['classroom'], ['ui']],
  [['ui/shared'], ['ui/state'], ['ui/screens'], ['ui/app'], ['ui/main.tsx'], ['ui/portable', 'ui/launcher']],
];

const within = (folders) => `^src/(${folders.join('|')})(/|$)`;

function pointingDown(stack) {
  return stack.slice(0, -1).map((layer, index) => ({
    name: `${layer.join('-and-')}-imports-a-higher-layer`,
    from: { path: within(layer) },
    to: { path: within(stack.slice(index + 1).flat()) },
  }));
}

/** Folders whose circles are not yet forbidden. */
const UNLAYERED = within(['engine', 'training']);

const rules = [
  ...STACKS.flatMap(pointingDown),
  {
    name: 'screen-imports-another-screen',
    from: { path: '^src/ui/screens/([^/]+)/' },
    to: { path: '^src/ui/screens/', pathNot: '^src/ui/screens/$1/' },
  },
  { name: 'circle-of-files', from: { pathNot: UNLAYERED }, to: { circular: true } },
  { name: 'circle-of-folders', scope: 'folder', from: { pathNot: UNLAYERED }, to: { circular: true } },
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
