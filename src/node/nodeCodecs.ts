import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { simd } from 'wasm-feature-detect';
import { prepareCodecsWith, type Codec } from '../pixels/codecs';

const { resolve } = createRequire(import.meta.url);
const read = (path: string): Promise<Buffer<ArrayBuffer>> => readFile(resolve(`@jsquash/${path}`));

/** The codecs' own complaints would come before our plain message. */
const quietly = async (path: string) => ({
  wasmBinary: await read(path),
  printErr: () => undefined,
  print: () => undefined,
});

const LOADERS: Record<Codec, () => Promise<unknown>> = {
  png: async () =>
    (await import('@jsquash/png/decode.js')).init(await read('png/codec/pkg/squoosh_png_bg.wasm')),
  jpeg: async () =>
    (await import('@jsquash/jpeg/decode.js')).init(await quietly('jpeg/codec/dec/mozjpeg_dec.wasm')),
  webp: async () =>
    (await import('@jsquash/webp/decode.js')).init(await quietly('webp/codec/dec/webp_dec.wasm')),
  avif: async () =>
    (await import('@jsquash/avif/decode.js')).init(await quietly('avif/codec/dec/avif_dec.wasm')),
  webpEncoder: async () =>
    (await import('@jsquash/webp/encode.js')).init(
      await quietly(`webp/codec/enc/webp_enc${(await simd()) ? '_simd' : ''}.wasm`),
    ),
};

/** The codecs fetch their WebAssembly, which Node cannot do for a file. This hands it to them instead. */
export function loadNodeCodecs(): void {
  prepareCodecsWith((codec) => LOADERS[codec]());
}
