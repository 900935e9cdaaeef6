import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { manual } from './scripts/manual.ts';
import { PAGE_POLICY } from './src/share/contentSecurityPolicy.ts';

/** Not in development, where Vite's own scripts and styles are inline. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: PAGE_POLICY } },
  ],
};

export default defineConfig({
  // Relative addresses, so that the built studio works from any folder of any static host.
  base: './',
  plugins: [react(), contentSecurityPolicy, manual],
  // The codecs find their WebAssembly beside their own modules, which pre-bundling would move.
  optimizeDeps: { exclude: ['@jsquash/webp', '@jsquash/png', '@jsquash/jpeg', '@jsquash/avif'] },
  worker: { format: 'es' },
  build: {
    outDir: 'dist/studio',
    target: 'es2023',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    rolldownOptions: { input: ['index.html', 'view.html'] },
  },
});
