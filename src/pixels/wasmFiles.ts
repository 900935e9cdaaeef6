import { noop } from 'es-toolkit';
import type { Bytes } from '../helpers/bytes';

// The WebAssembly that the codecs run. A browser's bundle links to most of it; Node has to be handed it all.

/** Where each file is among the packages. */
export const WASM_FILES = {
  png: '@jsquash/png/codec/pkg/squoosh_png_bg.wasm',
  jpeg: '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
  webp: '@jsquash/webp/codec/dec/webp_dec.wasm',
  webpEncoder: '@jsquash/webp/codec/enc/webp_enc_simd.wasm',
  avif: '@jsquash/avif/codec/dec/avif_dec.wasm',
  gif: '@discourse/gif/codec/pkg/squoosh_gif_bg.wasm',
  lcms: 'lcms-wasm/dist/lcms.wasm',
  magick: '@imagemagick/magick-wasm/dist/x86/magick.wasm',
};
export type WasmName = keyof typeof WASM_FILES;

/** ImageMagick is kept once, gzipped, in the studio's folder. With no `.gz`, no host takes it for an encoding. */
export const MAGICK_VERSION = '0.0.43';
export const PACKED_MAGICK = `codecs/magick-${MAGICK_VERSION}.bin`;

/** Undefined leaves the codec to fetch its own. */
type LoadWasm = (name: WasmName) => Promise<Bytes | undefined>;

let load: LoadWasm = () => Promise.resolve(undefined);

export function loadWasmWith(loader: LoadWasm): void {
  load = loader;
}

export const wasmOf = (name: WasmName): Promise<Bytes | undefined> => load(name);

/** For a codec that Emscripten has built. Its own complaints would come before our plain message. */
export const wasmOptions = async (name: WasmName): Promise<object> => ({
  wasmBinary: await load(name),
  print: noop,
  printErr: noop,
});
