// Holds the CSS to .browserslistrc. The build rewrites nesting and light-dark() for those browsers.

/** Where one of these is unknown, the page is as usable without it. */
const OPTIONAL = [
  'at-rules.page',
  'properties.align-content.flex_context.safe_unsafe',
  'properties.contain-intrinsic-size',
  'properties.content-visibility',
  'properties.field-sizing',
  'properties.forced-color-adjust',
  'properties.resize',
  'properties.scrollbar-width',
  'properties.text-size-adjust',
];

export default {
  plugins: ['stylelint-browser-compat'],
  rules: { 'plugin/browser-compat': [true, { allow: { features: OPTIONAL, partialImplementation: true } }] },
};
