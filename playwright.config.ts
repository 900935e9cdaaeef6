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
  use: { viewport: { width: 1280, height: 720 }, locale: 'en-GB', launchOptions: launchOptions() },
  projects: [
    { name: 'studio', testDir: 'e2e', testIgnore: 'samples/**' },
    { name: 'samples', testDir: 'e2e/samples' },
  ],
});
