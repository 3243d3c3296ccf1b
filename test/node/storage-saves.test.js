import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  addGame,
  change,
  everythingStored,
  expect,
  LAST_MOVE,
  NEARLY_WON,
  openGame,
  openLayout,
  openPage,
  playAll,
  PREFIX,
  SAVE_KEY,
  setHidden,
  storedKeys,
  win,
} from '../support/headless.js';

const KEYS = { save: SAVE_KEY, statistics: `${PREFIX}stats`, settings: `${PREFIX}settings` };

const movesOf = (games) => games.map((game) => game.state.moves);

describe('a saved game', () => {
  it('forgets the actions that were undone and played over', async () => {
    const page = await openGame('suits="4" seed="1"');
    const move = { from: 1, to: 8, count: 1 };
    for (const line of [[move, 'deal', 'deal'], ['deal'], [move, 'deal']]) {
      while (page.game.undo());
      playAll(page.game, line);
      await page.reload();
      expect([page.game.record.actions, page.game.state.canRedo]).to.eql([line, false]);
    }
  });

  it('is not touched by a game that is set up otherwise', async () => {
    (await openGame('seed="7"')).game.play('deal');
    const saved = localStorage[SAVE_KEY];
    for (const other of [
      '',
      'seed=8',
      'seed=7 suits=2',
      'seed=7 variant=traditional',
      'seed=7 storage=a',
      'seed=7 id=a',
    ]) {
      const { game } = await openGame(other);
      expect(game.state.moves, other).to.equal(0);
      game.play('deal');
    }
    expect(localStorage[SAVE_KEY]).to.equal(saved);
  });

  it('is the same random deal after a reload, even unplayed', async () => {
    const page = await openGame();
    const { record } = page.game;
    await page.reload();
    expect(page.game.record).to.eql(record);
  });

  it('resumes as won under a seed, and gives way to a new deal otherwise', async () => {
    for (const [attributes, status] of [
      ['seed="7"', 'won'],
      ['', 'playing'],
    ]) {
      const page = await openGame(attributes);
      win(page.game);
      await page.reload();
      expect(page.game.state.status).to.equal(status);
    }
  });

  it('does not exist with storage="none"', async () => {
    const page = await openGame('storage="none"');
    win(page.game);
    expect([page.game.stats.won, everythingStored()]).to.eql([1, {}]);
  });

  it('is among the 20 most recently played, and games that are only looked at push none out', async () => {
    const { game } = await openGame('seed="1"');
    const visit = async (seed, plays = true) => {
      await change(game, { seed });
      // Saves are ordered by the millisecond.
      await sleep(3);
      if (plays) game.play('deal');
    };
    for (let seed = 1; seed <= 20; seed++) await visit(seed);
    for (const seed of [1, 21, 22]) await visit(seed);
    const kept = () =>
      storedKeys('game:')
        .map((key) => Number(key.split(':')[5]))
        .filter(Boolean);
    const expected = [1, ...Array.from({ length: 19 }, (_, at) => at + 4)];
    expect(kept()).to.have.members(expected);
    for (const seed of [30, 31, null]) await visit(seed, false);
    expect(kept()).to.have.members(expected);
  });
});

describe('games on one page', () => {
  it('swap games when they swap seeds', async () => {
    const page = await openPage();
    const games = [await addGame(page, { seed: 1 }), await addGame(page, { seed: 2 })];
    games[0].play('deal');
    playAll(games[1], ['deal', 'deal']);
    await Promise.all([change(games[0], { seed: 2 }), change(games[1], { seed: 1 })]);
    expect(movesOf(games)).to.eql([2, 1]);
  });

  it('lose no win', async () => {
    const page = await openPage('', '');
    for (const game of [...page.games, ...page.games]) win(game);
    expect(page.games.map((game) => game.stats.won)).to.eql([4, 4]);
  });
});

describe('two tabs', () => {
  it('leave each other alone, and the idle one overwrites nothing', async () => {
    const idle = await openGame('seed="7"');
    idle.game.play('deal');
    const busy = await openGame('seed="7"');
    playAll(busy.game, ['deal', 'deal']);
    const saved = localStorage[SAVE_KEY];
    idle.game.hint();
    setHidden(idle, true);
    expect(movesOf([idle.game, busy.game])).to.eql([1, 3]);
    await idle.reload();
    expect([localStorage[SAVE_KEY], idle.game.state.moves]).to.eql([saved, 3]);
  });

  it('keep a game assisted, though the other saved its clock in between', async () => {
    const page = await openLayout({ columns: [...NEARLY_WON.columns, ''], stock: '' });
    page.game.play({ ...LAST_MOVE, to: 2 });
    setHidden(await openGame('seed="1"'), true);
    await page.game.solve();
    await page.reload();
    expect(page.game.state).to.include({ assisted: true, moves: 1 });
  });
});

describe('stored data', () => {
  it('from a newer release is safe when it turns up in the middle of a game', async () => {
    const { game } = await openGame('seed="7"');
    game.play('deal');
    localStorage[KEYS.save] = localStorage[KEYS.statistics] = '{"v":2}';
    win(game);
    expect(everythingStored()).to.eql({ [KEYS.save]: '{"v":2}', [KEYS.statistics]: '{"v":2}' });
  });

  it('with an overlong name in the settings does not spoil the statistics', async () => {
    localStorage[KEYS.settings] = JSON.stringify({ v: 1, name: 'x'.repeat(5000) });
    const page = await openGame();
    win(page.game);
    await page.reload();
    expect(page.game.stats.won).to.equal(1);
  });
});
