import type { Plugin } from 'vite';
import type { VitePWAOptions } from 'vite-plugin-pwa';

/** The parts, loaded on demand, that take strips to a zip. With all that they import, they are stored first. */
const MAIN_JOB = [
  'src/editor/shell/Workspace.tsx',
  'src/editor/shell/PetBar.tsx',
  'src/editor/model/verbs/receiveDrop.ts',
  'src/editor/shell/CutPoses.tsx',
  'src/editor/model/verbs/receiveNotes.ts',
  'src/atlas/storeDrawn.ts',
  'src/core/findings.ts',
  'src/arrange/placeGroups.ts',
  'src/core/fixTools.ts',
  'src/hosts/targets/portable.ts',
  'src/editor/parts/InstallSteps.tsx',
  'src/atlas/storedProject.ts',
  'src/migrations/index.ts',
  'src/import/unzip.ts',
  'src/import/readers/png.ts',
  'src/import/readers/webp.ts',
  'src/pixels/colourProfile.ts',
  'src/pixels/iccConversion.ts',
  'src/messages/zh/index.ts',
  'workbox-window/',
  'wasm-feature-detect/',
  '@jsquash/png/',
  '@jsquash/jpeg/',
  '@jsquash/webp/',
];

const isOfMainJob = (id: string | null): boolean => MAIN_JOB.some((part) => id?.includes(part));

const firstFiles = new Set(['index.html', 'browser-check.js', 'icon.svg', 'icon-512.png']);

export const noteMainJob: Plugin = {
  name: 'note-main-job',
  generateBundle(_, bundle) {
    const add = (name: string): void => {
      const file = Object.hasOwn(bundle, name) ? bundle[name] : undefined;
      if (file?.type !== 'chunk') return void firstFiles.add(name);
      const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
      firstFiles.add(name);
      for (const part of [...file.imports, ...importedCss, ...importedAssets])
        if (!firstFiles.has(part)) add(part);
    };
    for (const file of Object.values(bundle))
      if (
        file.type === 'chunk' &&
        (file.isEntry || [file.facadeModuleId, ...file.moduleIds].some(isOfMainJob))
      )
        add(file.fileName);
  },
};

export const offlineFiles: VitePWAOptions['injectManifest'] = {
  globPatterns: ['**/*.{html,js,css,wasm,woff2,svg,png,webp,json,txt}'],
  // The model is kept once it has been needed.
  globIgnores: ['model/**'],
  manifestTransforms: [
    (files) => ({
      manifest: files.map((file) => (firstFiles.has(file.url) ? file : { ...file, isLater: true })),
    }),
  ],
  rollupFormat: 'iife',
};
