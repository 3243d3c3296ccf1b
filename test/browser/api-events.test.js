import { expect, LAST_MOVE, NEARLY_LOST, NEARLY_WON, openLayout, openPage, recordEvents } from '../support/api.js';

/** The events so far, each as its short name and the move count in its state. Empties the list. */
const take = (events) => events.splice(0).map(({ type, detail }) => `${type.slice(7)} ${detail.state.moves}`);
const once = (game, name, listener) => game.addEventListener(`spider-${name}`, listener, { once: true });

describe('events', () => {
  it('bubble out of a shadow root, in plain JSON', async () => {
    const page = await openPage({ body: '<div></div>' });
    const events = recordEvents(page.document);
    const root = page.document.querySelector('div').attachShadow({ mode: 'closed' });
    root.innerHTML = '<spider-solitaire></spider-solitaire>';
    const game = root.firstChild;
    await game.newGame({ layout: NEARLY_LOST });
    game.play('deal');
    game.play('deal');
    game.undo();
    await game.newGame({ layout: NEARLY_WON });
    game.play(LAST_MOVE);
    expect(new Set(events.types()).size).to.equal(9);
    expect(JSON.parse(JSON.stringify(events))).to.eql([...events]);
  });

  it('include spider-change for a hint, a verdict and a restart, and none for what changes nothing', async () => {
    const { game } = await openLayout(NEARLY_WON);
    const events = recordEvents(game);
    game.undo();
    game.redo();
    game.hint();
    await game.solve();
    await game.solve();
    expect(events.map(({ detail: { record } }) => `${record.hints} ${record.assisted}`)).to.eql(['1 false', '1 true']);
    game.restart();
    expect(events.of('spider-start')[0].resumed).to.equal(false);
    expect(take(events)).to.eql(['change 0', 'change 0', 'start 0', 'change 0']);
  });
});

describe('a listener', () => {
  it('that throws, or removes the game, stops nothing', async () => {
    const { game, errors, window } = await openLayout(NEARLY_WON);
    once(game, 'move', new window.Function('throw new Error("from the host")'));
    once(game, 'run', () => game.remove());
    const events = recordEvents(game);
    expect(game.play(LAST_MOVE)).to.eql({ ok: true });
    expect(take(events)).to.eql(['move 1', 'run 1', 'win 1', 'change 1']);
    expect(errors).to.have.length(1);
  });
});
