import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { deal, legalActions, parseLayout, toLayout, verify } from '../../src/engine/index.js';
import { replay } from '../../src/engine/record.js';
import { analyseWith } from '../../src/solver/analysis/analyse.js';
import { analyse, hints } from '../../src/solver/index.js';
import { runInSlices } from '../../src/solver/worker/slices.js';
import { recordOf } from '../support/cases.js';
import { fullOr, slow } from '../support/quick.js';
import { after, run, seededRandom, shuffled, smallLayout } from '../support/solver.js';

const recordFrom = (position, actions) => recordOf({ layout: toLayout(position), actions });

const readGames = (path) =>
  readFileSync(new URL(path, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => recordOf(JSON.parse(line)));

/** The player of these games looks one move ahead. */
const CASUAL = readGames('../cases/casual.jsonl');
const SAMPLE = fullOr([0, 1, 2, 38], [1]).map((index) => CASUAL[index]);
/** In these, Hint depends on the moves before it. */
const BENCH = readGames('../../bench/lost-games.jsonl')
  .filter(({ suits, seed }) => seed === { 2: 56, 4: 4 }[suits])
  .map((record) => ({ ...record, variant: 'spider' }));

const analyses = new Map();
function fullAnalysis(record) {
  if (!analyses.has(record)) analyses.set(record, analyseWith(runInSlices, record));
  return analyses.get(record);
}

const unseenIn = ({ columns, stock }) => columns.reduce((sum, { down }) => sum + down, stock.length);
const spacesIn = ({ columns }) => columns.filter(({ cards }) => !cards.length).length;
const assertNear = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);

/** Asks for a hint at each step, and plays it, until there is none or `goesOn` refuses the position. */
function followHints(history, goesOn = () => true) {
  const [line, actions] = [[...history], []];
  while (goesOn(line.at(-1))) {
    const [hint] = hints(line);
    if (!hint) break;
    actions.push(hint.action);
    line.push(after(line.at(-1), hint.action));
  }
  return actions;
}

/** Gives the same game, with another order of the cards that its first `count` actions leave unseen. */
function withOtherUnseen(record, count) {
  const positions = replay(record, record.actions.slice(0, count));
  const [start, end] = [positions[0], positions[count]];
  const unseen = [...end.stock, ...end.columns.flatMap(({ cards, down }) => cards.slice(0, down))];
  const others = shuffled(unseen, seededRandom(count));
  const swap = (card) => others[unseen.indexOf(card)] ?? card;
  const columns = start.columns.map(({ cards, down }) => ({ cards: cards.map(swap), down }));
  return recordFrom({ columns, stock: start.stock.map(swap) }, record.actions.slice(0, count));
}

