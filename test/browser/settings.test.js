import { choose, press } from '../support/api.js';
import {
  afterTest,
  buttonOf,
  cardsOf,
  cdp,
  deepAll,
  expect,
  isCollected,
  itNeeds,
  keys,
  mouse,
  openGame,
  partsOf,
  settle,
  stockOf,
  tapCard,
} from '../support/browser.js';
import { firstOf } from '../support/quick.js';
import { countNotes } from '../support/notes.js';

const GAME = 'suits="4" seed="1"';
const styleOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element);
const tableOf = (game) => styleOf(deepAll(game, '[role=group]')[0]).backgroundImage;

async function pick(game, ...labels) {
  await press(game, 'Settings');
  for (const text of labels) await choose(game, text);
  await keys.press('Escape');
  await settle(game);
}

/** Checks that a setting changes what `read` sees, and that the change outlives a reload. */
async function expectRemembered(label, read) {
  const page = await openGame(GAME);
  page.game.play('deal');
  await settle(page.game);
  const before = await read(page.game);
  await pick(page.game, label);
  const after = await read(page.game);
  expect(after).not.to.eql(before);
  await page.reload();
  await settle(page.game);
  expect(await read(page.game)).to.eql(after);
  return after;
}

describe('settings', () => {
  it('remembers the theme', () => expectRemembered('Dark', tableOf));

  it('remembers the back, which is the one that its preview showed', async () => {
    const lookOf = (card) => styleOf(card).backgroundImage + styleOf(card.firstElementChild).backgroundImage;
    const look = await expectRemembered('Waves', (game) => lookOf(cardsOf(game, 0)[0]));
    const { game } = await openGame('storage="other"');
    await press(game, 'Settings');
    const previews = partsOf(partsOf(game, 'dialog')[0], 'face-down').map(lookOf);
    expect([new Set(previews).size, previews[2]]).to.eql([4, look]);
  });

  it("leaves a host's back its colour, whichever the player picks", async () => {
    const { game } = await openGame(`${GAME} style="--spider-card-back: rgb(1, 2, 3)"`);
    await pick(game, 'Rays');
    expect(styleOf(cardsOf(game, 0)[0])).to.include({ backgroundColor: 'rgb(1, 2, 3)', backgroundImage: 'none' });
  });

  for (const [label, text] of [
    ['Hide the clock', 'Time'],
    ['Hide the score', 'Score'],
  ]) {
    it(`remembers "${label}"`, async () => {
      const shows = (game) => partsOf(game, 'toolbar')[0].shadowRoot.textContent.includes(text);
      expect(await expectRemembered(label, shows)).to.equal(false);
    });
  }

  it('remembers four-colour suits', async () => {
    const colours = (game) =>
      new Set([...'SHDC'].map((suit) => styleOf(deepAll(game, `[data-card$=${suit}]`)[0]).color)).size;
    expect(await expectRemembered('Four-colour suits', colours)).to.equal(4);
  });

  it('remembers dimming', () =>
    expectRemembered('Dim cards that can’t move', (game) => styleOf(cardsOf(game, 0).at(-2)).backgroundImage));

  it('remembers the side of the stock', async () => {
    const isLeft = (game) =>
      stockOf(game).getBoundingClientRect().right <= cardsOf(game, 0)[0].getBoundingClientRect().left;
    expect(await expectRemembered('On the left', isLeft)).to.equal(true);
  });

  for (const [label, expected] of firstOf([
    ['Fast', (ms) => ms < 288],
    ['Slow', (ms) => ms > 288],
    ['Off', (ms) => ms === undefined],
  ])) {
    it(`remembers the animation speed ${label}`, async () => {
      const duration = async (game) => {
        game.undo();
        await game.updateComplete;
        const ms = game.shadowRoot.getAnimations()[0]?.effect.getTiming().duration;
        game.redo();
        await settle(game);
        return ms;
      };
      expect(await expectRemembered(label, duration)).to.satisfy(expected);
    });
  }

  it('remembers tap to choose', async () => {
    const page = await openGame(GAME);
    await pick(page.game, 'Chooses it');
    await page.reload();
    await tapCard(page.game, 1);
    expect(page.game.state.moves).to.equal(0);
    await tapCard(page.game, 8);
    expect(page.game.record.actions).to.eql([{ from: 1, to: 8, count: 1 }]);
  });

  it('is silent until sound is turned on, and remembers that', async () => {
    const page = await openGame(GAME);
    const silent = countNotes(page);
    await tapCard(page.game, 1);
    expect([page.game.state.moves, silent.count]).to.eql([1, 0]);
    await pick(page.game, 'Sound');
    await page.reload();
    const heard = countNotes(page);
    await mouse.click(stockOf(page.game));
    expect(heard.count).to.be.above(0);
    expect(page.errors).to.be.empty;
  });

  for (const state of ['interrupted', 'suspended']) {
    it(`saves up no notes while the audio stays ${state}, and sounds again afterwards`, async () => {
      const page = await openGame(`${GAME} sound`);
      const audio = { state, currentTime: 1 };
      for (const name of Object.keys(audio))
        Object.defineProperty(page.window.BaseAudioContext.prototype, name, { get: () => audio[name] });
      const notes = countNotes(page);
      await tapCard(page.game, 1);
      notes.count = 0;
      page.game.undo();
      page.game.play('deal');
      expect(notes.count).to.equal(0);
      audio.state = 'running';
      page.game.undo();
      expect(notes.count).to.equal(2);
    });
  }

  it("puts the player's pick over the host's attribute, without reflecting it, until the host changes its own", async () => {
    const page = await openGame(`${GAME} theme="light"`);
    const light = tableOf(page.game);
    await pick(page.game, 'Dark');
    await page.reload();
    const dark = tableOf(page.game);
    expect([dark === light, page.game.theme]).to.eql([false, 'light']);
    page.game.theme = 'felt';
    await page.game.updateComplete;
    expect(tableOf(page.game)).not.to.be.oneOf([light, dark]);
  });

  itNeeds('cdp')('lets go of its dialog once that is closed', async () => {
    const { game } = await openGame(GAME);
    await press(game, 'Settings');
    await settle(game);
    const dialog = new WeakRef(partsOf(game, 'dialog')[0]);
    buttonOf(game, 'Close').click();
    await settle(game);
    expect(await isCollected(dialog)).to.equal(true);
  });

  it('keeps settings apart by storage name', async () => {
    const { game } = await openGame(GAME);
    const felt = tableOf(game);
    await pick(game, 'Dark');
    game.storage = 'other';
    await game.updateComplete;
    expect(tableOf(game)).to.equal(felt);
  });
});

