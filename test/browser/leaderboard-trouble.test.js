import {
  choose,
  entriesAt,
  expect,
  holdLongTimers,
  press,
  rowsOf,
  startLeaderboard,
  storedKeys,
  until,
  untilDialog,
  untilMessage,
  watchingNetwork,
  win,
} from '../support/api.js';
import { openStillGame } from '../support/api/still-game.js';

const KEPT = 'Your win is kept, and will be sent later';

const namesAt = async (url) => (await entriesAt(url)).map(({ name }) => name);
const reply = (body, status) => async () => new Response(body, { status });
const drop = () => Promise.reject(new TypeError('Failed to fetch'));

async function openBoard(answer, attributes = '') {
  const server = await startLeaderboard();
  const page = await openStillGame(`leaderboard="${server.url}" player="Ann" ${attributes}`, watchingNetwork());
  const { network } = page.window;
  network.answer = answer;
  return { ...server, page, game: page.game, network, timers: holdLongTimers(page) };
}

describe('a leaderboard in trouble', () => {
  it('that is down harms nothing, and the local table stands in', async () => {
    const { page, game, stop } = await openBoard();
    await stop();
    win(game);
    await untilDialog(game, KEPT);
    await press(game, 'Close', 'Statistics');
    await choose(game, 'Leaderboard');
    await untilDialog(game, 'These are your own wins');
    expect([rowsOf(game, -1)[0][1], game.stats.won, storedKeys('outbox:').length]).to.eql(['Ann', 1, 1]);
    expect(page.errors).to.eql([]);
  });

  it('gets a waiting win on the next visit, and the player is told', async () => {
    const { url, page, game } = await openBoard(drop);
    win(game);
    await untilDialog(game, KEPT);
    page.close();
    const next = await openStillGame(`leaderboard="${url}"`);
    await untilMessage(next.game, 'Deal 1, won with 2,733 points. Place 1');
    expect([await namesAt(url), storedKeys('outbox:')]).to.eql([['Ann'], []]);
  });

  it('gets the win when the browser is back online, even with nothing stored', async () => {
    const { url, page, game, network } = await openBoard(drop, 'storage="none"');
    win(game);
    expect(await untilDialog(game, 'Keep this page open')).not.to.contain('is kept');
    network.answer = undefined;
    page.window.dispatchEvent(new Event('online'));
    await untilDialog(game, 'Place 1');
    expect(await namesAt(url)).to.eql(['Ann']);
  });

  it('has each win that waits listed beside the table', async () => {
    const { game } = await openBoard(drop);
    for (const seconds of [300, 330]) win(game, { seconds });
    await untilDialog(game, KEPT);
    await game.newGame({ seed: 9 });
    await press(game, 'Statistics');
    await choose(game, 'Leaderboard');
    for (const score of ['2,733', '2,723']) await untilDialog(game, `won with ${score} points. The leaderboard is not`);
  });

  it('that refuses the win says why, as text, and is not asked again', async () => {
    const { game, network, timers } = await openBoard(reply('{"error":"<b>no</b>"}', 422));
    win(game);
    await untilDialog(game, 'refused this win: <b>no</b>');
    await until(() => !timers.delays().length);
    expect([network.posts.length, storedKeys('outbox:')]).to.eql([1, []]);
  });
});
