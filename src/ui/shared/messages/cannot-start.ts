import type { Section } from '../language/section';

/** The build writes these into the page itself, since they are shown where its scripts cannot run. */
export const cannotStart = {
  locked: {
    title: 'Redraft cannot run inside this page',
    text: 'You can write in a new tab.',
    open: 'Open Redraft in a new tab',
    copy: 'If the link does not work, copy this address:',
  },
  old: {
    title: 'This browser is too old for Redraft',
    text: 'Redraft needs Chrome 109, Edge 109, Firefox 115, Safari 16.4 or a newer one. Please show this message to your teacher.',
  },
  noWasm: {
    title: 'WebAssembly is turned off in this browser',
    text: 'Redraft needs it to check your writing. Your school can turn it on. Please show this message to your teacher.',
  },
  noSimd: {
    title: 'This device cannot run Redraft',
    text: 'Its browser or its processor does not have WebAssembly SIMD. Please show this message to your teacher.',
  },
} satisfies Section;
