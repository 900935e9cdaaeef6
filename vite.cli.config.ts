import { chmod } from 'node:fs/promises';
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  plugins: [{ name: 'executable', writeBundle: () => chmod('dist/cli/main.js', 0o755) }],
  // One bundle starts faster than hundreds of modules. The codecs stay beside their WebAssembly.
  ssr: { noExternal: true, external: ['@jsquash/webp', '@jsquash/png', '@jsquash/jpeg', '@jsquash/avif'] },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
