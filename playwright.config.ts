import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser';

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
    { name: 'studio', testDir: 'e2e', testIgnore: ['samples/**', 'firefox/**'] },
    { name: 'firefox', testDir: 'e2e/firefox' },
    { name: 'samples', testDir: 'e2e/samples' },
  ],
});
