import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the built studio works from any folder of any static host.
  base: './',
  plugins: [react()],
  // The codecs find their WebAssembly beside their own modules, which pre-bundling would move.
  optimizeDeps: { exclude: ['@jsquash/webp', '@jsquash/png', '@jsquash/jpeg'] },
  worker: { format: 'es' },
  build: { outDir: 'dist/studio', target: 'es2023', assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
});