describe('analyse', () => {
  it('gives a chance for each position, and splits their change into skill and luck', async () => {
    for (const record of SAMPLE) {
      const { chances, mistakes, skill, luck } = await fullAnalysis(record);
      assert.equal(chances.length, record.actions.length + 1);
      assert.ok(chances.every((chance) => chance >= 0 && chance <= 1));
      assert.equal(chances.at(-1), 0);
      assertNear(skill + luck, chances.at(-1) - chances[0]);
      assert.ok(skill < 0 && mistakes.length > 0);
      const costs = mistakes.map(({ cost }) => cost);
      assert.deepEqual(
        costs,
        costs.toSorted((one, other) => other - one),
      );
      for (const { at, before, after: left, cost } of mistakes) {
        assert.equal(before, chances[at]);
        assertNear(before - left, cost);
        assert.ok(left >= 0 && cost >= 0.03);
      }
    }
  });

  it('sets what was played against what Hint gives with the same history, each up to the next card', async () => {
    for (const record of [...SAMPLE, ...fullOr(BENCH, [])]) {
      const positions = replay(record, record.actions);
      for (const { at, played, better } of (await fullAnalysis(record)).mistakes) {
        const showsNone = (position) => unseenIn(position) === unseenIn(positions[at]);
        const shown = positions.findIndex((position, index) => index > at && !showsNone(position));
        assert.deepEqual(played, record.actions.slice(at, shown < 0 ? undefined : shown));
        assert.deepEqual(better, followHints(positions.slice(0, at + 1), showsNone));
        assert.notDeepEqual(better[0], played[0]);
      }
    }
  });

  it('gives a reason that is true of the two lines', async () => {
    for (const record of SAMPLE) {
      const positions = replay(record, record.actions);
      for (const { at, played, better, reason } of (await fullAnalysis(record)).mistakes) {
        const start = positions[at];
        const [mine, best] = [played, better].map((line) =>
          line.filter((step) => step !== 'deal').reduce(after, start),
        );
        const isTrue = {
          'missed-run': best.runs.length > mine.runs.length,
          'missed-space': spacesIn(best) > Math.max(spacesIn(mine), spacesIn(start)),
          'missed-card': unseenIn(best) < unseenIn(start) && unseenIn(mine) === unseenIn(start),
          'spent-space': spacesIn(mine) < Math.min(spacesIn(best), spacesIn(start)),
          'mixed-suits': played.some((move, step) => {
            const { columns } = positions[at + step];
            const base = columns[move.to]?.cards.at(-1);
            return base && base.suit !== columns[move.from].cards.at(-1).suit;
          }),
          'early-deal': played.at(-1) === 'deal' && better[0] !== 'deal',
          other: true,
        };
        assert.ok(isTrue[reason], `${reason} at ${at} of deal ${record.seed}`);
      }
    }
  });

  it('names a deal that came too soon', async () => {
    const { mistakes } = await fullAnalysis(recordOf({ variant: 'spider', suits: 2, seed: 1, actions: ['deal'] }));
    assert.deepEqual(
      mistakes.map(({ at, played, reason }) => [at, played, reason]),
      [[0, ['deal'], 'early-deal']],
    );
  });

  it('finds no mistake, and no skill lost, in a game that follows the first hint', async () => {
    const starts = [
      deal({ seed: 3, suits: 2, variant: 'spiderette' }),
      ...fullOr([deal({ seed: 3, suits: 4 })], []),
      ...Array.from({ length: fullOr(40, 8) }, (_, seed) => smallLayout(seed)),
    ];
    for (const start of starts) {
      const { mistakes, skill } = await analyse(recordFrom(start, followHints([start])));
      assert.deepEqual({ mistakes, skill }, { mistakes: [], skill: 0 });
    }
  });

  it('keeps a sure win sure, whichever of the hints is followed', async () => {
    const start = parseLayout({ columns: [run('S', 'K', '8'), run('S', '7', '5'), run('S', '4', 'A'), ''], stock: '' });
    assert.ok(hints([start]).length > 1);
    for (const { action } of hints([start])) {
      assert.deepEqual((await analyse(recordFrom(start, [action]))).chances, [1, 1]);
    }
  });

  it('gives 1 after a win, and the one chance of a game with no action', async () => {
    const start = parseLayout({ columns: [run('S', 'K', '2'), 'AS'], stock: '' });
    const won = await analyse(recordFrom(start, [{ from: 1, to: 0, count: 1 }]));
    assert.deepEqual(won, { chances: [1, 1], mistakes: [], skill: 0, luck: 0 });
    assert.deepEqual(await analyse(recordFrom(start, [])), { chances: [1], mistakes: [], skill: 0, luck: 0 });
  });

  it('never peeks: another order of the unseen cards changes nothing', async () => {
    const [record] = SAMPLE;
    const count = 20;
    const analysis = await analyse({ ...record, actions: record.actions.slice(0, count) });
    assert.ok(analysis.skill < 0);
    assert.deepEqual(await analyse(withOtherUnseen(record, count)), analysis);
    assert.deepEqual((await fullAnalysis(record)).chances.slice(0, count + 1), analysis.chances);
  });

  it('counts work and not time, and fills in as it goes', async (test) => {
    const [record] = SAMPLE;
    const { chances, mistakes, skill, luck } = await fullAnalysis(record);
    let now = 0;
    test.mock.method(performance, 'now', () => (now += 3));
    const reports = [];
    const analysis = await analyse(record, { onProgress: (report) => reports.push(report) });
    assert.deepEqual(analysis, {
      chances,
      mistakes: mistakes.map(({ at, played, better, cost, reason }) => ({ at, played, better, cost, reason })),
      skill,
      luck,
    });
    assert.ok(reports[0].chances.length < chances.length);
    for (const report of reports) {
      assert.deepEqual(report.chances, chances.slice(0, report.chances.length));
      assertNear(report.skill + report.luck, report.chances.at(-1) - chances[0]);
    }
  });

  it('refuses a bad record as verify does, and a bad option by its name', async () => {
    const [record] = SAMPLE;
    const tooLong = { ...record, actions: Array(20_001).fill('deal') };
    for (const bad of [null, '{}', { ...record, suits: 3 }, { ...record, actions: Array(6).fill('deal') }, tooLong]) {
      await assert.rejects(analyse(bad), { message: verify(bad).message });
    }
    await assert.rejects(analyse(record, null), /analyse: expected/);
    await assert.rejects(analyse(record, { signal: true }), /signal: expected/);
    await assert.rejects(analyse(record, { onProgress: 1 }), /onProgress: expected/);
  });

  it('stops when it is cancelled', async () => {
    await assert.rejects(analyse(SAMPLE[0], { signal: AbortSignal.abort('before') }), (why) => why === 'before');
    const cancel = new AbortController();
    let last;
    function onProgress(report) {
      last = report;
      cancel.abort('during');
    }
    await assert.rejects(analyse(SAMPLE[0], { signal: cancel.signal, onProgress }), (why) => why === 'during');
    assert.deepEqual(last.mistakes, []);
  });

  slow(it)('shows its progress through 20,000 actions that turn no card', async () => {
    const random = seededRandom(1);
    let position = parseLayout({
      columns: [`AH | ${run('S', 'K', '2')}`, `AS ${run('H', 'K', '2')}`, '', ''],
      stock: '',
    });
    const start = position;
    const actions = Array.from({ length: 20_000 }, () => {
      const quiet = legalActions(position).filter((move) => {
        const next = after(position, move);
        return unseenIn(next) === 1 && !next.runs.length;
      });
      const action = quiet[random(quiet.length)];
      position = after(position, action);
      return action;
    });
    const lengths = new Set();
    const { chances } = await analyse(recordFrom(start, actions), {
      onProgress: (so) => lengths.add(so.chances.length),
    });
    assert.equal(chances.length, 20_001);
    assert.ok(lengths.size >= 40);
  });
});

describe("a player's own try", () => {
  it('is judged on the reshuffles that judged the mistake', async () => {
    const [record] = SAMPLE;
    const [mistake] = (await fullAnalysis(record)).mistakes;
    const history = replay(record, record.actions.slice(0, mistake.at));
    const judge = (tried) => runInSlices({ kind: 'try', history, mistake, tried }, {});
    assert.deepEqual(await judge(mistake.better), { chance: mistake.before, verdict: 'best', isUnfinished: false });
    const { chance, verdict } = await judge(mistake.played);
    assert.deepEqual([chance, verdict], [mistake.after, 'same']);
    await assert.rejects(judge([{ from: 0, to: 0, count: 1 }]), /refused/);
  });
});
