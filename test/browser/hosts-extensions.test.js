// Extensions, translators and the browser itself change the game's DOM and colours from outside.
import {
  afterTest,
  cardsOf,
  cdp,
  deepAll,
  difference,
  dragActions,
  expect,
  itNeeds,
  mouse,
  openGame,
  screenshot,
  settle,
} from '../support/browser.js';
import { atDate, choose, dialogText, press, untilDialog, win } from '../support/api.js';
import { panelText } from '../support/coach-panel.js';
import { expectAtRest, MOVE, openLayout, SIMPLE } from '../support/positions.js';

const SMALL = { width: 800, height: 500 };

describe('the cards stay visible', () => {
  async function lookAfterMove(meddle) {
    const { page, game } = await openLayout(SIMPLE, { ...SMALL, attributes: 'storage="none" controls="undo"' });
    meddle(game);
    await dragActions(game, [MOVE, 'deal']);
    await expectAtRest(game);
    await mouse.move({ x: 1, y: 1 });
    expect(page.errors).to.eql([]);
    return screenshot(page);
  }

  it('when an extension puts a <style> first in each shadow root', async () => {
    const addStyles = (game) => {
      for (const { shadowRoot } of [game, ...deepAll(game, '*')]) {
        shadowRoot?.prepend(game.ownerDocument.createElement('style'));
      }
    };
    expect(difference(await lookAfterMove(() => {}), await lookAfterMove(addStyles))).to.be.below(0.0002);
  });

  /** How light the middle of a black ace's pip is, and its face, from 0 to 255. */
  async function shadesOfAce(theme, colorScheme) {
    afterTest(() => cdp('Emulation.setAutoDarkModeOverride', {}));
    await cdp('Emulation.setAutoDarkModeOverride', { enabled: true });
    await cdp('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-color-scheme', value: colorScheme }] });
    afterTest(() => cdp('Emulation.setEmulatedMedia', { features: [] }));
    const layout = { columns: ['KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C', 'AC'], stock: '' };
    const { page, game } = await openLayout(layout, { ...SMALL, attributes: `theme="${theme}"` });
    const { data, width } = await screenshot(page);
    const ace = cardsOf(game, 1)[0].getBoundingClientRect();
    const greenAt = (across, down) => {
      const [x, y] = [ace.x + across * ace.width, ace.y + down * ace.height].map(Math.round);
      return data[4 * (y * width + x) + 1];
    };
    return { pip: greenAt(0.5, 0.52), face: greenAt(0.1, 0.9) };
  }

  for (const theme of ['felt', 'light']) {
    itNeeds('cdp')(`with their own colours under automatic dark mode, in the ${theme} theme`, async () => {
      const { pip, face } = await shadesOfAce(theme, 'dark');
      expect([pip < 70, face > 200]).to.eql([true, true]);
    });

    // Chromium lets a page opt out of its dark mode only while the system is dark too.
    itNeeds('cdp')(`with black pips that show where dark mode is forced on them, in the ${theme} theme`, async () => {
      const { pip, face } = await shadesOfAce(theme, 'light');
      expect(pip - face).to.be.above(100);
    });
  }
});

describe('after a translator has swapped the text of an open dialog for <font> elements', () => {
  /** The words are kept, so that the dialog can be compared with one that was left alone. */
  function translate(game) {
    for (const element of deepAll(game, ':not(style)')) {
      for (const node of [...element.childNodes].filter(({ nodeType, data }) => nodeType === 3 && data.trim())) {
        node.replaceWith(Object.assign(game.ownerDocument.createElement('font'), { textContent: node.data }));
      }
    }
  }

  const inGerman = (game) => (game.lang = 'de');
  const winAgain = (game) => win(game, { seconds: 30 });

  /** Each opens a dialog, and then changes what is in it. */
  const CHANGES = {
    'Choose a deal': [(game) => press(game, 'Choose a deal'), (game) => press(game, 'Previous month'), inGerman],
    Statistics: [
      (game) => press(game, 'Statistics'),
      (game) => press(game, 'Reset'),
      (game) => press(game, 'Reset'),
      inGerman,
    ],
    'the leaderboard': [
      (game) => press(game, 'Statistics').then(() => choose(game, 'Leaderboard')),
      (game) => choose(game, 'This deal'),
      inGerman,
    ],
    'the win': [(game) => (winAgain(game), untilDialog(game, 'You won')), inGerman],
    'the coach': [(game) => (game.command('solver'), settle(game)), inGerman],
    'giving up': [(game) => (game.play('deal'), press(game, 'Restart')), inGerman],
    Settings: [(game) => press(game, 'Settings'), inGerman],
    Help: [(game) => press(game, 'Help'), inGerman],
  };

  async function textsAfter([open, ...changes], meddle) {
    const head = `${atDate('2026-03-14T12:00').head}<script src="/dist/locales/de.js"></script>`;
    const { game } = await openGame('storage="none" seed="1" style="--spider-duration: 0s"', { head });
    win(game);
    await game.newGame({ seed: 2 });
    await open(game);
    const texts = [dialogText(game) + panelText(game)];
    for (const change of changes) {
      meddle(game);
      await change(game);
      await settle(game);
      texts.push(dialogText(game) + panelText(game));
    }
    return texts;
  }

  for (const [name, steps] of Object.entries(CHANGES)) {
    it(`what changes afterwards in ${name} is right`, async () => {
      const untouched = await textsAfter(steps, () => {});
      expect(new Set(untouched).size, 'each step changes the text').to.equal(steps.length);
      expect(await textsAfter(steps, translate)).to.eql(untouched);
    });
  }
});
