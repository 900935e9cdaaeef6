import { chmod, readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { defineConfig } from 'vite';
import { nodeCodecs } from './scripts/codec-plugins.ts';
import { licences, notePackages } from './scripts/licences.ts';
import { reviewViewer } from './scripts/review-viewer.ts';

const LIBRARY = 'src/library/index.ts';

/** Each takes in all that it imports. Node needs about 3 ms for a module, and left alone these would be over 100. */
const CHUNKS = [
  { name: 'jobs', test: /(jobs[\\/](serveJobs|jobs)|readers[\\/]png)\.ts$|comlink/, priority: 2 },
  { name: 'core', test: /src[\\/]cli[\\/]commands[\\/]build\.ts$/, priority: 1 },
];

async function finishPackage(): Promise<void> {
  await chmod('dist/cli/main.js', 0o755);
  await writeFile(
    'dist/cli/library.d.ts',
    ts.transpileDeclaration(await readFile(LIBRARY, 'utf8'), {}).outputText,
  );
  const { petJsonSchema, targetIds } = (await import(pathToFileURL('dist/cli/library.js').href)) as {
    petJsonSchema: unknown;
    targetIds: string[];
  };
  await writeFile('dist/cli/ids.d.ts', `export type TargetId = '${targetIds.join("' | '")}';\n`);
  await writeFile('dist/pet.schema.json', `${JSON.stringify(petJsonSchema, null, 2)}\n`);
}

export default defineConfig({
  publicDir: false,
  plugins: [
    nodeCodecs,
    reviewViewer,
    notePackages,
    licences(false),
    { name: 'finish-package', writeBundle: finishPackage },
  ],
  // The package then has no dependencies to install, and one bundle starts faster than hundreds of modules.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    emitAssets: true,
    outDir: 'dist/cli',
    target: 'node20',
    // Smaller to install, and quicker for each thread to parse.
    minify: true,
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', worker: 'src/cli/worker.ts', library: LIBRARY },
      output: { chunkFileNames: '[name]-[hash].js', codeSplitting: { groups: CHUNKS } },
      checks: { pluginTimings: false },
    },
  },
});
