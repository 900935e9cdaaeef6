import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { CELL, cellRect, COLUMNS, type Layout } from '../../src/atlas/grid';
import type { Point, Rect } from '../../src/pixels/pixels';
import { MANIFEST, sheetFile } from '../../test/support/core';
import { bytesFor, openPackage, type Files } from '../../test/support/files';

const MIDDLE = { x: CELL.width / 2, y: CELL.height / 2 };

/** Drives the studio as an artist does: by pointer, keys and labels. */
export class Studio {
  constructor(readonly page: Page) {
    // Playwright starts to catch file pickers a moment after the first listener, and a key can be quicker.
    page.on('filechooser', () => undefined);
  }

  button = (name: string) => this.page.getByRole('button', { name, exact: true });
  field = (name: string) => this.page.getByRole('textbox', { name, exact: true });
  preview = () => this.page.getByRole('region', { name: 'Preview' });
  surface = () => this.page.getByRole('application', { name: 'Cells' });
  steps = () => this.page.getByRole('listbox', { name: 'Frame list' }).getByRole('option');
  trayFrames = () => this.page.getByRole('listbox', { name: 'Frames in the tray' }).getByRole('option');
  selection = () => this.page.locator('[data-selected-cells]');

  async openSample() {
    await this.button('Try it with Cinder').click();
    await this.ready();
  }

  /** A pet whose frames are ovals, each marked with its cell's index. */
  async openOvals(layout: Layout = 1) {
    await this.drop({ 'pet.json': MANIFEST, 'spritesheet.webp': await sheetFile(layout) });
    await this.ready();
    if (layout === 2) await this.dismissNotice();
  }

  async boxOf(locator: Locator): Promise<Rect> {
    const box = await locator.boundingBox();
    if (!box) throw new Error(`${String(locator)} is not on screen`);
    return box;
  }

  async ready() {
    await expect(this.surface().locator('canvas').first()).toBeVisible({ timeout: 60_000 });
  }

