import { describe, it } from 'node:test';
import { expect, layoutOf, move, openLayout, playAll, recordEvents, storedKeys } from '../support/headless.js';

const MIXED = ['KD 2C | 8S 7H 6S', 'KC | 9H', '', '', 'QC | 4D'];
const ROUTE = move(0, 1, 3);

async function open(columns = MIXED, { shortcuts = true } = {}) {
  const page = await openLayout(layoutOf(...columns));
  const { game } = page;
  game.profile.pick({ shortcuts });
  const routes = game.core.features.get('routes');
  return {
    page,
    game,
    drop: (action) => routes.play(action),
    destinations: (from, count) => routes.destinations(game.session.game.position, from, count),
    message: () => game.messages.current && game.core.language.t(...game.messages.current.text),
  };
}

const columnsOf = (game) => game.state.layout.columns;

describe('a route', () => {
  it('is off for a newcomer', async () => {
    const { game } = await openLayout(layoutOf(...MIXED));
    expect(game.core.features.get('routes').play(ROUTE)).to.eql({ ok: false, reason: 'not-a-sequence' });
  });

  it('is played as ordinary moves, each with its point and its event', async () => {
    const { game, drop } = await open();
    const events = recordEvents(game);
    drop(ROUTE);
    expect(columnsOf(game)).to.eql(['KD | 2C', 'KC | 9H 8S 7H 6S', '', '', 'QC | 4D']);
    expect(events.of('spider-move').map(({ state }) => state.score)).to.eql([499, 498, 497, 496, 495]);
    expect(events.of('spider-move').map(({ action }) => action)).to.eql(game.record.actions);
  });

  for (const [columns, why] of [
    [['KD | 8S 7S', 'KC | 8S 7S', ''], 'These can’t swap, since no card goes onto one that is face down.'],
    [['9D 8S 7S', '9C 8S 7S', ''], 'Swapping these would change nothing.'],
    [['9D 8S 7S', 'QC 8H 7H', ''], 'These can’t swap, since each must go onto a card one rank higher.'],
  ]) {
    it(`says why a sequence can’t swap with its like: ${columns}`, async () => {
      const { drop, message } = await open(columns);
      expect([drop(move(0, 1, 2)).ok, message()]).to.eql([false, why]);
    });
  }

  it('is never played for the method', async () => {
    const { game } = await open();
    expect(game.play(ROUTE)).to.eql({ ok: false, reason: 'not-a-sequence' });
  });

  it('is saved whole before any listener hears of it', async () => {
    const { game, drop } = await open();
    const saved = [];
    game.addEventListener('spider-move', () => {
      saved.push(
        storedKeys('save:')
          .map((key) => JSON.parse(localStorage[key]).cursor)
          .find(Boolean),
      );
    });
    drop(ROUTE);
    expect(saved).to.eql([5, 5, 5, 5, 5]);
  });

  it('is one step for the player’s Undo and Redo, also after a reload, and many for the methods', async () => {
    const { page, drop } = await open();
    drop(move(4, 2));
    drop(move(2, 3));
    page.game.undo();
    page.game.undo();
    drop(ROUTE);
    drop(move(4, 2));
    const { game } = await page.reload();
    const after = (act) => (act(), game.state.moves);
    const [undo, redo] = ['undo', 'redo'].map((name) => () => game.core.commands.run(name));
    const [undoOne, redoOne] = [() => game.undo(), () => game.redo()];
    expect([undo, undo, redo, undoOne, undoOne, redoOne, redo, redo].map(after)).to.eql([5, 0, 5, 4, 3, 4, 5, 6]);
  });

  it('leaves no trace on the moves that take its place', async () => {
    const { game, drop } = await open();
    drop(ROUTE);
    game.core.commands.run('undo');
    playAll(game, [move(0, 2), move(0, 3)]);
    game.core.commands.run('undo');
    expect(game.state.moves).to.equal(1);
  });

  it('swaps two sequences of one top rank', async () => {
    const { game, drop, destinations } = await open(['KD | 9S 8H 7H', 'KC | 9H 8S', '']);
    expect(destinations(0, 2)).to.deep.include({ columns: [1, 2], best: 2 });
    drop(move(0, 1, 2));
    expect([columnsOf(game), game.state.moves]).to.eql([['KD | 9S 8S', 'KC | 9H 8H 7H', ''], 3]);
  });

  it('can finish a run by a swap', async () => {
    const { game, drop } = await open(['KD | 3H 2S AS', 'KC | KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2H', '']);
    drop(move(0, 1, 2));
    expect([columnsOf(game), game.state.runs]).to.eql([['KD | 3H 2H', '| KC', ''], 1]);
  });

  it('lights only the columns that can be reached', async () => {
    expect((await open()).destinations(0, 3)).to.deep.include({ columns: [1], best: 1 });
    expect((await open()).destinations(0, 4).refusal).to.equal('face-down');
  });

  it('is not spent by a tap on taking a whole column to a space', async () => {
    expect((await open(['| 8S 7H', '', ''])).destinations(0, 2)).to.eql({ columns: [1, 2], best: undefined });
  });

  for (const [columns, action, text, reason] of [
    [['KD | 8S 7H', 'KC | 9H'], move(0, 1, 2), 'One more empty column is needed.', 'not-a-sequence'],
    [['KD | 8S 7H 6S', 'KC | 9H'], ROUTE, '2 more empty columns are needed.', 'not-a-sequence'],
    [['KD | 8S 7H', ''], move(0, 1, 2), 'One more empty column is needed.', 'not-a-sequence'],
    [['KD | 9S 8H', 'KC | 9H 8S'], move(0, 1), 'These can’t swap yet. One more empty column is needed.', 'wrong-rank'],
    [['KD | 8S 7H', 'KC | JH', ''], move(0, 1, 2), 'A card goes on one that is a rank higher.', 'wrong-rank'],
  ]) {
    it(`is refused for ${columns} with "${text}"`, async () => {
      const { game, drop, message } = await open(columns);
      const events = recordEvents(game);
      drop(action);
      expect([message(), game.state.moves, events.types()]).to.eql([text, 0, ['spider-refuse']]);
      expect(events[0].detail).to.deep.include({ action, reason });
    });
  }
});

describe('the tip on routes', () => {
  const BY_HAND = [move(0, 2), move(0, 3), move(0, 1), move(3, 1)];

  it('comes once, after a manoeuvre by hand, and turns them on', async () => {
    const { game, drop, message } = await open(MIXED, { shortcuts: false });
    expect(BY_HAND.map((step) => (drop(step), message()))).to.eql([
      ...Array(3).fill(undefined),
      'That took 3 moves. One drag can do it, for the same score.',
    ]);
    game.messages.current.offers[0].take();
    expect(game.profile.settings.shortcuts).to.equal(true);

    const again = await open(MIXED, { shortcuts: false });
    BY_HAND.forEach(again.drop);
    expect(again.message()).to.equal(undefined);
  });

  it('does not come for moves that the page made, or where the player has no settings', async () => {
    const { game, drop, message } = await open(MIXED, { shortcuts: false });
    playAll(game, BY_HAND.slice(0, -1));
    drop(BY_HAND.at(-1));
    while (game.undo());
    game.controls = 'undo help';
    BY_HAND.forEach(drop);
    expect([message(), game.profile.settings.routeTip]).to.eql([undefined, undefined]);
  });
});
