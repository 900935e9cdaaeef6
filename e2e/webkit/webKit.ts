// WebKitGTK, driven through its own WebDriver. It has no headless mode, so `npm run test:webkit` gives it a screen.
import { Builder, By, until, type WebDriver } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const PATIENCE_MS = 60_000;

class WebKitStudio {
  constructor(readonly driver: WebDriver) {}

  find = (selector: string) => this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);

  button = (name: string) =>
    this.driver.wait(
      until.elementLocated(
        By.xpath(`//button[not(@disabled)][normalize-space()="${name}" or @aria-label="${name}"]`),
      ),
      PATIENCE_MS,
    );

  waitFor = (text: string) =>
    this.driver.wait(until.elementLocated(By.xpath(`//*[contains(text(), "${text}")]`)), PATIENCE_MS);

  async open(path: string) {
    await (await this.find('input[aria-label="Import files"]')).sendKeys(path);
  }

  /** The driver has no way to a download, so the file is caught as it is offered. */
  async download(button = 'Download'): Promise<Buffer> {
    const pressed = await this.button(button);
    await this.driver.executeScript(`window.offered = new Promise((done) => {
      HTMLAnchorElement.prototype.click = () => {};
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => (blob.type === 'application/zip' && done(blob), create(blob));
    })`);
    await pressed.click();
    const address: string = await this.driver.executeAsyncScript(`const [done] = arguments;
      const reader = Object.assign(new FileReader(), { onload: () => done(reader.result) });
      offered.then((blob) => reader.readAsDataURL(blob));`);
    return Buffer.from(address.split(',')[1], 'base64');
  }
}

export async function inWebKit(work: (studio: WebKitStudio) => Promise<void>) {
  const port = await findFreePort();
  const service = new DriverService('WebKitWebDriver', { port, args: [`--port=${port}`], loopback: true });
  try {
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: 'MiniBrowser', timeouts: { script: PATIENCE_MS } })
      .build();
    try {
      await driver.manage().window().setRect({ width: 1280, height: 800 });
      await work(new WebKitStudio(driver));
    } finally {
      await driver.quit();
    }
  } finally {
    await service.kill();
  }
}