  /** `at` is a point of the page. Without one, the files land on no row. */
  async drop(files: Files, how: 'drop' | 'dragover' | 'paste' = 'drop', at: Point = { x: 0, y: 0 }) {
    const encoded = Object.entries(files).map(([name, contents]) => [
      name,
      Buffer.from(bytesFor(contents)).toString('base64'),
    ]);
    await this.page.evaluate(
      ([list, type, { x, y }]) => {
        const transfer = new DataTransfer();
        for (const [name, base64] of list) {
          transfer.items.add(
            new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name),
          );
        }
        const init = { bubbles: true, cancelable: true, dataTransfer: transfer, clipboardData: transfer };
        document.body.dispatchEvent(
          type === 'paste'
            ? new ClipboardEvent(type, init)
            : new DragEvent(type, { ...init, clientX: x, clientY: y }),
        );
      },
      [encoded, how, at] as const,
    );
  }

  /** Keeps a file from being read, so that its import stays under way until the returned function is called. */
  async holdBack(fileName: string) {
    const letThrough = await this.page.evaluateHandle((name) => {
      const { promise, resolve } = Promise.withResolvers();
      File.prototype.arrayBuffer = async function () {
        if (this.name === name) await promise;
        return Blob.prototype.arrayBuffer.call(this);
      };
      return resolve;
    }, fileName);
    return () => letThrough.evaluate((resolve) => resolve(null));
  }

  async dropOnRow(row: number, files: Files) {
    await this.drop(files, 'drop', await this.pointOf(row * COLUMNS));
  }

  /** All that the last import reported, one click behind its line. */
  async details() {
    await this.button('Details').click();
    return this.page.getByRole('dialog', { name: 'Details' });
  }

  async expectNote(text: string | RegExp) {
    await expect((await this.details()).getByText(text)).toBeVisible();
    await this.page.keyboard.press('Escape');
  }

  async showTab(name: 'Inspector' | 'Checks') {
    await this.page.getByRole('tab', { name }).click();
  }

  /** Shows the pet in the inspector, with these folds open. */
  async inspectPet(...folds: string[]) {
    await this.command('Rename');
    const name = this.page.locator('main [name=displayName]');
    await expect(name).toBeFocused();
    await name.blur();
    for (const hasText of folds)
      await this.page.locator('details:not([open]) > summary', { hasText }).click();
  }

  async pickFolder(folder: string) {
    await this.page.getByLabel('Import a folder').setInputFiles(folder);
    await this.ready();
  }

  async openPet(name: string) {
    await this.button('Pet menu').click();
    await this.page.getByRole('menuitem', { name }).click();
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText(name);
  }

  async publish() {
    await this.button('More ways to save').click();
    await this.page.getByRole('menuitem', { name: 'Publish' }).click();
  }

  async showView(name: 'Sheet' | 'All actions' | 'Frame') {
    await this.page.getByRole('tab', { name, exact: true }).click();
  }

  /** Runs a command from the palette. */
  async command(name: string) {
    await this.button('All commands').click();
    await this.field('Search').fill(name);
    await this.page.getByRole('menuitem', { name }).click();
  }

  /** Answers the file picker that `open` brings up. */
  async choose(name: string, bytes: Uint8Array, open: () => Promise<void>) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), open()]);
    await chooser.setFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
  }

  async dismissNotice() {
    await this.button('Dismiss').click();
  }

  /** Where a point of a cell is on the page. */
  async pointOf(cell: number, within: Point = MIDDLE): Promise<Point> {
    const [x, y, zoom] = String(await this.surface().getAttribute('data-camera'))
      .split(',')
      .map(Number);
    const box = (await this.surface().boundingBox()) ?? { x: 0, y: 0 };
    return {
      x: box.x + x + (cellRect(cell).x + within.x) * zoom,
      y: box.y + y + (cellRect(cell).y + within.y) * zoom,
    };
  }

  async clickCell(cell: number, { within = MIDDLE as Point, clickCount = 1 } = {}) {
    const { x, y } = await this.pointOf(cell, within);
    await this.page.mouse.click(x, y, { clickCount });
  }

  async cursorAt({ x, y }: Point) {
    await this.page.mouse.move(x, y);
    return this.surface().evaluate((surface) => getComputedStyle(surface).cursor);
  }

  async press(at: Point) {
    await this.page.mouse.move(at.x, at.y);
    await this.page.mouse.down();
  }

  async drag(from: Point, to: Point) {
    await this.press(from);
    await this.page.mouse.move(to.x, to.y, { steps: 6 });
    await this.page.mouse.up();
  }

  async type(name: string, text: string) {
    await this.field(name).fill(text);
    await this.field(name).press('Enter');
  }

  async showAction(name: string) {
    await this.preview().getByRole('combobox', { name: 'Action' }).selectOption({ label: name });
  }

  async reload() {
    await expect(this.page.getByText('Saved', { exact: true })).toBeVisible();
    await this.page.reload();
    await this.ready();
  }

  /** The file that `act` makes the browser save. */
  async saved(act: () => Promise<void>) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return { fileName: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  async download(button = 'Download') {
    const file = await this.saved(() => this.button(button).click());
    return { ...file, ...(await openPackage(file.bytes)) };
  }

  /** For test art that a rule takes exception to, such as a plain rectangle. */
  async downloadDespiteErrors() {
    const file = await this.saved(async () => {
      await this.button('Download').click();
      await this.button('Download anyway')
        .or(this.page.getByText(/^Saved .*zip/))
        .click();
    });
    return { ...file, ...(await openPackage(file.bytes)) };
  }

  /** The cells that the preview shows over `durationMs` of a clock that the test controls. */
  async cellsPlayed(durationMs: number, everyMs: number): Promise<number[]> {
    const cells: number[] = [];
    for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += everyMs) {
      await this.page.clock.runFor(everyMs);
      cells.push(Number(await this.preview().locator('[data-cell]').getAttribute('data-cell')));
    }
    return cells;
  }
}
