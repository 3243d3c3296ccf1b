import { testChromiumOptions } from '../../../build/launch/launch-browser.js';
import { puppeteerLauncher } from './puppeteer-launcher.js';

const BUTTON_BITS = { left: 1, right: 2, middle: 4 };
const MODIFIER_BITS = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };

const bitsOf = (held, bits) => [...held].reduce((sum, name) => sum | (bits[name] ?? 0), 0);

/** Input through the DevTools protocol. */
class Input {
  #place = { x: 0, y: 0 };
  #buttons = new Set();
  #keys = new Set();
  #fingers = new Map();

  constructor(cdp) {
    this.cdp = cdp;
  }

  #send(method, event) {
    return this.cdp.send(`Input.${method}`, { modifiers: bitsOf(this.#keys, MODIFIER_BITS), ...event });
  }

  mouse({ type, x, y, button, clickCount = 1, pointerType = 'mouse' }) {
    if (type === 'move') this.#place = { x, y };
    else this.#buttons[type === 'down' ? 'add' : 'delete'](button);
    return this.#send('dispatchMouseEvent', {
      type: { move: 'mouseMoved', down: 'mousePressed', up: 'mouseReleased' }[type],
      ...this.#place,
      button: button ?? [...this.#buttons][0] ?? 'none',
      buttons: bitsOf(this.#buttons, BUTTON_BITS),
      clickCount: type === 'move' ? 0 : clickCount,
      pointerType,
    });
  }

  wheel({ x, y, deltaX, deltaY }) {
    return this.#send('dispatchMouseEvent', { type: 'mouseWheel', x, y, deltaX, deltaY });
  }

  touch({ type, finger, x, y }) {
    const point = type === 'up' ? this.#fingers.get(finger) : { id: finger, x, y };
    if (type === 'cancel') this.#fingers.clear();
    else if (type === 'up') this.#fingers.delete(finger);
    else this.#fingers.set(finger, point);
    return this.#send('dispatchTouchEvent', {
      type: { down: 'touchStart', move: 'touchMove', up: 'touchEnd', cancel: 'touchCancel' }[type],
      touchPoints: type === 'up' ? [point] : [...this.#fingers.values()],
    });
  }

  key({ type, key, code, keyCode, repeat }) {
    this.#keys[type === 'down' ? 'add' : 'delete'](key);
    const isShortcut = bitsOf(this.#keys, MODIFIER_BITS) & ~MODIFIER_BITS.Shift;
    const character = key === 'Enter' ? '\r' : key;
    const text = type === 'down' && character.length === 1 && !isShortcut ? character : undefined;
    return this.#send('dispatchKeyEvent', {
      type: type === 'up' ? 'keyUp' : text ? 'keyDown' : 'rawKeyDown',
      key,
      code,
      text,
      windowsVirtualKeyCode: keyCode,
      autoRepeat: repeat,
    });
  }

  pause({ ms }) {
    return new Promise((resolve) => setTimeout(resolve, ms));
  }
}

async function drive(page) {
  await page.emulateFocusedPage(true);
  const cdp = await page.createCDPSession();
  const input = new Input(cdp);
  return {
    abilities: [
      ...['keyLayouts', 'keyRepeat', 'otherButtons', 'pen', 'touch', 'touchCancel', 'touchScroll'],
      ...['media', 'timeZone', 'pixelRatio', 'gc', 'gcWhileAnimated', 'cdp'],
    ],
    async input(steps) {
      for (const step of steps) await input[step.device](step);
    },
    viewport: ({ width, height, pixelRatio }) =>
      cdp.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: pixelRatio, mobile: false }),
    media: ({ reducedMotion, forcedColors, colorScheme }) =>
      cdp.send('Emulation.setEmulatedMedia', {
        features: [
          { name: 'prefers-reduced-motion', value: reducedMotion ? 'reduce' : 'no-preference' },
          { name: 'forced-colors', value: forcedColors ? 'active' : 'none' },
          { name: 'prefers-color-scheme', value: colorScheme ?? 'light' },
        ],
      }),
    timeZone: ({ zone }) => cdp.send('Emulation.setTimezoneOverride', { timezoneId: zone ?? '' }),
    gc: () => cdp.send('HeapProfiler.collectGarbage'),
    screenshot: async () => (await cdp.send('Page.captureScreenshot', { optimizeForSpeed: true })).data,
    cdp: ({ method, params }) => cdp.send(method, params),
  };
}

export function chromium() {
  // Files that run side by side need a localStorage each, and so a context. The next file gets it with its cache warm.
  const spareContexts = [];
  const launcher = puppeteerLauncher({
    launchOptions: { ...testChromiumOptions(), pipe: true },
    openTab: async (browser) => (spareContexts.pop() ?? (await browser.createBrowserContext())).newPage(),
    drive,
  });
  // The launcher would use the tab again, but after a pinch a tab's next page gets no pointer events from a finger.
  launcher.stopSession = async (sessionId) => {
    const page = launcher.getPage(sessionId);
    await page.close();
    spareContexts.push(page.browserContext());
    return {};
  };
  return launcher;
}
