import { growViewport } from './environment.js';
import { afterTest, command } from './session.js';

export const SCRIPT = '/dist/spider-solitaire.js';

/** Serves a text from this origin, and from `otherOrigin()`. Returns its path. */
export const serve = (text, { name = 'script.js', type = 'text/javascript', headers } = {}) =>
  command('serve', { name, text, headers: { 'content-type': type, 'access-control-allow-origin': '*', ...headers } });

/** A second origin that serves the same files, such as "http://127.0.0.1:40123". */
export const otherOrigin = () => command('otherOrigin');

let topLayer = 0;

/**
 * A page in a frame. Frames lie on top of each other at the window's corner, so all share its coordinates.
 * A frame is transparent until `show()`: it is laid out, animated and takes input as ever, but the browser is spared
 * drawing pixels that no test reads, which is slow without a GPU.
 */
class HostPage {
  warnings = [];
  /** From `console.error`, uncaught exceptions and unhandled rejections. */
  errors = [];
  /** Of the content security policy. */
  violations = [];
  frame = document.createElement('iframe');

  constructor() {
    this.frame.style.cssText = 'position: fixed; top: 0; left: 0; border: 0; background: white; opacity: 0';
    this.frame.report = (kind, text) => this[kind]?.push(text);
    addEventListener('message', this.#onMessage);
  }

  #onMessage = ({ source, data }) => source === this.window && this.frame.report(data?.kind, data?.text);

  get window() {
    return this.frame.contentWindow;
  }

  get document() {
    return this.window.document;
  }

  /** The first game in the page as it is now: read it again after a reload. */
  get game() {
    return this.document.querySelector('spider-solitaire');
  }

  get games() {
    return [...this.document.querySelectorAll('spider-solitaire')];
  }

  /** Puts this page where the pointer reaches it, as choosing a tab does. */
  bringToFront() {
    this.frame.style.zIndex = ++topLayer;
  }

  show() {
    this.frame.style.opacity = '1';
  }

  async resize(width, height) {
    await growViewport(width, height);
    Object.assign(this.frame, { width, height });
    // Resize observers run after the first frame's callbacks.
    for (let frames = this.frame.isConnected ? 2 : 0; frames; frames--) await new Promise(requestAnimationFrame);
  }

  /** Goes to a path from `servePage`, and waits for the page to load and its games to be dealt. */
  goTo(path) {
    return this.#load(() => {
      this.frame.src = path;
      if (!this.frame.isConnected) document.body.append(this.frame);
    });
  }

  /** A sandbox can only be sent to its address again. */
  reload() {
    return this.frame.contentDocument ? this.#load(() => this.window.location.reload()) : this.visit();
  }

  /** Comes to the same address again, as by a link. */
  visit() {
    return this.goTo(this.frame.src);
  }

  async #load(navigate) {
    await new Promise((resolve) => {
      this.frame.addEventListener('load', resolve, { once: true });
      navigate();
    });
    if (this.frame.contentDocument) await Promise.all(this.games.map((game) => game.updateComplete));
  }

  /** Runs a function's source in the page, with and for plain data. The way into a sandbox; a CSP forbids it. */
  evaluate(source, ...args) {
    const { port1, port2 } = new MessageChannel();
    this.window.postMessage({ evaluate: String(source), args }, '*', [port2]);
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => {
        port1.close();
        if (data.error) reject(new Error(data.error));
        else resolve(data.value);
      };
    });
  }

  /** Loads one more script, and waits for it to run. */
  addScript(src = SCRIPT, properties = {}) {
    return new Promise((onload, reject) => {
      const onerror = () => reject(new Error(`Could not load ${src}`));
      const script = this.document.createElement('script');
      this.document.head.append(Object.assign(script, { src, onload, onerror }, properties));
    });
  }

  close() {
    removeEventListener('message', this.#onMessage);
    this.frame.remove();
  }
}

/** Serves a host page and returns its path. `script` is the game's address, or false to leave it out. */
export function servePage(options = {}) {
  const { body = '', head = '', html = 'lang="en"', script = SCRIPT, charset = 'utf-8', quirks, csp } = options;
  const text = `${quirks ? '' : '<!doctype html>'}<html ${html}><head><title>Host page</title>
    <script src="/host/probe.js"></script>${head}${script ? `<script src="${script}"></script>` : ''}
    </head><body>${body}</body></html>`;
  const headers = { ...(csp && { 'content-security-policy': csp }), ...options.headers };
  return serve(text, { name: 'page.html', type: `text/html; charset=${charset}`, headers });
}

/** Opens a page, closed again after the test. Takes the options of `servePage`, and its size and `sandbox` tokens. */
export async function openPage({ width = 1280, height = 800, sandbox, ...options } = {}) {
  const page = new HostPage();
  if (sandbox !== undefined) {
    page.frame.setAttribute('sandbox', sandbox);
    // A sandbox may have a process of its own, and input finds that only by what it has drawn.
    page.show();
  }
  await page.resize(width, height);
  afterTest(() => page.close());
  page.bringToFront();
  await page.goTo(await servePage(options));
  return page;
}

/** Opens a page that holds one game with these attributes, such as `'suits="2" seed="7"'`. */
export const openGame = (attributes = '', options = {}) =>
  openPage({ body: `<spider-solitaire ${attributes}></spider-solitaire>`, ...options });
