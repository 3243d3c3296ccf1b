import {
  buttonOf,
  change,
  choose,
  deepAll,
  dialogOf,
  dialogText,
  entriesAt,
  expect,
  keys,
  LAST_MOVE,
  NEARLY_WON,
  playAll,
  press,
  recordOf,
  rowsOf,
  SHORT_GAME,
  startLeaderboard,
  storedKeys,
  submit,
  until,
  untilDialog,
  watchingNetwork,
  win,
  winOf,
} from '../support/api.js';
import { openStillGame } from '../support/api/still-game.js';

const boardOf = (game) => rowsOf(game, -1);

/** Starts a server on which another player has a slow win, so that the win dialog shows the table. */
async function startWithRival(name = 'Zed') {
  const { url } = await startLeaderboard();
  await fetch(url, { method: 'POST', body: JSON.stringify({ name, record: recordOf(winOf(), { seconds: 9000 }) }) });
  return { url };
}

describe('the local leaderboard', () => {
  it('is a top ten for each variant and suit count, and nothing is sent anywhere', async () => {
    const page = await openStillGame('seed="7" player="Ann"', watchingNetwork());
    for (let minutes = 12; minutes; minutes--) win(page.game, { seconds: 60 * minutes });
    win(page.game, { seconds: 0, assisted: true });
    win(page.game, {}, winOf('spiderette', 2));
    await press(page.game, 'Close', 'Statistics');
    await choose(page.game, 'Leaderboard');
    expect(boardOf(page.game)).to.eql([['1', 'Ann', '2,726', '74', '5:00']]);
    await page.game.newGame({ suits: 1 });
    await press(page.game, 'Statistics');
    await choose(page.game, 'Leaderboard');
    expect(boardOf(page.game).map((cells) => parseInt(cells[4]))).to.eql([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    await choose(page.game, 'This deal');
    expect(dialogText(page.game)).to.contain('No wins yet');
    const loaded = page.window.performance.getEntriesByType('resource').map(({ name }) => name);
    expect([page.window.network.requests, loaded.filter((name) => !/\.(js|ico)$/.test(name))]).to.eql([[], []]);
  });
});

describe('the shared leaderboard', () => {
  it('gets a win under `player`, once, and shows its row', async () => {
    const { url } = await startWithRival();
    const page = await openStillGame(`${SHORT_GAME} leaderboard="${url}" player="Ann"`, watchingNetwork());
    win(page.game);
    const { score } = page.game.state;
    await untilDialog(page.game, /Place 1 on the leaderboard.*Ann/);
    expect(boardOf(page.game)[0].slice(0, 4)).to.eql(['1', 'Ann', score.toLocaleString('en'), '67']);
    const [{ key }] = page.window.network.posts;
    expect(page.window.network.posts).to.eql([{ name: 'Ann', record: page.game.record, key }]);
    await page.reload();
    page.game.load(recordOf(winOf(), { id: page.game.record.id, left: 1 }));
    expect([page.window.network.posts, storedKeys('outbox:')]).to.eql([[], []]);
    expect((await entriesAt(url)).slice(0, -1).map((entry) => [entry.name, entry.score])).to.eql([['Ann', score]]);
  });

  it('shows this deal or all deals', async () => {
    const { url } = await startLeaderboard();
    const { game } = await openStillGame(`leaderboard="${url}" player="Ann"`);
    win(game);
    await untilDialog(game, 'Place 1');
    await game.newGame({ seed: 2 });
    await press(game, 'Statistics');
    await choose(game, 'Leaderboard');
    await untilDialog(game, 'Ann');
    await choose(game, 'This deal');
    await untilDialog(game, 'No wins yet');
  });

  it('shows any variant and suit count, while the game goes on', async () => {
    const { url } = await startLeaderboard();
    const { game } = await openStillGame(`leaderboard="${url}" player="Ann"`);
    win(game, {}, winOf('traditional', 2));
    await untilDialog(game, 'Place 1');
    await game.newGame({ variant: 'spider', suits: 1, seed: 2 });
    game.play('deal');
    await press(game, 'Statistics');
    await choose(game, 'Leaderboard');
    await choose(game, 'This deal');
    await choose(game, '2 suits');
    expect(await untilDialog(game, 'No wins yet')).not.to.contain('This deal');
    dialogOf(game).querySelector('select').focus();
    await keys.press('ArrowDown');
    await untilDialog(game, 'Ann');
    expect(game.state).to.include({ suits: 1, seed: 2, moves: 1 });
  });

  it('marks the wins with no hint and no undo, and can show them alone', async () => {
    const { url } = await startLeaderboard();
    const { game } = await openStillGame(`leaderboard="${url}" player="Bob" storage="none"`);
    const rows = () =>
      deepAll(dialogOf(game), 'tbody bdi').map((name) => [name.textContent, name.nextElementSibling?.ariaLabel].join());
    win(game);
    await change(game, { player: 'Ann' });
    win(game, { seconds: 30, hints: 300 });
    await untilDialog(game, /Ann.*Bob/);
    expect(rows()).to.eql(['Ann,', 'Bob,No hints, no undo']);
    expect(dialogOf(game).querySelector('[aria-current] bdi').textContent).to.equal('Ann');
    await choose(game, 'No hints, no undo');
    await until(() => rows().join() === 'Bob,No hints, no undo');
  });

  it('takes a win whose dialog was closed before Send', async () => {
    const { url } = await startLeaderboard();
    const { game } = await openStillGame(`leaderboard="${url}"`);
    win(game);
    await press(game, 'Close', 'Statistics');
    await choose(game, 'Leaderboard');
    await submit(game, 'Ann');
    await untilDialog(game, /Place 1.*Ann/);
  });

  it('takes a win that was reloaded before Send, with the name that was typed', async () => {
    const { url } = await startWithRival();
    const page = await openStillGame(`${SHORT_GAME} leaderboard="${url}"`);
    playAll(page.game, winOf().actions);
    await untilDialog(page.game, 'Anyone can see the name');
    const nameBox = () => dialogOf(page.game).querySelector('[type=text]');
    nameBox().focus();
    await keys.type('bobby');
    await page.reload();
    await press(page.game, 'Show result');
    await untilDialog(page.game, 'Zed');
    expect(nameBox().value).to.equal('bobby');
    await submit(page.game, 'Bob');
    await untilDialog(page.game, /Place \d.*Bob/);
    await until(() => dialogOf(page.game).querySelector('[aria-current]'));
    expect(page.game.exportStats().results.map(({ name }) => name)).to.eql(['Bob']);
  });

  it('takes a win after No thanks, when its result is shown again', async () => {
    const { url } = await startWithRival();
    const { game } = await openStillGame(`leaderboard="${url}"`);
    win(game);
    await untilDialog(game, 'Zed');
    await press(game, 'No thanks');
    expect(buttonOf(game, 'Send')).to.equal(undefined);
    await press(game, 'Close', 'Show result');
    await untilDialog(game, 'Zed');
    await submit(game, 'Ann');
    await untilDialog(game, /Place 1.*Ann/);
  });

  it('does not ask in a second tab for the name of a win that the first has sent', async () => {
    const { url } = await startLeaderboard();
    const first = await openStillGame(`${SHORT_GAME} leaderboard="${url}"`);
    playAll(first.game, winOf().actions);
    const second = await openStillGame(`${SHORT_GAME} leaderboard="${url}"`);
    second.game.load(first.game.record);
    await press(second.game, 'Show result');
    await until(() => buttonOf(second.game, 'Send'));
    first.bringToFront();
    await submit(first.game, 'Ann');
    await until(() => !buttonOf(second.game, 'Send'));
  });

  it('asks for a name, which the player may decline, and remembers it', async () => {
    const { url } = await startWithRival();
    const page = await openStillGame(`leaderboard="${url}"`, watchingNetwork());
    win(page.game);
    await untilDialog(page.game, 'Zed');
    await press(page.game, 'No thanks');
    win(page.game);
    await untilDialog(page.game, /Send.*Zed/);
    for (const name of [' ', 'x'.repeat(25), '\u200b', '\u2800']) {
      await submit(page.game, name);
      expect(dialogText(page.game)).to.contain('A name has 1 to 24 characters');
    }
    expect([page.window.network.posts, storedKeys('outbox:')]).to.eql([[], []]);
    await submit(page.game, ' Bo ');
    await untilDialog(page.game, /Place 1.*Bo/);
    await page.reload();
    win(page.game);
    await until(() => buttonOf(page.game, 'Send'));
    expect([dialogOf(page.game).querySelector('[type=text]').value, page.window.network.posts]).to.eql(['Bo', []]);
  });

  it('tells two players of one name apart, and lets one remove their wins', async () => {
    const { url } = await startWithRival('ann');
    const { game } = await openStillGame(`leaderboard="${url}" player="Ann" controls="new"`);
    win(game);
    await untilDialog(game, /1 Ann #\w{4}.*2 ann #\w{4}/);
    await press(game, 'Remove my wins', 'Yes, remove them');
    await untilDialog(game, 'Wins removed from the leaderboard: 1.');
    await until(() => !/#\w{4}|Place 1/.test(dialogText(game)));
    expect([(await entriesAt(url)).map(({ name }) => name), game.stats.won]).to.eql([['ann'], 1]);
  });

  it('stores and shows any name as text', async () => {
    const { url } = await startLeaderboard();
    const { game, errors, warnings } = await openStillGame(`leaderboard="${url}" storage="none"`);
    const names = ['<img src=x onerror=f()>', "'; --", '👩‍👩‍👧‍👦'.repeat(24), 'ليلى', '{n} $& &amp;'];
    for (const [at, player] of names.entries()) {
      await change(game, { player });
      win(game, { seconds: 300 + 30 * at });
      await untilDialog(game, `Place ${at + 1}`);
    }
    await until(() => boardOf(game).at(-1)?.[1] === names.at(-1));
    expect(boardOf(game).map((cells) => cells[1])).to.eql(names);
    expect([deepAll(game, 'img'), errors, warnings]).to.eql([[], [], []]);
  });

  it('is sent nothing for an assisted win, a custom layout, a loaded win or with scoring="none"', async () => {
    const { url } = await startLeaderboard();
    const { game, window, warnings } = await openStillGame(`leaderboard="${url}" player="Ann"`, watchingNetwork());
    game.load({ ...win(game, { assisted: true }), id: 'loaded', assisted: false });
    await game.newGame({ layout: NEARLY_WON });
    game.play(LAST_MOVE);
    await change(game, { scoring: 'none' });
    win(game);
    await untilDialog(game, 'You won');
    expect([window.network.requests, storedKeys('outbox:')]).to.eql([[], []]);
    expect(warnings).to.eql(['<spider-solitaire> leaderboard: no win is sent while scoring is "none".']);
  });
});
