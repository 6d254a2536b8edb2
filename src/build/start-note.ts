import type { Plugin } from 'vite';
import cannotStart from '../../content/cannot-start.json' with { type: 'json' };
import { escapeMarkup } from '../lms/markup.ts';

/** A WebAssembly module with one SIMD instruction. */
const SIMD_PROBE = '0,97,115,109,1,0,0,0,1,5,1,96,0,1,123,3,2,1,0,10,10,1,8,0,65,0,253,15,253,98,11';

// This is ES5 in a classic script, so that it runs where nothing else does. A sandbox without allow-same-origin gives
// the page no origin, and so no storage, workers or module scripts. Of the two features that stand for the floor,
// container queries came with Chrome 105, Safari 16 and Firefox 110, and the other with Safari 16.4 and Firefox 113.
const SCRIPT = `(function () {
  function cause() {
    if (self.origin === 'null' && parent !== self && location.protocol !== 'file:') return 'locked';
    if (!self.DecompressionStream || !CSS.supports('container-type', 'size') || !CSS.supports('height', '1dvh')) return 'old';
    try {
      new WebAssembly.Module(new Uint8Array([0,97,115,109,1,0,0,0]));
    } catch (error) {
      return 'noWasm';
    }
    return WebAssembly.validate(new Uint8Array([${SIMD_PROBE}])) ? '' : 'noSimd';
  }
  var note = document.getElementById('cannot-start-' + cause());
  if (!note) return;
  note = document.body.appendChild((note.content || note).querySelector('main'));
  var link = note.querySelector('a');
  if (link) link.href = note.querySelector('input').value = location.href;
  document.getElementById('root').hidden = true;
})();`;

const { open, copy } = cannotStart.locked;
// The address is also shown as text, since pop-ups may be forbidden too.
const NEW_TAB = `<p><a target="_blank" rel="noopener">${escapeMarkup(open)}</a></p>
  <p><label>${escapeMarkup(copy)} <input readonly style="width: 100%" /></label></p>`;

/** Says why the tutor cannot run, where it cannot, and hides the root so that the page does not start. */
export function startNote(): Plugin {
  const notes = Object.entries(cannotStart).map(([cause, { title, text }]) => ({
    tag: 'template',
    attrs: { id: `cannot-start-${cause}` },
    // The style sheet may be blocked, or too new.
    children: `<main style="padding: 1rem; max-width: 36rem; font: 1rem / 1.6 system-ui, sans-serif">
  <h1 style="font-size: 1.25rem">${escapeMarkup(title)}</h1>
  <p>${escapeMarkup(text)}</p>${cause === 'locked' ? NEW_TAB : ''}</main>`,
    injectTo: 'body' as const,
  }));
  return {
    name: 'redraft:start-note',
    transformIndexHtml: () => [...notes, { tag: 'script', children: SCRIPT, injectTo: 'body' }],
  };
}
