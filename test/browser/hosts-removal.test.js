import { askSolver } from '../support/coach-panel.js';
import {
  buttonOf,
  can,
  dragActions,
  expect,
  isCollected,
  itNeeds,
  keys,
  mouse,
  openPage,
  partsOf,
  recordEvents,
  serve,
  settle,
  sleep,
  stockOf,
  tapCard,
  until,
} from '../support/browser.js';
import {
  actionsOf,
  ALMOST_WON,
  expectAtRest,
  hold,
  MOVE,
  openLayout,
  press,
  setUp,
  SIMPLE,
  TAPPED,
  WINNING_MOVE,
} from '../support/positions.js';

describe('the game goes on, and all input works', () => {
  const body = '<spider-solitaire></spider-solitaire><div style="width: 800px; margin-left: 200px"></div>';
  const box = (page) => page.document.querySelector('div');
  for (const [name, move] of Object.entries({
    moved: (page, game) => box(page).append(game),
    'moved into a shadow root': (page, game) => box(page).attachShadow({ mode: 'open' }).append(game),
    'removed and put back': async (page, game) => {
      game.remove();
      await new Promise(requestAnimationFrame);
      box(page).append(game);
    },
  })) {
    it(`after it is ${name}, in the middle of a drag`, async () => {
      const { page, game } = await openLayout(SIMPLE, { body });
      game.play({ from: 1, to: 5, count: 1 });
      game.undo();
      const { id } = game.record;
      const events = recordEvents(game);
      await hold(game);
      await move(page, game);
      await mouse.up();
      await until(() => partsOf(game, 'stock')[0].getBoundingClientRect().right < 1010, 'the new layout');
      await expectAtRest(game);
      expect([game.record.id, events.types()]).to.eql([id, []]);

      await dragActions(game, [MOVE]);
      await press(game, 'Undo');
      await tapCard(game, 0, -2);
      await keys.press('d');
      await settle(game);
      await mouse.click(stockOf(game));
      expect(actionsOf(game)).to.eql([TAPPED, 'deal', 'deal']);
      await expectAtRest(game);
      const clock = () => /\d+:\d\d/.exec(partsOf(game, 'toolbar')[0].shadowRoot.textContent)[0];
      const shown = clock();
      await until(() => clock() !== shown, 'the clock to tick');
      expect(page.errors).to.eql([]);
    });
  }
});

/** Things that a game can be in the middle of, and what it is then seen to hold. */
const BUSY = {
  'a drag': ['listener pointermove', (game) => hold(game)],
  'a deal, with sound and a running clock': ['setTimeout', (game) => mouse.click(stockOf(game))],
  "a win's celebration": ['ResizeObserver', (game) => setUp(game, ALMOST_WON).then(() => game.play(WINNING_MOVE))],
  'a search': [
    'Worker',
    async (game) => {
      await game.newGame({ suits: 4, seed: 14934 });
      void game.solve({ timeMs: 60_000 });
    },
  ],
  'a solution being shown': [
    'setTimeout',
    async (game) => {
      await game.newGame({ variant: 'spiderette', suits: 1, seed: 1 });
      await askSolver(game, 'Show me');
      await until(() => buttonOf(game, 'One move'), 'the solution');
    },
  ],
};

describe('a game that is removed for good', () => {
  async function openTracked() {
    const tracker = await serve(await (await fetch('/test/support/page/resources.js')).text());
    return openPage({ head: `<script src="${tracker}"></script>`, body: '<p>Text</p>' });
  }

  /** Gives back a weak reference only, so that the test itself holds nothing. */
  async function playAndRemove(page, [held, begin], { atRest } = {}) {
    page.document.body.insertAdjacentHTML('beforeend', '<spider-solitaire sound></spider-solitaire>');
    const game = await setUp(page.game);
    await begin(game);
    await until(() => page.window.leftOver().includes(held), `a ${held}`);
    if (atRest) await settle(game);
    game.remove();
    return new WeakRef(game);
  }

  async function expectCollected(busy, options) {
    const page = await openTracked();
    const reference = await playAndRemove(page, busy, options);
    // The browser itself remembers the last node that was pressed or focused.
    await mouse.up();
    await mouse.click(page.document.querySelector('p'));
    expect(await isCollected(reference)).to.equal(true);
  }

  for (const [name, busy] of Object.entries(BUSY)) {
    it(`during ${name} leaves no listener, observer, timer or worker`, async () => {
      const page = await openTracked();
      await playAndRemove(page, busy);
      await sleep(0);
      expect([...page.window.leftOver(), ...page.errors]).to.eql([]);
    });

    itNeeds('gcWhileAnimated')(`during ${name} can be collected`, () => expectCollected(busy));

    // Firefox holds on to any element that is removed while it is animated, even a plain <div>.
    if (can('gc') && !can('gcWhileAnimated')) {
      it(`during ${name} can be collected, if its cards are at rest`, () => expectCollected(busy, { atRest: true }));
    }
  }
});
