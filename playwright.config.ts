import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser';

/** What `npm test` has time for. */
const MAIN_JOB = ['mainJob', 'editing', 'strips', 'rows', 'repair', 'hosts', 'released'].map(
  (name) => `${name}.spec.ts`,
);
const OTHER_SUITES = ['samples/**', 'firefox/**', 'webkit/**'];

export default defineConfig({
  outputDir: 'test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-GB',
    // Caching the whole studio in every test's new profile would only slow them.
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
  },
  projects: [
    { name: 'studio', testDir: 'e2e', testMatch: MAIN_JOB, testIgnore: OTHER_SUITES },
    { name: 'further', testDir: 'e2e', testIgnore: [...MAIN_JOB, ...OTHER_SUITES] },
    { name: 'firefox', testDir: 'e2e/firefox' },
    { name: 'webkit', testDir: 'e2e/webkit', workers: 1 },
    { name: 'samples', testDir: 'e2e/samples' },
  ],
});
