import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { MAGICK_VERSION, PACKED_MAGICK, WASM_FILES, type WasmName } from '../src/pixels/wasmFiles.ts';

export const inPackages = (path: string): Buffer<ArrayBuffer> =>
  readFileSync(new URL(`../node_modules/${path}`, import.meta.url));

export const builtKernels = (): Buffer<ArrayBuffer> =>
  readFileSync(new URL('../src/pixels/kernels.wasm', import.meta.url));

function packedMagick(): Buffer {
  const { version } = JSON.parse(inPackages('@imagemagick/magick-wasm/package.json').toString()) as {
    version: string;
  };
  if (version !== MAGICK_VERSION)
    throw new Error(`MAGICK_VERSION must be ${version}, so that browsers fetch the new file.`);
  return gzipSync(inPackages(WASM_FILES.magick));
}

export const studioCodecs: Plugin = {
  name: 'studio-codecs',
  configureServer({ middlewares }) {
    middlewares.use(`/${PACKED_MAGICK}`, (_, response) => response.end(packedMagick()));
  },
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: PACKED_MAGICK, source: packedMagick() });
  },
};

export const nodeCodecs: Plugin = {
  name: 'node-codecs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'wasm/kernels.wasm', source: builtKernels() });
    for (const name of Object.keys(WASM_FILES) as WasmName[])
      if (name !== 'magick')
        this.emitFile({ type: 'asset', fileName: `wasm/${name}.wasm`, source: inPackages(WASM_FILES[name]) });
  },
};

/** Little CMS asks for Node's modules when it runs there. A browser's bundle would warn of them. */
export const withoutNodeBranch: Plugin = {
  name: 'without-node-branch',
  enforce: 'pre',
  transform: {
    filter: { id: /lcms-wasm\/dist\/lcms\.js/ },
    handler: (code) =>
      code.replace('import("module")', '{}').replace('new URL("./",import.meta.url)', 'import.meta.url'),
  },
};
