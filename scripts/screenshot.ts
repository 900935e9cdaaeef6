// Retakes the README's picture from the built studio.
import { chromium } from 'playwright';
import { Studio } from '../e2e/support/studio';
import { serveStudio } from '../test/support/cli';
import { launchOptions } from './browser';

const [server, browser] = await Promise.all([serveStudio(), chromium.launch(launchOptions())]);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 });
  const studio = new Studio(page);
  await page.goto(server.address);
  await studio.openSample();
  await studio.dismissNotice();
  await studio.showView('All actions');
  await studio.showAction('Waving');
  await page.waitForSelector('.preview [data-cell="25"]');
  await page.screenshot({ path: 'docs/images/studio.png' });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
