import { defineConfig } from 'vitest/config';

// Files share a worker, and so its loaded modules and warm codecs.
const shared = {
  isolate: false,
  setupFiles: ['test/support/setup.ts'],
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: { ...shared, name: 'unit', include: ['src/**/*.test.ts', 'test/{cli,fuzz,server}/*.test.ts'] },
      },
      { test: { ...shared, name: 'bucket', include: ['test/bucket/*.test.ts'] } },
      { test: { ...shared, name: 'installed', include: ['test/installed/*.test.ts'] } },
      // These need real artists' files, which are not ours to ship: see docs/testing.md.
      { test: { ...shared, name: 'samples', include: ['test/samples/*.test.ts'] } },
    ],
  },
});
