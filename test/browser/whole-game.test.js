import {
  browserName,
  dragActions,
  expect,
  keys,
  loadCases,
  mouse,
  openGame,
  openPage,
  ready,
  recordEvents,
  until,
} from '../support/browser.js';
import { actionsOf, cursorOf, dialogOf, expectAtRest, focusName, tabTo } from '../support/positions.js';
import { slow } from '../support/quick.js';

const WINS = await loadCases('wins');
const winOf = (variant, suits) => WINS.find((win) => win.variant === variant && win.suits === suits);

// On a busy machine WebKit can still report a card at its place in flight after its animation was finished.
const STILL = browserName === 'webkit' ? 'style="--spider-duration: 0s"' : '';

function expectRing(game) {
  const { outlineStyle, outlineWidth } = getComputedStyle(cursorOf(game).option);
  expect([outlineStyle, parseFloat(outlineWidth) >= 2], 'the focus ring').to.eql(['solid', true]);
}

describe('a whole game', function () {
  this.timeout(600_000);

  slow(it)('of four suits is won by mouse drags, with a reload in the middle', async () => {
    const { seed, actions, scoreAt300Seconds } = winOf('spider', 4);
    const half = actions.length >> 1;
    const page = await openGame(`suits="4" seed="${seed}" ${STILL}`);
    const before = recordEvents(page.document);
    await dragActions(page.game, actions.slice(0, half));
    const { id } = page.game.record;
    const { layout, seconds } = page.game.state;

    await page.reload();
    const game = await ready(page.game);
    expect([game.record.id, game.state.moves, game.state.canUndo]).to.eql([id, half, true]);
    expect(JSON.stringify(game.state.layout)).to.equal(JSON.stringify(layout));
    expect(game.state.seconds).to.be.at.least(seconds);
    await expectAtRest(game);
    const after = recordEvents(page.document);
    await dragActions(game, actions.slice(half));

    const all = (type) => [...before.of(type), ...after.of(type)];
    const suits = all('spider-run').map(({ suit }) => suit);
    expect(suits.sort().join('')).to.equal('CCDDHHSS');
    expect(['move', 'win', 'refuse'].map((name) => all(`spider-${name}`).length)).to.eql([actions.length, 1, 0]);
    expect(after.types().slice(-3)).to.eql(['spider-run', 'spider-win', 'spider-change']);
    const { state } = all('spider-win')[0];
    const score = scoreAt300Seconds + 100 - Math.floor(state.seconds / 3);
    expect([state.status, state.score, game.stats.won, game.stats.bestScore]).to.eql(['won', score, 1, score]);
    expect((await until(() => dialogOf(game), 'the celebration to end')).textContent).to.contain(
      score.toLocaleString('en'),
    );
    expect(page.errors).to.eql([]);
  });

  slow(it)("is won by mouse drags in the package, on the host's own Lit", async () => {
    const { seed, actions } = winOf('spiderette', 4);
    const head = '<script type="module" src="/dist/lib/index.js"></script>';
    const page = await openGame(`variant="spiderette" suits="4" seed="${seed}" ${STILL}`, { script: false, head });
    const game = await ready(page.game);
    const { LitElement } = await page.window.eval("import('/node_modules/lit/index.js')");
    expect(game instanceof LitElement).to.equal(true);
    await dragActions(game, actions);
    expect([game.state.status, game.stats.won, ...page.errors, ...page.warnings]).to.eql(['won', 1]);
    await until(() => dialogOf(game)?.textContent.includes('You won'), 'the dialog of the win');
  });

  it('is won by keyboard alone, with the focus always in view', async () => {
    const { seed, actions } = winOf('spiderette', 1);
    const page = await openPage({
      body: `<input><spider-solitaire variant="spiderette" seed="${seed}"></spider-solitaire>`,
    });
    const game = await ready(page.game);
    await mouse.click(page.document.querySelector('input'));
    await tabTo(game, 'Column 1');
    const across = (from, to) => Array(Math.abs(to - from)).fill(to > from ? 'ArrowRight' : 'ArrowLeft');

    for (const action of actions) {
      const { column } = cursorOf(game);
      expectRing(game);
      const { from, to, count } = action;
      if (action === 'deal') await keys.press('Space');
      else {
        const up = Array(count - 1).fill('ArrowUp');
        await keys.press(...across(column, from), ...up, 'Enter', ...across(from, to), 'Enter');
      }
    }
    await until(() => dialogOf(game), 'the celebration to end');
    expect([game.state.status, actionsOf(game), focusName(game)]).to.eql(['won', actions, 'dialog You won!']);

    await tabTo(game, 'New game');
    await keys.press('Enter');
    expect(game.state.status).to.equal('playing');
    expectRing(game);
  });
});
