// Each ability that a driver claims is shown to work, so that no other test passes because nothing happened.
import {
  axeViolations,
  difference,
  emulateMedia,
  expect,
  isCollected,
  itNeeds,
  keys,
  mouse,
  openPage,
  otherOrigin,
  pen,
  screenshot,
  serve,
  setTimeZone,
  setViewport,
  touch,
  until,
} from '../support/browser.js';

const PAD = '<div style="height: 300px; touch-action: none; user-select: none"></div>';
const [HERE, THERE] = [
  { x: 50, y: 50 },
  { x: 200, y: 120 },
];

const open = (options) => openPage({ script: false, body: `${PAD}<input><p style="height: 3000px">`, ...options });

/** Opens a page with its text field focused, and logs the trusted events of these types. */
async function listen(types, describeEvent) {
  const page = await open();
  await mouse.click(page.document.querySelector('input'));
  const log = [];
  page.window.addEventListener('contextmenu', (event) => event.preventDefault());
  for (const type of types) {
    page.window.addEventListener(type, (event) => event.isTrusted && log.push(describeEvent(event)));
  }
  return log;
}

const listenToPointers = () =>
  listen(['pointerdown', 'pointerup', 'pointercancel'], (e) => `${e.pointerType} ${e.type} ${e.clientX}`);

describe('harness input', () => {
  it('drags with the mouse', async () => {
    const log = await listenToPointers();
    await mouse.drag(HERE, THERE);
    expect(log).to.eql(['mouse pointerdown 50', 'mouse pointerup 200']);
  });

  it('keeps a button down between calls', async () => {
    const log = await listen(['pointermove', 'pointerup', 'keydown'], (e) => `${e.type} ${e.buttons ?? e.key}`);
    await mouse.down(HERE);
    await keys.press('Escape');
    await mouse.move(THERE);
    await mouse.up();
    expect(log.slice(-3)).to.eql(['keydown Escape', 'pointermove 1', 'pointerup 0']);
  });

  it('double-clicks', async () => {
    const log = await listen(['dblclick'], (event) => event.type);
    await mouse.doubleClick(HERE);
    expect(log).to.eql(['dblclick']);
  });

  itNeeds('otherButtons')('right-clicks', async () => {
    const log = await listen(['dblclick', 'contextmenu'], (event) => event.type);
    await mouse.rightClick(THERE);
    expect(log).to.eql(['contextmenu']);
  });

  itNeeds('pen')('draws with a pen', async () => {
    const log = await listenToPointers();
    await pen.drag(HERE, THERE);
    expect(log).to.eql(['pen pointerdown 50', 'pen pointerup 200']);
  });

  itNeeds('touch')('touches with two fingers', async () => {
    const log = await listenToPointers();
    await touch.down(HERE);
    await touch.down(THERE, 1);
    await touch.up(1);
    await touch.up();
    expect(log).to.eql(['down 50', 'down 200', 'up 200', 'up 50'].map((step) => `touch pointer${step}`));
  });

  itNeeds('touchCancel')('cancels a touch', async () => {
    const log = await listen(['pointerup', 'pointercancel'], (event) => event.type);
    await touch.down(HERE);
    await touch.cancel();
    expect(log).to.eql(['pointercancel']);
  });

  itNeeds('touchScroll')('scrolls with a finger', async () => {
    const page = await open();
    await touch.drag({ x: 400, y: 700 }, { x: 400, y: 400 });
    expect(await until(() => page.window.scrollY)).to.be.above(0);
  });

  it('scrolls with the wheel', async () => {
    const page = await open();
    await mouse.wheel(HERE, 300);
    expect(await until(() => page.window.scrollY)).to.be.above(0);
  });

  it('types', async () => {
    const page = await open();
    const field = page.document.querySelector('input');
    await mouse.click(field);
    await keys.type('Duh 7?');
    await keys.press('ArrowLeft', 'Backspace');
    expect(field.value).to.equal('Duh ?');
  });

  it('has an active window, in which :focus matches', async () => {
    const { document } = await open();
    await mouse.click(document.querySelector('input'));
    expect([document.hasFocus(), document.querySelector(':focus-visible')?.localName]).to.eql([true, 'input']);
  });

  it('names keys as a keyboard does', async () => {
    const log = await listen(['keydown'], (event) => `${event.key} ${event.code}`);
    await keys.press('d', 'Space', 'Enter', 'ArrowUp');
    expect(log).to.eql(['d KeyD', '  Space', 'Enter Enter', 'ArrowUp ArrowUp']);
  });

  it('holds modifiers', async () => {
    const log = await listen(['keydown'], (e) => e.code === 'KeyZ' && [e.key, e.ctrlKey, e.shiftKey, e.metaKey].join());
    await keys.press('Control+z', 'Control+Shift+z', 'z');
    expect(log.filter(Boolean)).to.eql(['z,true,false,false', 'Z,true,true,false', 'z,false,false,false']);
  });

  itNeeds('keyRepeat')('repeats a held key', async () => {
    const log = await listen(['keydown'], (event) => event.repeat);
    await keys.hold('d', 2);
    expect(log).to.eql([false, true, true]);
  });

  itNeeds('keyLayouts')('presses the keys of other layouts', async () => {
    const log = await listen(['keydown'], (event) => `${event.key} ${event.code}`);
    await keys.press({ key: 'в', code: 'KeyD' }, { key: 'z', code: 'KeyY' });
    expect(log).to.eql(['в KeyD', 'z KeyY']);
  });
});

