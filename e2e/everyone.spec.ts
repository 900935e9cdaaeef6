import AxeBuilder from '@axe-core/playwright';
import type { Locator } from '@playwright/test';
import { zh } from '../src/messages/zh';
import { encodePng } from '../src/pixels/codecs';
import { shifted } from '../src/pixels/geometry';
import { boundsOf } from '../src/pixels/pixels';
import { cellArt, cellOf, STANDING } from '../test/support/art';
import { clipFiles } from '../test/support/clips';
import { sheetFile } from '../test/support/core';
import { openPackage } from '../test/support/files';
import { inLine, strip } from '../test/support/strips';
import { expect, test } from './support/fixtures';
import { Studio } from './support/studio';

const DIALOGS = [
  'My pets',
  'Share',
  'Publish',
  'Add notes',
  'Repair this pet',
  'Try in hosts',
  'Behaviour',
  'Start from an idea',
  'Draw it yourself',
  'Look dial',
  'Cuts and background',
  'Animate a still',
  'Fit the loop',
  'Swap or copy the row',
  'Keys and gestures',
];

test('axe finds nothing serious on any screen, light or dark', async ({ studio, page }) => {
  test.slow();

  const found: string[] = [];
  const audit = async (screen: string) => {
    const inDialog = await page.getByRole('dialog').isVisible();
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      const builder = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
      if (inDialog) builder.include('[role=dialog]');
      // Only the colours differ.
      if (colorScheme === 'dark') builder.withRules('color-contrast');
      const serious = (await builder.analyze()).violations.filter(
        ({ impact }) => impact === 'serious' || impact === 'critical',
      );
      found.push(
        ...serious.map(({ id, nodes }) => `${screen}, ${colorScheme}: ${id} ${nodes[0].html.slice(0, 90)}`),
      );
    }
  };
  await audit('welcome');
  await studio.drop({
    'hero.aseprite': (await clipFiles())['a.aseprite'],
    'wave.png': await encodePng(strip(inLine(4))),
    'spare.png': await encodePng(cellArt(1)),
  });
  await studio.button('Import').waitFor();
  await audit('mapping');
  await studio.button('Import').click();
  await studio.details();
  await audit('details');
  await page.keyboard.press('Escape');
  await audit('pet');
  await studio.showTab('Checks');
  await studio.button('Review one by one').click();
  await audit('workspace');
  await studio.dismissNotice();
  await studio.dropOnRow(3, { 'again.png': await encodePng(strip(inLine(4, 160))) });
  await studio.button('Take 2').waitFor();
  await studio.command('Get a prompt for this row');
  await page.getByRole('img', { name: 'Guide' }).waitFor();
  await audit('row');
  await studio.command('Compare takes');
  await studio.button('Done').waitFor();
  await audit('takes');
  await studio.button('Done').click();

  await page.getByRole('button', { name: /^Idle At rest/ }).click();
  await studio.button('All commands').click();
  await audit('palette');
  await studio.button('Close').click();
  for (const dialog of DIALOGS) {
    await studio.command(dialog);
    await page
      .getByRole('dialog')
      .filter({ hasNot: page.getByRole('menu') })
      .waitFor();
    await audit(dialog);
    await studio.button('Close').click();
  }
  await studio.command('Eraser');
  await audit('cell');
  await studio.showView('All actions');
  await studio.command('Slower');
  await audit('all actions');
  await page.setViewportSize({ width: 390, height: 844 });
  await studio.button('Open').waitFor();
  await audit('phone');
  await studio.button('Share').click();
  await studio.button('Create link').click();
  await page.goto(await studio.field('Link').inputValue());
  await studio.preview().waitFor();
  await audit('viewer');
  expect(found).toEqual([]);
});

