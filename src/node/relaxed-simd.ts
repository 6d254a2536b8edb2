// Node 20 has the relaxed kernel's instruction behind a flag, which only lets more WebAssembly compile.
import { setFlagsFromString } from 'node:v8';

if (process.versions.node.startsWith('20.')) setFlagsFromString('--experimental-wasm-relaxed-simd');
