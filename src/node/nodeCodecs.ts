import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { takeKernels } from '../pixels/kernels';
import { loadWasmWith, PACKED_MAGICK } from '../pixels/wasmFiles';

/** Seen from dist/cli, where all of the built command line lies. */
const pathOf = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export function loadNodeCodecs(): void {
  loadWasmWith((name) =>
    readFile(pathOf(name === 'magick' ? `../studio/${PACKED_MAGICK}` : `wasm/${name}.wasm`)),
  );
}

export const loadNodeKernels = (): void =>
  takeKernels(new WebAssembly.Module(readFileSync(pathOf('wasm/kernels.wasm'))));
