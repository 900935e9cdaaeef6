// Runs a script through Vite, for those that import fonts and other assets.
import { resolve } from 'node:path';
import { runnerImport } from 'vite';

await runnerImport(resolve(process.argv[2]), {
  resolve: { alias: { 'opentype.js': 'opentype.js/dist/opentype.mjs' } },
  environments: { inline: { resolve: { noExternal: ['@fontsource/inter'] } } },
});
