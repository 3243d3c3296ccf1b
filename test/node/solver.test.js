import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { deal, legalActions, parseLayout } from '../../src/engine/index.js';
import { solve } from '../../src/solver/index.js';
import { after, assertWins, plainVerdict, run } from '../support/solver.js';

const NO_HURRY = { timeMs: Infinity };
// This deal defeats the search, which so runs until it is stopped.
const HARD = deal({ seed: 14934, suits: 4 });

describe('solve', () => {
  for (const variant of ['spider', 'traditional', 'spiderette', 'will-o-the-wisp']) {
    it(`finds lines that win in the engine: ${variant}`, async () => {
      for (const suits of [1, 2, 4]) {
        const position = deal({ seed: 2, suits, variant });
        assertWins(position, await solve(position, NO_HURRY));
      }
    });
  }

  it('solves from the middle of a game, and calls a won game winnable with no action', async () => {
    const start = deal({ seed: 3, suits: 2 });
    const { actions } = await solve(start, NO_HURRY);
    for (const played of [10, 60, actions.length - 1]) {
      const position = actions.slice(0, played).reduce(after, start);
      assertWins(position, await solve(position, NO_HURRY));
    }
    assert.deepEqual(await solve(actions.reduce(after, start), { timeMs: 0 }), { verdict: 'winnable', actions: [] });
  });

  const CUSTOM = {
    'whole runs buried on one another': { columns: [`${run('S')} ${run('S')} AH`, run('H', 'K', '2')], stock: '' },
    'a face-down run': { columns: [`${run('S')} | AH`, run('H', 'K', '2'), ''], stock: '' },
    'an empty table, with too few cards to fill it': { columns: Array(10).fill(''), stock: run('D') },
    'a short last row that completes a run': { columns: [run('S', 'K', '2'), 'AH', run('H', 'K', '2')], stock: 'AS' },
    'a space that only a split can fill': { columns: [run('C', 'K', '3'), ''], stock: '2C AC' },
    'eight copies of each card': { columns: [...Array(8).fill(run('H', 'K', '2')), 'AH '.repeat(8)], stock: '' },
  };
  for (const [name, layout] of Object.entries(CUSTOM)) {
    it(`wins with ${name}`, async () => {
      const position = parseLayout(layout);
      assertWins(position, await solve(position, NO_HURRY));
    });
  }

  it('proves a real game dead while moves remain', async () => {
    const position = Array(5)
      .fill('deal')
      .reduce(after, deal({ seed: 2, suits: 4 }));
    assert.ok(legalActions(position).length);
    assert.equal(plainVerdict(position, 20000), 'unwinnable');
    assert.deepEqual(await solve(position, NO_HURRY), { verdict: 'unwinnable' });
  });

  it('says unknown, never unwinnable, when time runs out or only pruned searches have failed', async () => {
    for (const timeMs of [0, 1, 30, 400]) assert.deepEqual(await solve(HARD, { timeMs }), { verdict: 'unknown' });
  });

  it('shortens a line in the time that it is given, and more time never lengthens it', async (test) => {
    // Each reading moves this clock on, so a time limit allows the same work on any machine.
    let now = 0;
    performance.now = () => (now += 1);
    test.after(() => delete performance.now);

    const position = deal({ seed: 5, suits: 4 });
    const lengths = [];
    for (const shortenMs of [0, 2000, 6000]) {
      const solution = await solve(position, { ...NO_HURRY, shortenMs });
      assertWins(position, solution);
      lengths.push(solution.actions.length);
    }
    const [first, shorter, shortest] = lengths;
    assert.ok(shorter < first && shortest <= shorter, `the lines have ${lengths.join(', ')} actions`);
  });

  it('keeps searches that run at once apart', async () => {
    const positions = [1, 2, 3].map((seed) => deal({ seed, suits: 2 }));
    const together = await Promise.all(positions.map((position) => solve(position, NO_HURRY)));
    for (const [index, position] of positions.entries())
      assert.deepEqual(together[index], await solve(position, NO_HURRY));
  });

  it('rejects with the reason of a signal aborted before or during the search', async () => {
    const reason = new Error('changed my mind');
    await assert.rejects(solve(HARD, { signal: AbortSignal.abort(reason) }), (error) => error === reason);
    const controller = new AbortController();
    setTimeout(() => controller.abort(reason), 20);
    await assert.rejects(solve(HARD, { ...NO_HURRY, signal: controller.signal }), (error) => error === reason);
  });

  it('names the cause of bad input', async () => {
    for (const bad of [-1, NaN, '100', null]) {
      await assert.rejects(solve(HARD, { timeMs: bad }), /timeMs: expected a number of milliseconds/);
      await assert.rejects(solve(HARD, { shortenMs: bad }), /shortenMs: expected a number of milliseconds/);
    }
    for (const bad of [undefined, null, { columns: ['KS'], stock: '' }])
      await assert.rejects(solve(bad), /expected a position/);
  });

  it('lets Node exit', () => {
    const program = `
      import { deal } from './src/engine/index.js';
      import { solve } from './src/solver/index.js';
      console.log((await solve(deal({ seed: 1 }), { timeMs: 1e9 })).verdict);`;
    const output = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program], {
      cwd: new URL('../..', import.meta.url),
      timeout: 120_000,
    });
    assert.equal(String(output).trim(), 'winnable');
  });
});
