import { startChromium } from './chromium.js';
import { startFirefox } from './firefox.js';
import { startWebKit } from './webkit.js';

const DRIVERS = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit };

/**
 * Gives the test runner browsers through drivers. A driver has `abilities`, `open(url)`, `url()`, `reset()`,
 * `close()` and a method for each command that its browser can carry out. Files that run side by side get a browser
 * each, since a browser has one mouse, one focus and one localStorage.
 */
export class Launcher {
  type = 'driver';
  #idle = [];
  #bySession = new Map();

  constructor(name) {
    this.name = name;
  }

  driverOf(sessionId) {
    return this.#bySession.get(sessionId);
  }

  async startSession(sessionId, url) {
    const driver = this.#idle.pop() ?? (await DRIVERS[this.name]());
    this.#bySession.set(sessionId, driver);
    await driver.open(url);
  }

  isActive(sessionId) {
    return this.#bySession.has(sessionId);
  }

  getBrowserUrl(sessionId) {
    return this.driverOf(sessionId)?.url();
  }

  async stopSession(sessionId) {
    const driver = this.driverOf(sessionId);
    this.#bySession.delete(sessionId);
    try {
      await driver.reset();
      this.#idle.push(driver);
    } catch {
      // A browser that crashed or hangs is replaced, so that it fails one file and not all that follow.
      await driver.close();
    }
    return {};
  }

  async stop() {
    const drivers = [...this.#idle.splice(0), ...this.#bySession.values()];
    this.#bySession.clear();
    await Promise.all(drivers.map((driver) => driver.close()));
  }
}
