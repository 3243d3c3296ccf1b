import { describe, it } from 'node:test';
import { progress } from '../../src/engine/index.js';
import { expect, openGame, playAll, recordEvents, SHORT_GAME, winOf } from '../support/headless.js';

const { actions } = winOf();

async function playedOn(from, to) {
  const page = await openGame(SHORT_GAME);
  playAll(page.game, actions.slice(0, from));
  const earlier = page.game.record;
  playAll(page.game, actions.slice(from, to));
  return { page, earlier };
}

it('progress grows with every action, undo, redo, hint and verdict', async () => {
  const { game } = await openGame(SHORT_GAME);
  const verdict = () => game.session.amend({ assisted: true });
  for (const act of [() => game.play(actions[0]), () => game.undo(), () => game.redo(), () => game.hint(), verdict]) {
    const before = progress(game.record);
    act();
    expect(progress(game.record)).to.be.above(before);
  }
});

describe('a record that is loaded', () => {
  for (const [where, leave] of Object.entries({
    'on the table': () => {},
    'in storage': (game) => game.newGame({ seed: 'daily' }),
  })) {
    for (const end of [30, actions.length]) {
      it(`gives way to the same attempt at move ${end} ${where}, and the host hears of that`, async () => {
        const { page, earlier } = await playedOn(5, end);
        await leave(page.game);
        const events = recordEvents(page.game);
        page.game.load(earlier);
        expect(events.types()).to.eql(['spider-start', 'spider-change']);
        expect(events[1].detail.record.actions).to.have.length(end);
        expect((await page.reload()).game.state.moves).to.equal(end);
      });
    }
  }

  it('keeps Redo and a pause when it is level', async () => {
    const { game } = (await playedOn(0, 5)).page;
    game.undo();
    game.command('pause');
    const events = recordEvents(game);
    game.load({ ...game.record, seconds: 99 });
    expect(game.state).to.include({ moves: 4, canRedo: true, paused: true, seconds: 99 });
    expect(events.types()).to.eql(['spider-start']);
  });

  it('rewinds under a new id', async () => {
    const { page, earlier } = await playedOn(5, 30);
    page.game.load({ ...earlier, id: 'again' });
    expect(page.game.state.moves).to.equal(5);
  });
});
