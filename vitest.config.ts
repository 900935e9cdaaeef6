import { defineConfig } from 'vitest/config';

// Files share a worker, and so its loaded modules and warm codecs.
const shared = {
  isolate: false,
  setupFiles: ['test/support/setup.ts'],
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

/** These take whole pets from end to end, or need a build. */
const SLOW = [
  'src/{core,library,migrations}/**',
  '**/{cutout,reduction,outcomes,finishedPets,limits,rules,templates,wardrobe}.test.ts',
];
/** What `npm test` has no time for. */
const FURTHER = ['test/cli/!(commands).test.ts', 'src/**/{verdicts,wardrobe,outfits,kit}.test.ts'];

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { ...shared, name: 'quick', include: ['src/**/*.test.ts'], exclude: SLOW } },
      {
        test: {
          ...shared,
          name: 'unit',
          include: ['src/**/*.test.ts', 'test/{cli,fuzz,server}/*.test.ts'],
          exclude: FURTHER,
        },
      },
      { test: { ...shared, name: 'further', include: FURTHER } },
      { test: { ...shared, name: 'bucket', include: ['test/bucket/*.test.ts'] } },
      { test: { ...shared, name: 'installed', include: ['test/installed/*.test.ts'] } },
      // These need real artists' files, which are not ours to ship: see docs/testing.md.
      { test: { ...shared, name: 'samples', include: ['test/samples/*.test.ts'] } },
    ],
  },
});
