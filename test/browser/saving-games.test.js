import {
  addGame,
  everythingStored,
  expect,
  openGame,
  openPage,
  playAll,
  press,
  timeless,
  watchingWorkers,
} from '../support/api.js';

const movesOf = (games) => games.map((game) => game.state.moves);

describe('a saved game', () => {
  it('follows the widget to another page, with its history and the suits that the player picked', async () => {
    const first = await openGame('seed="7"');
    await press(first.game, '4 suits');
    playAll(first.game, ['deal', 'deal', 'deal']);
    first.game.undo();
    first.game.hint();
    const before = [first.game.state, first.game.record].map(timeless);
    first.close();
    const { game } = await openGame('seed=" 007" theme="dark"');
    expect([game.state, game.record].map(timeless)).to.eql(before);
    expect([game.state.suits, game.redo(), game.redo(), game.undo()]).to.eql([4, true, false, true]);
  });
});

describe('games on one page', () => {
  const twice = (attributes) => `<spider-solitaire ${attributes}></spider-solitaire>`.repeat(2);

  it('each keep their own save, by place', async () => {
    const page = await openPage({ body: twice('seed="7"') });
    page.games[0].play('deal');
    playAll(page.games[1], ['deal', 'deal']);
    await page.reload();
    expect(movesOf(page.games)).to.eql([1, 2]);
  });

  it('keep it by id when their order changes', async () => {
    const body = (...ids) => ids.map((id) => `<spider-solitaire id="${id}"></spider-solitaire>`).join('');
    (await openPage({ body: body('a', 'b') })).games[0].play('deal');
    expect(movesOf((await openPage({ body: body('b', 'a') })).games)).to.eql([0, 1]);
  });
});

describe('two tabs', () => {
  it('keep progress made while one of them looks for a winnable deal', async () => {
    const slow = await openPage(watchingWorkers(true));
    const dealt = addGame(slow, { winnable: true, variant: 'traditional' });
    const busy = await openGame();
    busy.game.play('deal');
    const stored = everythingStored();
    slow.window.workers.release();
    await dealt;
    expect(everythingStored()).to.eql(stored);
  });
});
