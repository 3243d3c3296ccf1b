// A second press, as from an unsteady or impatient finger, loses nothing. And what is deleted can be brought back.
import {
  buttonOf,
  dialogText,
  expect,
  keys,
  openGame,
  playAll,
  press,
  SHORT_GAME,
  win,
  winOf,
} from '../support/api.js';
import { deepAll, itNeeds, settle, sleep, touch } from '../support/browser.js';
import { firstOf } from '../support/quick.js';

const PHONE = { width: 375, height: 667, head: '<style>body { margin: 0; --spider-duration: 0s }</style>' };
const LINE = winOf().actions;

function byFinger(button) {
  button.scrollIntoView({ block: 'nearest' });
  return (gapMs) => touch.tapTwice(button, gapMs);
}

function byEnter(button) {
  button.focus();
  return (gapMs) => keys.pressTwice('Enter', gapMs);
}

const WAYS = [
  ['a finger', byFinger, 450],
  ['Enter', byEnter, 450],
  ['a finger', byFinger, 120],
  ['Enter', byEnter, 120],
];

async function openWithMarks() {
  const { game } = await openGame(SHORT_GAME, PHONE);
  for (const action of LINE.slice(0, 4)) {
    game.play(action);
    await settle(game);
    game.focus();
    await keys.press('m');
    await settle(game);
    await keys.press('Enter');
  }
  await press(game, 'Bookmarks');
  await settle(game);
  return game;
}

const marksIn = (game) => deepAll(game, 'button.mark').map(({ innerText }) => /^Bookmark (.)/.exec(innerText)[1]);

for (const [name, aimAt, gapMs] of firstOf(WAYS, 2)) {
  const test = aimAt === byFinger ? itNeeds('touch') : it;

  describe(`a second press by ${name}, after ${gapMs} ms,`, () => {
    test('removes no second mark, and the first comes back', async () => {
      const game = await openWithMarks();
      await aimAt(buttonOf(game, 'Remove: Bookmark B'))(gapMs);
      await settle(game);
      expect(marksIn(game)).to.eql(['A', 'C', 'D']);
      await press(game, 'Undo');
      expect([marksIn(game), game.state.moves]).to.eql([['A', 'B', 'C', 'D'], 4]);
    });

    test('does not answer the question of Reset, which can be undone', async () => {
      const { game } = await openGame(SHORT_GAME, PHONE);
      win(game);
      await game.newGame();
      playAll(game, ['deal']);
      const exported = game.exportStats();
      await press(game, 'Statistics');
      await settle(game);
      await aimAt(buttonOf(game, 'Reset'))(gapMs);
      await settle(game);
      expect([game.exportStats(), dialogText(game).includes('Erase your')]).to.eql([exported, true]);
      await sleep(700 - gapMs);
      await press(game, 'Reset');
      expect(game.stats.won).to.equal(0);
      await press(game, 'Close', 'Statistics', 'Undo');
      expect(game.exportStats()).to.eql(exported);
    });
  });
}
