import { basename } from 'node:path';
import type { Rolldown } from 'vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { studioCodecs, withoutNodeBranch } from './scripts/codec-plugins.ts';
import { licences, notePackages } from './scripts/licences.ts';
import { manual } from './scripts/manual.ts';
import { modelFiles, unlinkedRuntime } from './scripts/model.ts';
import { noteMainJob, offlineFiles } from './scripts/offline.ts';
import { reviewViewer } from './scripts/review-viewer.ts';
import { PAGE_POLICY } from './src/share/contentSecurityPolicy.ts';

/** Not in development, where Vite's own scripts and styles are inline. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: PAGE_POLICY } },
  ],
};

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/offline',
  filename: 'sw.ts',
  injectRegister: false,
  registerType: 'prompt',
  manifest: {
    name: 'Petsmith',
    short_name: 'Petsmith',
    description: 'A studio for animated desktop pets.',
    theme_color: '#0b7a6e',
    background_color: '#eceef1',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    ],
  },
  injectManifest: offlineFiles,
});

const everyBundle = [unlinkedRuntime, withoutNodeBranch, notePackages, noteMainJob];

const FIRST_CHUNKS: Partial<Record<string, string>> = {
  'index.html': 'firstScreen',
  'index.html,view.html': 'bothPages',
};

function pagesThatLoad(id: string, graph: Rolldown.ChunkingContext): string {
  const importers = new Set([id]);
  for (const each of importers)
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  return [...importers]
    .filter((each) => each.endsWith('.html'))
    .map((each) => basename(each))
    .sort()
    .join();
}

export default defineConfig({
  // Relative addresses, so that the built studio works from any folder of any static host.
  base: './',
  plugins: [
    react(),
    contentSecurityPolicy,
    manual,
    modelFiles,
    studioCodecs,
    reviewViewer,
    ...everyBundle,
    licences(true),
    offline,
  ],
  // The codecs find their WebAssembly beside their own modules, which pre-bundling would move.
  optimizeDeps: {
    exclude: [
      '@jsquash/webp',
      '@jsquash/png',
      '@jsquash/jpeg',
      '@jsquash/avif',
      '@discourse/gif',
      'lcms-wasm',
    ],
  },
  worker: {
    format: 'es',
    plugins: () => everyBundle,
    rolldownOptions: {
      // WebKit runs a worker's first module a second time if another imports it, so that holds nothing that others need.
      output: {
        codeSplitting: {
          groups: [{ name: 'jobs', test: (id) => !/[wW]orker\.ts$/.test(id), tags: ['$initial'] }],
        },
      },
    },
  },
  build: {
    outDir: 'dist/studio',
    target: 'es2023',
    assetsInlineLimit: 0,
    // The largest is the code page detector, which few visits load.
    chunkSizeWarningLimit: 1300,
    rolldownOptions: {
      input: ['index.html', 'view.html'],
      checks: { pluginTimings: false },
      output: {
        codeSplitting: {
          // The first screen's own modules compress better in one file than in the forty that sharing would split them into.
          groups: [
            {
              test: /(?<!node_modules.*)[\\/]src[\\/](?!editor[\\/]main)|lucide-react|es-toolkit/,
              name: (id, graph) => FIRST_CHUNKS[pagesThatLoad(id, graph)] ?? null,
              tags: ['$initial'],
              includeDependenciesRecursively: false,
            },
          ],
        },
      },
    },
  },
});
