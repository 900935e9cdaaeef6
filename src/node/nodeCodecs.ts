import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Bytes } from '../helpers/bytes';
import { loadWasmWith, PACKED_MAGICK } from '../pixels/wasmFiles';

/** Seen from dist/cli, where all of the built command line lies. */
const built = (path: string): Promise<Bytes> => readFile(fileURLToPath(new URL(path, import.meta.url)));

export function loadNodeCodecs(): void {
  loadWasmWith((name) => built(name === 'magick' ? `../studio/${PACKED_MAGICK}` : `wasm/${name}.wasm`));
}
