import { choose, press } from '../support/api.js';
import {
  buttonOf,
  cardsOf,
  columnsOf,
  deepAll,
  emulateMedia,
  expect,
  itNeeds,
  keys,
  openGame,
  openPage,
  partsOf,
  settle,
  until,
} from '../support/browser.js';
import { firstOf } from '../support/quick.js';

const THEMES = ['felt', 'light', 'dark', 'auto'];
const PARTS = [
  'toolbar',
  'button',
  'board',
  'column',
  'card',
  'face-down',
  'index',
  'stock',
  'runs',
  'message',
  'dialog',
];

const styleOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element);
const tableOf = (game) => deepAll(game, '[role=group]')[0];
const suited = (game, suit) => deepAll(game, `[data-card$=${suit}]`)[0];
const redOf = (rgb) => Number(rgb.match(/\d+/)[0]);
const colour = (n) => `rgb(${n}, 20, 30)`;

describe('styling', () => {
  for (const theme of firstOf(THEMES)) {
    it(`takes every property from an ancestor, in the ${theme} theme`, async () => {
      const colours = [
        'table',
        'card-back',
        'card-face',
        'text',
        'accent',
        'spades',
        'hearts',
        'diamonds',
        'clubs',
        'card-web',
      ];
      const head = `<style>body { ${colours.map((name, n) => `--spider-${name}: ${colour(n)};`).join('')}
        --spider-card-radius: 3px; --spider-gap: 1.5em; --spider-font: monospace; --spider-duration: 7s; font-size: 14px }</style>`;
      const { game } = await openGame(`theme="${theme}" suits="4" seed="1"`, { head });
      game.play('deal');
      await settle(game);
      const [back, last] = [cardsOf(game, 0)[0], cardsOf(game, 0).at(-1)];
      expect([
        styleOf(tableOf(game)).backgroundColor,
        styleOf(back).backgroundColor,
        styleOf(last).backgroundColor,
        styleOf(buttonOf(game, 'Hint')).color,
        styleOf(buttonOf(game, '4 suits')).backgroundColor,
        ...[...'SHDC'].map((suit) =>
          styleOf(suited(game, suit).querySelector('path')).fill.replace(
            'currentcolor',
            styleOf(suited(game, suit)).color,
          ),
        ),
        styleOf(back.querySelector('svg')).color,
      ]).to.eql(colours.map((_, n) => colour(n)));
      expect(styleOf(last).borderTopLeftRadius).to.equal('3px');
      expect(styleOf(last.querySelector('[part=index]')).fontFamily).to.equal('monospace');
      const [first, second] = columnsOf(game).map((column) => column.getBoundingClientRect());
      expect(second.left - first.right).to.be.closeTo(21, 1);

      game.undo();
      await game.updateComplete;
      const [flight] = game.shadowRoot.getAnimations();
      expect(flight.effect.getTiming().duration).to.be.within(7000, 14000);
    });

    it(`lets the page style every part, in the ${theme} theme`, async () => {
      const rules = PARTS.map(
        (part) => `spider-solitaire::part(${part}) { --reached-${part}: yes; word-spacing: 3px }`,
      );
      const { game } = await openGame(`theme="${theme}" seed="1"`, { head: `<style>${rules.join('')}</style>` });
      await press(game, 'Settings');
      await settle(game);
      for (const part of PARTS) {
        const elements = partsOf(game, part);
        expect(elements, part).not.to.be.empty;
        for (const element of elements)
          expect(styleOf(element).getPropertyValue(`--reached-${part}`).trim(), part).to.equal('yes');
      }
    });
  }

  it('gives the felt, light and dark themes each a table of its own', async () => {
    const { games } = await openPage({
      body: THEMES.map((theme) => `<spider-solitaire theme="${theme}"></spider-solitaire>`).join(''),
    });
    expect(new Set(games.slice(0, 3).map((game) => styleOf(tableOf(game)).backgroundImage)).size).to.equal(3);
  });

  itNeeds('media')('follows the system in the auto theme', async () => {
    const { games } = await openPage({
      body: THEMES.map((theme) => `<spider-solitaire theme="${theme}"></spider-solitaire>`).join(''),
    });
    const table = (theme) => styleOf(tableOf(games[THEMES.indexOf(theme)])).backgroundImage;
    for (const colorScheme of ['dark', 'light']) {
      await emulateMedia({ colorScheme });
      await until(() => table('auto') === table(colorScheme), `the ${colorScheme} table`);
    }
  });

  it('lays the columns out again when the gap changes', async () => {
    const { game } = await openGame('seed="1"');
    game.style.setProperty('--spider-gap', '0px');
    const edges = () => columnsOf(game).map((column) => column.getBoundingClientRect());
    await until(() => edges()[1].left === edges()[0].right, 'the gap to close');
  });

  for (const [table, theme, isLight] of firstOf([
    ['#14213d', 'felt', false],
    ['linear-gradient(navy, black)', 'light', false],
    ['ivory', 'felt', true],
    ['transparent', 'light', true],
  ])) {
    it(`keeps text readable on a table of ${table}, whichever theme the player picks`, async () => {
      const { game } = await openGame(`theme="${theme}" style="--spider-table: ${table}"`);
      await press(game, 'Settings');
      for (const pick of ['Light', 'Dark', 'Auto', 'Felt']) {
        await choose(game, pick);
        expect(redOf(styleOf(tableOf(game)).color) < 128, pick).to.equal(isLight);
      }
    });
  }

  it("keeps the table under a host's own text colour, whichever theme the player picks", async () => {
    const { game } = await openGame('style="--spider-text: white"');
    const felt = styleOf(tableOf(game)).backgroundImage;
    await press(game, 'Settings');
    await choose(game, 'Light');
    await keys.press('Escape');
    expect(styleOf(tableOf(game)).backgroundImage).to.equal(felt);
  });

  it('shows the score slot in place of its own score whenever it is filled', async () => {
    const { game, document } = await openGame('seed="1"');
    const toolbarText = () => partsOf(game, 'toolbar')[0].shadowRoot.textContent;
    expect(toolbarText()).to.contain('500');
    const own = Object.assign(document.createElement('b'), { slot: 'score', textContent: '12 stars' });
    game.append(own);
    await until(() => !toolbarText().includes('500'), 'its own score to go');
    Object.assign(game, { controls: 'none', scoring: 'none' });
    await game.updateComplete;
    expect(own.getBoundingClientRect().width).to.be.above(0);
    own.remove();
    await until(() => !partsOf(game, 'toolbar')[0].offsetHeight, 'the toolbar to go');
  });

  it('takes no room when hidden', async () => {
    const { game } = await openGame('hidden');
    expect(game.offsetHeight).to.equal(0);
  });
});
