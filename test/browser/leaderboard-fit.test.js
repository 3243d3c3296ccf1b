import { change, choose, deepAll, dialogOf, expect, press, until, untilDialog, win, winOf } from '../support/api.js';
import { openStillGame } from '../support/api/still-game.js';
import { firstOf } from '../support/quick.js';

const LANGUAGES = ['de', 'es', 'fr', 'ja', 'pt', 'zh'];
const head = LANGUAGES.map((language) => `<script src="/dist/locales/${language}.js"></script>`).join('');

/** What, in each language, reaches past the dialog's side or is a name on more than one line. */
async function misfits(game) {
  const found = [];
  for (const lang of [...LANGUAGES, 'en']) {
    await change(game, { lang });
    const { right } = dialogOf(game).getBoundingClientRect();
    for (const element of deepAll(dialogOf(game), 'th, td, li, .value, button, label, select, bdi')) {
      const boxes = [...element.getClientRects()];
      const isCell = element.matches('th, td');
      const spills = boxes[0]?.right > right - 4 || (isCell && element.scrollWidth > element.clientWidth + 1);
      if (spills || (element.matches('bdi') && boxes.length > 1)) found.push(`${lang}: ${element.textContent}`);
    }
  }
  return found;
}

describe('the win, the statistics and a 14-letter name fit', () => {
  for (const [width, height] of firstOf([
    [280, 500],
    [390, 600],
    [568, 320],
    [600, 380],
    [667, 375],
    [780, 500],
  ])) {
    it(`in ${width} by ${height} px, in every language`, async () => {
      const { game } = await openStillGame(`player="Christopherson" style="width: ${width}px; height: ${height}px"`, {
        head,
      });
      win(Object.assign(game, { player: 'Bo' }), {}, winOf('spider', 4));
      game.player = 'Christopherson';
      for (const suits of [1, 2, 4]) win(game, { seconds: 4000 }, winOf('spider', suits));
      await untilDialog(game, 'Christopherson');
      expect(await misfits(game), 'win').to.eql([]);
      await press(game, 'Close');
      game.command('stats');
      await until(() => dialogOf(game));
      expect(await misfits(game), 'statistics').to.eql([]);
      await choose(game, 'Leaderboard');
      expect(await misfits(game), 'leaderboard').to.eql([]);
    });
  }
});