describe('help', () => {
  it('gives the rules, the score, the keys, four habits and four mistakes', async () => {
    const { game } = await openGame(GAME);
    await press(game, 'Help');
    await settle(game);
    const headings = [...partsOf(game, 'dialog')[0].querySelectorAll('h3')];
    const items = Object.fromEntries(
      headings.map((heading) => [heading.textContent, heading.nextElementSibling.children.length]),
    );
    expect(items).to.include({ 'Good habits': 4, 'Usual mistakes': 4 }).and.to.include.keys('Rules', 'Score', 'Keys');
  });

  it("shows cards beside each rule, but not beside a host's own list", async () => {
    const { game } = await openGame(GAME);
    await press(game, 'Help');
    const pictured = () => deepAll(partsOf(game, 'dialog')[0], 'li').filter((item) => partsOf(item, 'card').length);
    expect(pictured()).to.have.length(5);
    game.strings = { rules: 'Win.\nHave fun.' };
    await settle(game);
    expect(pictured()).to.be.empty;
  });

  itNeeds('cdp')('lists keys on a touch screen only once a key has been used', async () => {
    await cdp('Emulation.setTouchEmulationEnabled', { enabled: true });
    afterTest(() => cdp('Emulation.setTouchEmulationEnabled', { enabled: false }));
    const { game } = await openGame(GAME);
    const listsKeys = () => partsOf(game, 'dialog')[0].innerText.includes('Ctrl+Z');
    await press(game, 'Help');
    expect(listsKeys()).to.equal(false);
    await keys.press('Escape');
    await keys.press('?');
    await settle(game);
    expect(listsKeys()).to.equal(true);
  });
});
