import { expect, test as base } from '@playwright/test';
import { loadCodecsFromPackages } from '../../scripts/codecs';
import { decodeImage } from '../../src/pixels/codecs';
import { removeScratchFolders, serveStudio } from '../../test/support/cli';
import { SAMPLE_FILES } from '../../test/support/ruleExamples';
import { Studio } from './studio';

export const test = base.extend<
  { studio: Studio; closeOtherProfiles: undefined; fit: 'whole' | 'width' },
  { address: string }
>({
  address: [
    async ({ browserName }, use) => {
      expect(browserName).toBe('chromium');
      loadCodecsFromPackages();
      const server = await serveStudio();
      await use(server.address);
      await server.stop();
      removeScratchFolders();
    },
    { scope: 'worker', auto: true },
  ],
  // Playwright closes only the test's own profile. A visitor's pet would play on, and slow every later test.
  closeOtherProfiles: [
    async ({ browser, context }, use) => {
      await use(undefined);
      const others = browser.contexts().filter((profile) => profile !== context);
      await Promise.all(others.map((profile) => profile.close()));
    },
    { auto: true },
  ],
  // As an artist who has chosen to see every cell at once.
  fit: ['whole', { option: true }],
  studio: async ({ page, address, fit }, use) => {
    await page
      .context()
      .addInitScript(`if (location.host) localStorage['petsmith.screen'] ??= '{"fit":"${fit}"}'`);
    const errors: string[] = [];
    page.on('pageerror', (error) => !error.message.includes('on purpose') && errors.push(error.message));
    page.on('console', (line) => /Content.Security.Policy/i.test(line.text()) && errors.push(line.text()));
    await page.goto(address);
    await expect(page.getByRole('heading', { name: 'Drop your pet here' })).toBeVisible();
    await use(new Studio(page));
    expect(errors).toEqual([]);
  },
});

export const CINDER = SAMPLE_FILES;

export const cinderSheet = () => decodeImage(new Uint8Array(CINDER['spritesheet.webp']), 'Cinder');

export { expect };
