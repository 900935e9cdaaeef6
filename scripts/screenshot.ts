// Films the README's picture in the built studio. It needs `ffmpeg`.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { Studio } from '../e2e/support/studio';
import { removeScratchFolders, scratchFolder, serveStudio } from '../test/support/cli';
import { launchOptions } from './browser';

const [FPS, SCENE_SECONDS] = [8, 2.5];
/** For the workers, which keep their own time. */
const SETTLE_MS = 5000;
const AS_GIF = 'split[a][b];[a]palettegen[palette];[b][palette]paletteuse=dither=none:diff_mode=rectangle';

const [server, browser, frames] = [
  await serveStudio(),
  await chromium.launch(launchOptions()),
  scratchFolder(),
];
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const studio = new Studio(page);
  let count = 0;
  async function film(): Promise<void> {
    await page.waitForTimeout(SETTLE_MS);
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
    for (let step = 0; step < FPS * SCENE_SECONDS; step++) {
      await page.clock.runFor(1000 / FPS);
      await page.screenshot({ path: join(frames, `${count++}.png`) });
    }
    await page.clock.resume();
  }

  await page.clock.install();
  await page.goto(server.address);
  await studio.openSample();
  await studio.dismissNotice();
  await studio.showView('All actions');
  await studio.showAction('Waving');
  await film();
  await studio.inspectPet('Things to wear');
  await studio.button('Top hat').click();
  await page
    .getByRole('status')
    .filter({ hasText: /unsure|in doubt/ })
    .waitFor();
  await studio.showView('All actions');
  await studio.showAction('Waving');
  await film();
  const input = ['-framerate', String(FPS), '-i', join(frames, '%d.png')];
  execFileSync('ffmpeg', ['-y', '-v', 'error', ...input, '-vf', AS_GIF, 'docs/images/studio.gif']);
} finally {
  await Promise.all([browser.close(), server.stop()]);
  removeScratchFolders();
}
