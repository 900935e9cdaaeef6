import { msg, Problem } from '../messages';
import { takeKernels } from '../pixels/kernels';
import address from '../pixels/kernels.wasm?url';

export async function loadKernels(): Promise<void> {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw new Problem(msg('problem.partMissing'));
  takeKernels(await WebAssembly.compile(await response.arrayBuffer()));
}
