import { startChromium } from './chromium.js';
import { startFirefox } from './firefox.js';
import { startWebKit } from './webkit.js';

const DRIVERS = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit };

/**
 * Gives the test runner a browser through a driver, which has `abilities`, `open(url)`, `url()`, `close()` and a
 * method for each command that its browser can carry out.
 */
export class Launcher {
  type = 'driver';
  #sessionId;

  constructor(name) {
    this.name = name;
  }

  async startSession(sessionId, url) {
    this.driver ??= await DRIVERS[this.name]();
    this.#sessionId = sessionId;
    await this.driver.open(url);
  }

  isActive(sessionId) {
    return sessionId === this.#sessionId;
  }

  getBrowserUrl() {
    return this.driver?.url();
  }

  async stopSession() {
    this.#sessionId = undefined;
    // A browser that crashed or hangs is replaced, so that it fails one file and not all that follow.
    if (this.driver.isSpent?.()) await this.stop();
    else await this.driver.open('about:blank').catch(() => this.stop());
    return {};
  }

  async stop() {
    const { driver } = this;
    this.driver = undefined;
    await driver?.close();
  }
}