test('the main job needs only a keyboard', async ({ studio, page }) => {
  const tabTo = async (target: Locator) => {
    for (
      let presses = 0;
      presses < 120 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
  };
  await tabTo(studio.button('Choose files'));
  await studio.choose('pip.webp', await sheetFile(1), () => page.keyboard.press('Enter'));
  await studio.ready();
  await tabTo(studio.surface());
  for (const key of ['ArrowRight', 'Alt+ArrowRight', 'Shift+ArrowUp']) await page.keyboard.press(key);
  await tabTo(studio.field('fps'));
  await page.keyboard.type('4\n');
  await page.keyboard.press('Tab');
  const { manifest, sheet } = await openPackage(
    (await studio.saved(() => page.keyboard.press('ControlOrMeta+s'))).bytes,
  );
  expect([manifest.animations.idle.fps, boundsOf(cellOf(sheet, 1))]).toEqual([4, shifted(STANDING, 0, -5)]);
});

test('with reduced motion, nothing plays until it is asked to', async ({ studio, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await studio.openOvals();
  await studio.showAction('Waving');
  expect(await studio.cellsPlayed(600, 150)).toEqual([24, 24, 24, 24]);
  await studio.button('Play or pause').click();
  await page.waitForSelector('[data-cell="26"]');
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true });

  test('a finger selects and moves a frame, and everything fits', async ({ studio, page, context }) => {
    await studio.openOvals();
    const [from, to] = [await studio.pointOf(9), await studio.pointOf(9, { x: 126, y: 104 })];
    await page.touchscreen.tap(from.x, from.y);
    const devTools = await context.newCDPSession(page);
    for (const [type, touchPoints] of [
      ['touchStart', [from]],
      ['touchMove', [{ ...to, x: to.x + 20 }]],
      ['touchMove', [to]],
      ['touchEnd', []],
    ] as const) {
      await devTools.send('Input.dispatchTouchEvent', { type, touchPoints: [...touchPoints] });
    }
    await expect(studio.preview()).toBeInViewport({ ratio: 1 });
    await expect(studio.button('Download')).toBeInViewport({ ratio: 1 });
    expect(boundsOf(cellOf((await studio.download()).sheet, 9))?.x).toBeCloseTo(STANDING.x + 30, -0.7);
  });
});

test('it follows a Chinese browser, takes an input method, and can be switched', async ({
  browser,
  address,
}) => {
  const page = await browser.newPage({ locale: 'zh-CN' });
  const studio = new Studio(page);
  await page.goto(address);
  await page
    .getByLabel(zh['import.filesInput'], { exact: true })
    .setInputFiles({ name: 'idle.png', mimeType: '', buffer: Buffer.from(await encodePng(cellArt(1))) });
  await page.getByRole('tab', { name: zh['side.checks'] }).click();
  await expect(page.getByRole('list', { name: zh['checks.findings'] })).toContainText('挥手');
  await page.getByRole('tab', { name: zh['side.inspector'] }).click();
  await studio.field(zh['details.displayName']).fill('');
  const devTools = await page.context().newCDPSession(page);
  for (const text of ['m', 'mi', 'mi f', 'mi fen'])
    await devTools.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await devTools.send('Input.insertText', { text: '米粉' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('米粉');

  await studio.button(zh['command.share']).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('挥手');
  await studio.button(zh['share.create']).click();
  const link = await studio.field(zh['share.link']).inputValue();
  await page.keyboard.press('Escape');
  await studio.button('Switch to English').click();
  await expect(studio.button('Download')).toBeVisible();
  await page.goto(link);
  await studio.button('切换到中文').click();
  await expect(studio.button(zh['viewer.download'])).toBeVisible();
});

test('focus goes where a command leads, and the inspector shows what it now acts on', async ({
  studio,
  page,
}) => {
  await studio.openOvals();
  await studio.clickCell(9);
  await studio.command('Rename');
  await expect(studio.field('Name')).toBeFocused();
  await page.keyboard.type('Basil');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Basil');

  await page.locator('summary', { hasText: 'pet.json' }).click();
  await page.getByRole('tabpanel', { name: 'Inspector' }).evaluate((panel) => panel.scrollTo(0, 500));
  await studio.clickCell(9);
  await expect(page.locator('.trail h2')).toBeInViewport();

  const fold = studio.button('Fold or unfold the preview and inspector');
  await fold.press('Enter');
  await expect(studio.preview()).toBeHidden();
  await expect(fold).toBeFocused();
  await studio.button('切换到中文').press('Enter');
  await expect(studio.button('Switch to English')).toBeFocused();
});
