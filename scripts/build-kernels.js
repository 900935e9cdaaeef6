// Compiles kernels/ to one WebAssembly module, unless that is up to date.
import { readdirSync, statSync } from 'node:fs';

const OUT = 'src/pixels/kernels.wasm';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = ['scripts/build-kernels.js', ...readdirSync('kernels').map((name) => `kernels/${name}`)];

if (sources.some((path) => changedAt(path) > changedAt(OUT))) {
  const { main } = await import('assemblyscript/asc');
  // Warning 112 is about vectors that cross to JavaScript, and none does.
  const options = '-O3 --runtime stub --enable simd --noAssert --initialMemory 1 --disableWarning 112'.split(
    ' ',
  );
  const { error } = await main(['kernels/index.ts', '--outFile', OUT, ...options], {
    stderr: process.stderr,
  });
  if (error) throw error;
}
