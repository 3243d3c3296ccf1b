import { describe, it } from 'node:test';
import {
  expect,
  LAST_MOVE,
  move,
  NEARLY_LOST,
  NEARLY_WON,
  ONE_RUN,
  openGame,
  openLayout,
  openPage,
  recordEvents,
  recordOf,
  SHORT_GAME,
  storedKeys,
  TWO_RUNS,
} from '../support/headless.js';

/** The events so far, each as its short name and the move count in its state. Empties the list. */
const take = (events) => events.splice(0).map(({ type, detail }) => `${type.slice(7)} ${detail.state.moves}`);
const once = (game, name, listener) => game.addEventListener(`spider-${name}`, listener, { once: true });

describe('events', () => {
  it('tell of a move, its runs and the win, in order, before play returns', async () => {
    const { game } = await openLayout(TWO_RUNS);
    const events = recordEvents(game);
    game.play('deal');
    const { state, record } = game;
    expect([...events]).to.eql([
      { type: 'spider-move', detail: { state, action: 'deal', redo: false } },
      { type: 'spider-run', detail: { state, suit: 'S', column: 0 } },
      { type: 'spider-run', detail: { state, suit: 'H', column: 1 } },
      { type: 'spider-win', detail: { state, record } },
      { type: 'spider-change', detail: { state, record } },
    ]);
  });

  it('come after the save and the statistics', async () => {
    const { game } = await openGame('seed="7"');
    let seen;
    once(game, 'move', () => (seen = [JSON.parse(localStorage[storedKeys('save:')]).cursor, game.stats.played]));
    game.play('deal');
    expect(seen).to.eql([1, 1]);
  });

  it('tell of undo with its runs, of redo, of a refusal and of a loss', async () => {
    const { game } = await openLayout(ONE_RUN);
    game.play(LAST_MOVE);
    const events = recordEvents(game);
    game.undo();
    game.redo();
    game.play(move(2, 3));
    expect(events.of('spider-undo')[0]).to.deep.include({ action: LAST_MOVE, runs: 1 });
    expect(events.of('spider-move')[0]).to.deep.include({ action: LAST_MOVE, redo: true });
    expect(events.of('spider-refuse')[0]).to.deep.include({ action: move(2, 3), reason: 'wrong-rank' });
    expect(take(events)).to.eql(['undo 0', 'change 0', 'move 1', 'run 1', 'change 1', 'refuse 1']);
    await game.newGame({ layout: NEARLY_LOST });
    game.play('deal');
    expect(take(events)).to.eql(['abandon 1', 'start 0', 'change 0', 'move 1', 'lose 1', 'change 1']);
  });

  it('are spider-start alone for a loaded or resumed game, even a won one', async () => {
    const page = await openGame(SHORT_GAME);
    const events = recordEvents(page.window);
    page.game.load(recordOf());
    await page.reload();
    expect(events.map(({ detail }) => `${detail.resumed} ${detail.state.status}`)).to.eql(['true won', 'true won']);
    expect(take(events)).to.eql(['start 67', 'start 67']);
  });

  it('hold the record as it was when they fired, however late it is read', async () => {
    const { game } = await openGame('suits="4" seed="1"');
    const details = [];
    game.addEventListener('spider-change', ({ detail }) => details.push(detail));
    game.play(move(1, 8));
    game.undo();
    game.play('deal');
    const read = details.map((detail) => structuredClone(detail).record).map(({ actions, undos }) => [actions, undos]);
    expect(read).to.eql([
      [[move(1, 8)], 0],
      [[], 1],
      [['deal'], 1],
    ]);
  });

  it('keep two games in step through spider-change and load, with no echo', async () => {
    const { games } = await openPage('', '');
    games.forEach((game, at) => game.addEventListener('spider-change', (e) => games[1 - at].load(e.detail.record)));
    games[0].play('deal');
    games[1].play('deal');
    games[0].undo();
    expect(games[1].record).to.eql(games[0].record);
    expect([games[1].state.moves, games[1].stats.played]).to.eql([1, 1]);
  });
});

describe('a listener', () => {
  it('that plays on changes the state at once, while its events wait their turn', async () => {
    const { game } = await openLayout(ONE_RUN);
    let inside;
    once(game, 'move', () => (inside = [game.play(move(3, 2, 5)).ok, game.state.status]));
    const events = recordEvents(game);
    game.play(LAST_MOVE);
    expect(inside).to.eql([true, 'won']);
    expect(take(events)).to.eql(['move 1', 'run 1', 'change 1', 'move 2', 'run 2', 'win 2', 'change 2']);
  });

  it('that undoes a loss leaves a game that plays', async () => {
    const { game } = await openLayout(NEARLY_LOST);
    once(game, 'move', () => game.undo());
    const events = recordEvents(game);
    game.play('deal');
    expect(events.of('spider-lose')[0].state.status).to.equal('lost');
    expect(take(events)).to.eql(['move 1', 'lose 1', 'change 1', 'undo 0', 'change 0']);
    expect(game.state.status).to.equal('playing');
  });

  it('that deals anew at the last run loses no event of the win', async () => {
    const { game } = await openLayout(NEARLY_WON);
    once(game, 'run', () => game.newGame({ seed: 3 }));
    const events = recordEvents(game);
    game.play(LAST_MOVE);
    expect(events.of('spider-win')[0].record.actions).to.eql([LAST_MOVE]);
    expect(events.at(-1).detail.record).to.eql(game.record);
    expect(take(events)).to.eql(['move 1', 'run 1', 'win 1', 'change 1', 'start 0', 'change 0']);
  });
});
