import {
  dialogOf,
  dragAction,
  expect,
  itUnder,
  openGame,
  otherOrigin,
  playAll,
  press,
  SCRIPT,
  serve,
  SHORT_GAME,
  until,
  untilDialog,
  winOf,
  workerWatch,
} from '../support/api.js';
import { firstOf, slow } from '../support/quick.js';

const STRICT = "default-src 'none'; script-src 'self'";
const TRUSTED_TYPES = "require-trusted-types-for 'script'";

/** Drags a move, opens the dialogs, solves and wins. Returns the page. */
async function playAndSolve({ lazyFrom, ...options }) {
  const lazy =
    lazyFrom === undefined ? '' : `<script type="module" src="${lazyFrom}/dist/lazy/spider-solitaire.js"></script>`;
  const page = await openGame(SHORT_GAME, {
    head: `<script src="${await serve(workerWatch())}"></script>${lazy}`,
    ...(lazy && { script: false }),
    ...options,
  });
  const { game } = page;
  await dragAction(game, winOf().actions[0]);
  // In the lazy build an answer comes with its file, and would close a menu that had been opened meanwhile.
  await press(game, 'Hint');
  await until(() => game.record.hints);
  for (const name of ['Choose a deal', 'Statistics', 'Settings', 'Help']) {
    await press(game, name);
    await until(() => dialogOf(game));
    await press(game, 'Close');
  }
  playAll(game, (await game.solve({ timeMs: 40_000 })).actions);
  await untilDialog(game, 'You won');
  expect(page.errors).to.eql([]);
  return page;
}

describe('the solver', () => {
  slow(it)('has its worker when the script is from another origin', async () => {
    const { window } = await playAndSolve({ script: (await otherOrigin()) + SCRIPT });
    expect(window.workers.answered).to.equal(1);
  });

  for (const csp of firstOf([
    STRICT,
    `${STRICT}; ${TRUSTED_TYPES}`,
    `${STRICT}; ${TRUSTED_TYPES}; trusted-types lit-html`,
  ])) {
    itUnder(csp)(`falls back on the main thread under ${csp}`, async () => {
      const { window, violations } = await playAndSolve({ csp });
      expect(window.workers.answered).to.equal(0);
      expect(violations.filter((text) => !/blob|spider-solitaire/.test(text))).to.eql([]);
    });
  }

  slow(it)('has its worker when the lazy build is from another origin', async () => {
    const { window } = await playAndSolve({ lazyFrom: await otherOrigin() });
    expect(window.workers.answered).to.equal(1);
  });

  const MANUALS = `${STRICT}; worker-src blob:; ${TRUSTED_TYPES}; trusted-types lit-html spider-solitaire`;
  itUnder(MANUALS)("has its worker in the lazy build, with no violation of the manual's policy", async () => {
    const { window, violations } = await playAndSolve({ lazyFrom: '', csp: MANUALS });
    expect([window.workers.answered, violations]).to.eql([1, []]);
  });

  it('can be aborted on the main thread, where timers keep running', async () => {
    const { game, window } = await openGame('suits="4" seed="7"', { csp: STRICT });
    const solution = game.solve({ timeMs: 50_000, shortenMs: 50_000 });
    let ticks = 0;
    window.setInterval(() => ticks++, 20);
    await until(() => ticks > 5);
    game.play('deal');
    expect([await solution, game.state.assisted]).to.eql([{ verdict: 'unknown' }, false]);
  });

  const QUIET = `${STRICT}; worker-src blob:`;
  for (const csp of firstOf([`${QUIET}; ${TRUSTED_TYPES}; trusted-types lit-html spider-solitaire`, QUIET])) {
    itUnder(csp)(`has its worker, with no violation report, under ${csp}`, async () => {
      const { window, violations } = await playAndSolve({ csp });
      expect([window.workers.answered, violations]).to.eql([1, []]);
    });
  }
});
