import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { legalActions, toLayout, verify } from '../../src/engine/index.js';
import { replay } from '../../src/engine/record.js';
import { review, solve } from '../../src/solver/index.js';
import { reviewWith } from '../../src/solver/review/review.js';
import { runInSlices } from '../../src/solver/worker/slices.js';
import { recordOf, WINS } from '../support/cases.js';
import { TRAP } from '../support/coach.js';
import { move, NEARLY_LOST } from '../support/games.js';
import { after, assertWins, plainVerdict, seededRandom, smallLayout } from '../support/solver.js';

const FAR_BACK = JSON.parse(readFileSync(new URL('../cases/far-back.json', import.meta.url), 'utf8'));
const NO_HURRY = { timeMs: Infinity };

function assertLineWins(record, { lastWinnable, line }) {
  assertWins(replay(record, record.actions)[lastWinnable], { verdict: 'winnable', actions: line });
}

/** Reviews until the answer so far is good enough, however long a busy machine needs for that. */
async function reviewUntil(record, isEnough) {
  const stop = new AbortController();
  let latest;
  const onProgress = (found) => {
    latest = found;
    if (isEnough(found)) stop.abort();
  };
  await review(record, { timeMs: 120_000, signal: stop.signal, onProgress }).catch((error) => {
    assert.equal(error, stop.signal.reason);
  });
  return latest;
}

describe('review', () => {
  it('finds the action that lost a game, and a win before it', async () => {
    const record = recordOf({ layout: TRAP, actions: ['deal', move(0, 1)] });
    const found = await review(record, NO_HURRY);
    assert.deepEqual({ ...found, line: [] }, { lastWinnable: 0, line: [], firstLost: 1, shortest: found.line.length });
    assertLineWins(record, found);
  });

  it('says that a deal never could be won', async () => {
    const found = await review(recordOf({ layout: NEARLY_LOST, actions: ['deal'] }), NO_HURRY);
    assert.deepEqual(found, { lastWinnable: null, line: [], firstLost: 0, shortest: null });
  });

  it('agrees with a plain search of small games that are played at random', async () => {
    let turned = 0;
    for (let seed = 1; seed <= 100 && turned < 5; seed++) {
      const random = seededRandom(seed);
      const positions = [smallLayout(seed)];
      if ((await solve(positions[0], NO_HURRY)).verdict !== 'winnable') continue;
      const actions = [];
      while (actions.length < 12 && legalActions(positions.at(-1)).length) {
        const legal = legalActions(positions.at(-1));
        actions.push(legal[random(legal.length)]);
        positions.push(after(positions.at(-1), actions.at(-1)));
      }
      const record = recordOf({ layout: toLayout(positions[0]), actions });
      const found = await review(record, NO_HURRY);
      assertLineWins(record, found);
      assert.equal(found.firstLost ?? positions.length, found.lastWinnable + 1, `seed ${seed}`);
      const verdict = found.firstLost && plainVerdict(positions[found.firstLost], 1000);
      assert.notEqual(verdict, 'winnable', `seed ${seed}`);
      if (verdict) turned++;
    }
    assert.equal(turned, 5);
  });

  it('says that its time ran out on a slow device, and goes on from there as one long search would', async (test) => {
    // Each look at this clock takes a millisecond, so the same work is done on any machine.
    let now = 0;
    test.mock.method(performance, 'now', () => now++);
    const record = recordOf(FAR_BACK[0]);
    const look = (timeMs, from) => reviewWith(runInSlices, record, { timeMs, from: structuredClone(from) });

    const none = await look(0);
    assert.deepEqual([none.timedOut, none.lastWinnable], [true, null]);
    const brief = await look(300, none);
    assert.ok(brief.timedOut && brief.lastWinnable < FAR_BACK[0].lastWinnable);
    assert.deepEqual(await look(0, brief), brief);

    const reports = [];
    const whole = await reviewWith(runInSlices, record, { timeMs: 9000, onProgress: (found) => reports.push(found) });
    let resumed = brief;
    for (let looks = 0; looks < 2; looks++) resumed = await look(3000, resumed);
    assert.ok(resumed.bookmark.beamEffort > whole.bookmark.beamEffort / 2);
    assert.ok(reports.some(({ line }) => isDeepStrictEqual(line, resumed.line)));
    assertLineWins(record, resumed);
  });

  it('has not run out of time once every position has its verdict', async () => {
    const lost = recordOf({ layout: TRAP, actions: ['deal', move(0, 1)] });
    assert.equal((await reviewWith(runInSlices, lost, NO_HURRY)).timedOut, false);
    assert.equal((await reviewWith(runInSlices, recordOf(WINS[0]), { timeMs: 0 })).timedOut, false);
  });

  for (const game of FAR_BACK) {
    it(`proves a win at move ${game.lastWinnable} or later of deal ${game.seed}, where halving falls far short`, async () => {
      const record = recordOf(game);
      const found = await reviewUntil(record, ({ lastWinnable }) => lastWinnable >= game.lastWinnable);
      assert.ok(found.lastWinnable >= game.lastWinnable, String(found.lastWinnable));
      assertLineWins(record, found);
    });
  }

  it('has no line for a won game, and finds a shorter win', async () => {
    const record = recordOf(WINS[0]);
    const moves = record.actions.length;
    assert.deepEqual(await review(record, { timeMs: 0 }), {
      lastWinnable: moves,
      line: [],
      firstLost: null,
      shortest: moves,
    });
    const found = await reviewUntil(record, ({ shortest }) => shortest < moves);
    assert.deepEqual([found.lastWinnable, found.line, found.shortest < moves], [moves, [], true]);
  });

  it('carries a win through thousands of moves to and fro', async () => {
    const layout = { columns: ['| KS QS JS TS 9S 8S 7S 6S', '| 5S 4S 3S 2S', '', '| AS'], stock: '' };
    const actions = Array.from({ length: 20_000 }, (_, at) => (at % 2 ? move(2, 1, 4) : move(1, 2, 4)));
    const record = recordOf({ layout, actions });
    const found = await review(record, NO_HURRY);
    assert.deepEqual([found.lastWinnable, found.line.length], [20_000, 2]);
    assertLineWins(record, found);
  });

  it('proves nothing in no time', async () => {
    const found = await review(recordOf(FAR_BACK[0]), { timeMs: 0 });
    assert.deepEqual(found, { lastWinnable: null, line: [], firstLost: null, shortest: null });
  });

  it('reports progress that only narrows, and ends with its answer', async () => {
    const reports = [];
    const found = await review(recordOf(FAR_BACK[1]), { ...NO_HURRY, onProgress: (each) => reports.push(each) });
    const gaps = reports.map(({ lastWinnable, firstLost }) => (firstLost ?? 999) - (lastWinnable ?? -1));
    assert.ok(reports.length > 2);
    assert.deepEqual([gaps, reports.at(-1)], [gaps.toSorted((a, b) => b - a), found]);
  });

  it('rejects a bad record with the message of verify, bad options with their name, and when aborted', async () => {
    const good = recordOf({ layout: TRAP });
    for (const bad of [
      null,
      { ...good, v: 2 },
      { ...good, actions: [move(0, 0)] },
      { ...good, actions: Array(20_001) },
    ]) {
      await assert.rejects(review(bad), { message: verify(bad).message });
    }
    await assert.rejects(review(good, { timeMs: '5' }), /timeMs: expected/);
    await assert.rejects(review(good, { onProgress: 5 }), /onProgress: expected/);
    await assert.rejects(review(good, { signal: AbortSignal.abort(new Error('enough')) }), /enough/);
  });
});
