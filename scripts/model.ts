import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { MODEL_FILES, type ModelFile } from '../src/cutout/matte/modelFiles.ts';

export function readModelFile({ from, sha256 }: ModelFile): Buffer<ArrayBuffer> {
  const bytes = readFileSync(createRequire(import.meta.url).resolve(from));
  if (createHash('sha256').update(bytes).digest('hex') !== sha256)
    throw new Error(`${from} is not the pinned file.`);
  return bytes;
}

/** Puts the model's files beside the studio. They come from packages, and are never committed. */
export const modelFiles: Plugin = {
  name: 'model-files',
  configureServer({ middlewares }) {
    for (const file of Object.values(MODEL_FILES))
      middlewares.use(`/${file.path}`, (_, response) => response.end(readModelFile(file)));
  },
  generateBundle() {
    for (const file of Object.values(MODEL_FILES))
      this.emitFile({ type: 'asset', fileName: file.path, source: readModelFile(file) });
  },
};

/** The runtime is handed its WebAssembly. Its own link to it would only make the bundler ship a second copy. */
export const unlinkedRuntime: Plugin = {
  name: 'unlinked-runtime',
  enforce: 'pre',
  transform: {
    filter: { id: /onnxruntime-web/ },
    handler: (code) =>
      code.replaceAll('new URL("ort-wasm-simd-threaded.wasm",import.meta.url)', 'new URL("about:blank")'),
  },
};
