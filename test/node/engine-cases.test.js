import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deal, dealNumber, legalActions, parseLayout, play, toLayout, verify } from '../../src/engine/index.js';
import { DEALS, recordOf, RULES, WINS } from '../support/cases.js';

describe('numbered deals', () => {
  for (const { seed, number, suits, variant, layout } of DEALS) {
    it(`${variant} with ${suits} suits from seed ${JSON.stringify(seed)}`, () => {
      assert.equal(dealNumber(seed), number);
      assert.deepEqual(toLayout(deal({ seed, suits, variant })), layout);
    });
  }

  it('default to one-suit spider', () => {
    assert.deepEqual(toLayout(deal({ seed: 1 })), toLayout(deal({ seed: 1, suits: 1, variant: 'spider' })));
  });
});

describe('rules', () => {
  for (const { name, layout, action, refused, after, runs, status } of RULES) {
    it(name, () => {
      const played = play(parseLayout(layout), action);
      if (refused) return assert.deepEqual(played, { ok: false, reason: refused });
      assert.deepEqual(toLayout(played.position), after);
      const result = verify(recordOf({ layout, actions: [action] }));
      assert.deepEqual([result.runs, result.status], [runs, status]);
    });
  }

  it('a won game refuses everything', () => {
    const start = parseLayout({ columns: ['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', 'AS'], stock: '' });
    const { position } = play(start, { from: 1, to: 0, count: 1 });
    assert.deepEqual(legalActions(position), []);
    for (const action of ['deal', { from: 0, to: 1, count: 1 }, null]) {
      assert.deepEqual(play(position, action), { ok: false, reason: 'game-over' });
    }
  });

  it('a run that uncovers another takes it along', () => {
    const layout = { columns: ['KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', 'AS'] };
    const { status, runs } = verify(recordOf({ layout, actions: [{ from: 1, to: 0, count: 1 }] }));
    assert.deepEqual([status, runs], ['won', 2]);
  });

  it('anything but a whole move between two columns is a bad action', () => {
    const legal = { from: 1, to: 8, count: 1 };
    const position = deal({ seed: 1, suits: 4 });
    const changes = [{ from: -1 }, { from: '1' }, { to: 10 }, { to: NaN }, { count: 0 }, { count: 1.5 }, { count: 7 }];
    assert.equal(play(position, legal).ok, true);
    for (const action of [undefined, null, 'DEAL', [1, 8, 1], {}, ...changes.map((bad) => ({ ...legal, ...bad }))]) {
      assert.deepEqual(play(position, action), { ok: false, reason: 'bad-action' }, JSON.stringify(action));
    }
  });
});

describe('recorded wins', () => {
  for (const win of WINS) {
    const { variant, suits, seed, moves, runs, scoreAt300Seconds } = win;
    it(`${variant} with ${suits} suits, deal ${seed}`, () => {
      assert.deepEqual(verify(recordOf(win)), { ok: true, status: 'won', score: scoreAt300Seconds, moves, runs });
    });
  }
});

describe('score', () => {
  it('loses a point of the speed bonus every three seconds, until none is left', () => {
    const [win] = WINS;
    const bonusAt = (seconds) => verify(recordOf(win, { seconds })).score - (1500 - win.moves + 100 * win.runs);
    assert.deepEqual([0, 2, 3, 2999, 3000, 1e9].map(bonusAt), [1000, 1000, 999, 1, 0, 0]);
  });

  it('loses a point a move, and stops at nothing', () => {
    const layout = { columns: ['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S AS', '2S', ''], stock: '' };
    const shuttle = (_, move) => ({ from: 1 + (move % 2), to: 2 - (move % 2), count: 1 });
    const scoreAfter = (length) => verify(recordOf({ layout, actions: Array.from({ length }, shuttle) })).score;
    assert.deepEqual([0, 1, 499, 500, 20_000].map(scoreAfter), [500, 499, 1, 0, 0]);
  });
});