describe('harness pages', () => {
  it('collects warnings, errors and policy violations', async () => {
    const script = await serve('console.warn("careful"); throw new Error("broken")');
    const page = await open({ script, body: '<p style="color: red">', csp: "default-src 'none'; script-src 'self'" });
    expect(page.warnings).to.eql(['careful']);
    expect(page.errors.join()).to.contain('broken');
    expect(await until(() => page.violations[0])).to.contain('style-src');
  });

  itNeeds('trustedTypes')('enforces Trusted Types, and reports what they refuse', async () => {
    const script = await serve('document.head.innerHTML = "<b>"');
    const page = await open({ script, csp: "require-trusted-types-for 'script'" });
    expect(await until(() => page.violations[0])).to.contain('require-trusted-types-for');
  });

  it('serves old pages, with scripts from another origin', async () => {
    const script = (await otherOrigin()) + (await serve('window.ran = true'));
    const { window, document } = await open({ script, body: 'é', charset: 'iso-8859-1', quirks: true });
    expect([window.ran, document.compatMode, document.characterSet]).to.eql([true, 'BackCompat', 'windows-1252']);
    expect(document.body.textContent).to.equal('é');
  });

  it('reaches into a sandbox', async () => {
    const page = await open({ sandbox: 'allow-scripts', script: await serve('console.warn("inside")') });
    await page.evaluate(() => addEventListener('click', (event) => (window.clickedAt = event.clientX)));
    await screenshot(page);
    await mouse.click(HERE);
    expect(await until(() => page.evaluate(() => window.clickedAt))).to.equal(50);
    expect(await page.evaluate(() => localStorage.length).catch(String)).to.contain('SecurityError');
    expect(page.warnings).to.eql(['inside']);
  });

  for (const round of ['first', 'second']) {
    it(`starts with empty storage, which outlives a reload and is shared by two pages (${round} time)`, async () => {
      const [one, two] = [await open(), await open()];
      expect(one.window.localStorage.length).to.equal(0);
      one.window.localStorage.kept = one.window.lost = 'yes';
      await one.reload();
      expect([one.window.lost, one.window.localStorage.kept]).to.eql([undefined, 'yes']);
      expect(await until(() => two.window.localStorage.kept)).to.equal('yes');
    });
  }

  it('sizes pages, beyond the window too, and takes their picture', async () => {
    const page = await open({ width: 1920, height: 1080, body: '<body style="background: #00f">' });
    const blue = await screenshot(page);
    expect([blue.width, ...blue.data.slice(-4)]).to.eql([1920, 0, 0, 255, 255]);
    page.document.body.style.background = 'red';
    expect(difference(blue, await screenshot(page))).to.equal(1);
    await page.resize(320, 480);
    expect([page.window.innerWidth, page.window.innerHeight]).to.eql([320, 480]);
  });

  it('runs axe', async () => {
    const page = await open({ body: '<main><button style="padding: 20px"></button></main>' });
    expect((await axeViolations(page, 'main')).join()).to.contain('button-name');
  });

  itNeeds('media')('emulates media', async () => {
    const page = await open();
    const matches = (query) => page.window.matchMedia(query).matches;
    await emulateMedia({ reducedMotion: true, colorScheme: 'dark' });
    expect(await until(() => matches('(prefers-reduced-motion) and (prefers-color-scheme: dark)'))).to.equal(true);
    await emulateMedia({ forcedColors: true });
    expect(await until(() => matches('(forced-colors: active)'))).to.equal(true);
  });

  itNeeds('timeZone', 'pixelRatio')('sets the time zone and the pixel ratio', async () => {
    await setTimeZone('Asia/Tokyo');
    await setViewport({ pixelRatio: 2 });
    const { window } = await open();
    expect([new window.Date(0).getHours(), window.devicePixelRatio]).to.eql([9, 2]);
  });

  itNeeds('gc')('collects garbage, and only garbage', async () => {
    const { document } = await open();
    expect(await isCollected(new WeakRef(document.createElement('p')))).to.equal(true);
    expect(await isCollected(new WeakRef(document.body))).to.equal(false);
  });
});
