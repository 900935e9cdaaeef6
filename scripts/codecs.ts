import { takeKernels } from '../src/pixels/kernels';
import { loadWasmWith, WASM_FILES } from '../src/pixels/wasmFiles';
import { builtKernels, inPackages } from './codec-plugins';

/** For tests and scripts, which run the sources rather than a build. */
export function loadCodecsFromPackages(): void {
  takeKernels(new WebAssembly.Module(builtKernels()));
  loadWasmWith((name) => Promise.resolve(inPackages(WASM_FILES[name])));
}
