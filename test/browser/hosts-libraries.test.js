// The game among the scripts that pages and their readers bring: carousels, shortcuts and Dark Reader.
import {
  deepAll,
  difference,
  dragActions,
  expect,
  itNeeds,
  keys,
  mouse,
  pointIn,
  screenshot,
  sleep,
  touch,
  until,
} from '../support/browser.js';
import { unfold } from '../support/api.js';
import { dialogOf, feltPoint, GAME, MOVE, openLayout, press, SIMPLE } from '../support/positions.js';

describe('in a Swiper carousel', () => {
  async function openSlide() {
    const head = `<link rel="stylesheet" href="/node_modules/swiper/swiper-bundle.min.css">
      <script src="/node_modules/swiper/swiper-bundle.min.js"></script>`;
    const slides = ['Before', GAME, 'After'].map((slide) => `<div class="swiper-slide">${slide}</div>`).join('');
    const body = `<div class="swiper"><div class="swiper-wrapper">${slides}</div></div>
      <script>swiper = new Swiper('.swiper', { initialSlide: 1, speed: 0, keyboard: true }); slid = 0;
      swiper.on('setTranslate', () => slid++)</script>`;
    const { page, game } = await openLayout(SIMPLE, { head, body, width: 800, height: 600 });
    page.window.slid = 0;
    return { game, view: page.window };
  }

  for (const [name, test, pointer] of [
    ['a mouse', it, mouse],
    ['a finger', itNeeds('touch'), touch],
  ]) {
    test(`${name} drags a card and not the slide, and slides the bare table`, async () => {
      const { game, view } = await openSlide();
      await dragActions(game, [{ ...MOVE, to: 3 }], { pointer, steps: 6 });
      expect(view.slid).to.equal(0);
      await pointer.drag(feltPoint(game, 5), { ...feltPoint(game, 5), x: 20 }, { steps: 12 });
      await until(() => view.swiper.activeIndex === 2, 'the next slide');
    });
  }

  it('selecting text in a dialog and the arrow keys in its fields leave the slide alone', async () => {
    const { game, view } = await openSlide();
    await press(game, 'Settings');
    const dialog = dialogOf(game);
    await mouse.drag(pointIn(dialog, 0.6, 0.05), pointIn(dialog, 0.1, 0.05), { steps: 6 });
    const [first, second] = dialog.querySelectorAll('[type=radio]');
    await mouse.click(first);
    await keys.press('ArrowRight');
    expect([second.checked, view.slid]).to.eql([true, 0]);
  });
});

describe("a page's own listeners", () => {
  it('hear a click on a card, and the end of a press that began outside the game', async () => {
    const { page, game } = await openLayout(SIMPLE, { body: `<p>Text</p>${GAME}` });
    const heard = [];
    for (const type of ['pointerup', 'click']) page.document.addEventListener(type, () => heard.push(type));
    const card = deepAll(game, '[data-card=KS]')[0];
    await mouse.click(card);
    await mouse.drag(page.document.querySelector('p'), card);
    expect(heard.slice(0, 2)).to.eql(['click', 'pointerup']);
  });

  for (const capture of [false, true]) {
    it(`get no shortcut from what is typed in the deal box, on its way ${capture ? 'down' : 'up'}`, async () => {
      const { page, game } = await openLayout(SIMPLE, { body: `<input id="search">${GAME}` });
      const search = page.document.getElementById('search');
      function onKey(event) {
        if (event.target.matches('input') || !(event.key === '/' || (event.ctrlKey && event.key === 'k'))) return;
        event.preventDefault();
        search.focus();
      }
      for (const type of ['keydown', 'keypress', 'keyup']) page.document.addEventListener(type, onKey, { capture });
      await press(game, 'Choose a deal');
      const field = await unfold(game, 'input[type=text]');
      field.focus();
      await keys.type('25/12/2026');
      expect([field.value, page.document.activeElement === game]).to.eql(['25/12/2026', true]);
      await keys.press('Control+k');
      expect(page.document.activeElement === search).to.equal(true);
    });
  }
});

describe('Dark Reader', () => {
  async function picturesOf(head) {
    const attributes = 'storage="none" controls="settings suits" style="height: 100vh"';
    const options = { head: `<style>body { margin: 0 }</style>${head}`, attributes, width: 800, height: 500 };
    const { page, game } = await openLayout(SIMPLE, options);
    // It restyles a new shadow root a moment after it appears.
    const picture = () => sleep(500).then(() => screenshot(page));
    const table = await picture();
    await press(game, 'Settings');
    await mouse.move({ x: 1, y: 1 });
    const scheme = page.window.getComputedStyle(page.document.documentElement).colorScheme;
    return { pictures: [table, await picture()], scheme };
  }

  it('darkens the page, and leaves the cards and the picked options as they are', async () => {
    const plain = await picturesOf('');
    const dark = await picturesOf(
      '<script src="/node_modules/darkreader/darkreader.js"></script><script>DarkReader.enable({})</script>',
    );
    expect([plain.scheme, dark.scheme]).to.eql(['normal', 'dark']);
    dark.pictures.forEach((picture, at) => expect(difference(picture, plain.pictures[at])).to.be.below(0.001));
  });
});
