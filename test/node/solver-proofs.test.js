import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deal } from '../../src/engine/index.js';
import { isDeadlocked } from '../../src/solver/search/deadlock.js';
import { encode } from '../../src/solver/search/encode.js';
import { solve } from '../../src/solver/index.js';
import { CAPACITY, createSearch } from '../../src/solver/worker/program.js';
import { SOLVE_WEIGHTS } from '../../src/solver/search/weights.js';
import { runToEnd } from '../../src/solver/search/work.js';
import { WINS } from '../support/cases.js';
import { after, assertWins, keyOf, plainVerdict, smallLayout } from '../support/solver.js';
import { slow } from '../support/quick.js';

const jobFor = (position) => ({ start: encode(position), weights: SOLVE_WEIGHTS, timeMs: Infinity, shortenMs: 0 });

describe('proofs that a game is lost', () => {
  for (const [name, room] of Object.entries({ stacks: 256, positions: 100 })) {
    it(`never come from a search that ran out of room for ${name}`, () => {
      const { seed, suits, variant } = WINS.find((win) => win.suits === 4);
      const job = jobFor(deal({ seed, suits, variant }));
      assert.deepEqual(runToEnd(createSearch({ ...CAPACITY, [name]: room })(job)), { verdict: 'unknown' });
    });
  }

  it('reach a game with too many positions to visit', async () => {
    const position = Array(5)
      .fill('deal')
      .reduce(after, deal({ seed: 1, suits: 4 }));
    assert.equal(plainVerdict(position, 2000), undefined);
    assert.deepEqual(await solve(position, { timeMs: Infinity }), { verdict: 'unwinnable' });
  });

  it('by counting never fit a position on a winning line', () => {
    for (const { seed, suits, variant, actions } of WINS) {
      let position = deal({ seed, suits, variant });
      for (const action of actions) {
        assert.equal(runToEnd(isDeadlocked(encode(position))), false, keyOf(position));
        position = after(position, action);
      }
    }
  });

  slow(it)('agree with a plain exhaustive search on small layouts', async () => {
    // With no queue the beam finds nothing, so a move that the proofs left out would show as a wrong verdict.
    const withoutBeam = createSearch({ ...CAPACITY, queuedActions: 1 });
    const counts = { winnable: 0, unwinnable: 0 };
    for (let seed = 0; seed < 250; seed++) {
      const position = smallLayout(seed);
      const expected = plainVerdict(position, 1500);
      if (!expected) continue;
      for (const solution of [await solve(position, { timeMs: Infinity }), runToEnd(withoutBeam(jobFor(position)))]) {
        assert.equal(solution.verdict, expected, keyOf(position));
        if (expected === 'winnable') assertWins(position, solution);
      }
      counts[expected]++;
    }
    assert.ok(counts.winnable > 25 && counts.unwinnable > 25, JSON.stringify(counts));
  });
});
