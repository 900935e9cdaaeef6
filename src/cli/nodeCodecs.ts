import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { init as initJpegDecoder } from '@jsquash/jpeg/decode.js';
import { init as initPng } from '@jsquash/png/decode.js';
import { init as initWebpDecoder } from '@jsquash/webp/decode.js';
import { init as initWebpEncoder } from '@jsquash/webp/encode.js';
import { simd } from 'wasm-feature-detect';

const { resolve } = createRequire(import.meta.url);
const read = (path: string): Promise<Buffer<ArrayBuffer>> => readFile(resolve(`@jsquash/${path}`));

/** The codecs' own complaints would come before our plain message. */
const quietly = async (path: string) => ({ wasmBinary: await read(path), printErr: () => undefined });

/** The codecs fetch their WebAssembly, which Node cannot do for a file. This hands it to them instead. */
export async function loadNodeCodecs(): Promise<void> {
  await Promise.all([
    initPng(await read('png/codec/pkg/squoosh_png_bg.wasm')),
    initJpegDecoder(await quietly('jpeg/codec/dec/mozjpeg_dec.wasm')),
    initWebpDecoder(await quietly('webp/codec/dec/webp_dec.wasm')),
    initWebpEncoder(await quietly(`webp/codec/enc/webp_enc${(await simd()) ? '_simd' : ''}.wasm`)),
  ]);
}
