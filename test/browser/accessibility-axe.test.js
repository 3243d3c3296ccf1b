import { axeViolations, emulateMedia, expect, itNeeds, keys, loadCases, mouse, settle } from '../support/browser.js';
import { ALMOST_LOST, dialogOf, layoutOf, openLayout, press, setUp } from '../support/positions.js';
import { firstOf, slow } from '../support/quick.js';

const WCAG_22_AA = { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] };
const TABLE = layoutOf('KH | 5S 4S', 'QD JC 6H', '', 'AD TC');
const WIN = (await loadCases('wins')).find(({ variant }) => variant === 'spiderette');

const pick = (game, text) =>
  mouse.click([...dialogOf(game).querySelectorAll('label')].find((label) => label.textContent.includes(text)));

async function win(game) {
  await game.newGame({ variant: WIN.variant, suits: WIN.suits, seed: WIN.seed });
  for (const action of WIN.actions) game.play(action);
}

/** Each follows from the one before. */
const VIEWS = {
  'cards in hand, and a refusal': (game) => (game.focus(), keys.press('ArrowUp', 'Enter', 'd')),
  'the menu': (game) => press(game, 'Menu'),
  'the coach': (game) => keys.press('Escape').then(() => press(game, 'Coach')),
  'a pause': (game) => press(game, 'Close the coach').then(() => press(game, 'Pause')),
  'the game resumed': (game) => press(game, 'Resume'),
  'a loss': (game) => setUp(game, ALMOST_LOST).then(() => game.play('deal')),
  marks: (game) => (game.focus(), keys.press('m').then(() => press(game, 'Bookmark this position', 'Bookmarks'))),
  'giving up': (game) => press(game, 'Restart'),
  'a win': win,
  statistics: (game) => press(game, 'Statistics'),
  'the leaderboard': (game) => pick(game, 'Leaderboard'),
  deals: (game) => press(game, 'Choose a deal'),
  settings: (game) => press(game, 'Settings'),
  help: (game) => press(game, 'Help'),
};

describe('axe finds nothing against WCAG 2.2 AA', function () {
  this.timeout(300_000);

  async function expectClean(attributes, size, views) {
    // With no animation, so that no dialog is measured while it fades in.
    const head = '<style>body { --spider-duration: 0s }</style>';
    const { page, game } = await openLayout(TABLE, { attributes, head, ...size });
    const found = [];
    for (const [view, show] of Object.entries(views)) {
      await show(game);
      await settle(game);
      found.push(...(await axeViolations(page, undefined, WCAG_22_AA)).map((line) => `${view}: ${line}`));
    }
    expect(found, found.join('\n')).to.have.length(0);
  }

  slow(it)('in any view of a phone on its side', () => expectClean('', { width: 844, height: 390 }, VIEWS));

  for (const [width, height] of firstOf([
    [320, 568],
    [1280, 800],
  ])) {
    for (const theme of firstOf(['felt', 'light', 'dark'])) {
      it(`in any view of ${theme}, ${width} px wide`, () => expectClean(`theme="${theme}"`, { width, height }, VIEWS));
    }

    for (const [colorScheme, test] of firstOf([
      ['light', it],
      ['dark', itNeeds('media')],
    ])) {
      test(`in auto on a ${colorScheme} system, ${width} px wide, asking for a name`, async () => {
        if (colorScheme === 'dark') await emulateMedia({ colorScheme });
        await expectClean('theme="auto" leaderboard="/no-scores"', { width, height }, { table: settle, 'a win': win });
      });
    }
  }
});
