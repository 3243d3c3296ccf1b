import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { isWorthy } from '../../data/puzzles/judge.js';
import { surveyGame } from '../../data/puzzles/survey.js';
import { addDays } from '../../src/core/deals/days.js';
import { legalActions, parseLayout, play } from '../../src/engine/index.js';
import { PACKED_WEEKS } from '../../src/puzzle-engine/daily-data.js';
import { FIRST_DAY } from '../../src/puzzle-engine/daily.js';
import { dailyPuzzle } from '../../src/puzzle-engine/index.js';
import { provePuzzle, readOwnPuzzle } from '../../src/puzzle-engine/prove.js';
import { fullOr, slow } from '../support/quick.js';

const FROZEN = JSON.parse(readFileSync(new URL('../frozen/daily-puzzles.json', import.meta.url), 'utf8'));
const DAYS = 7 * PACKED_WEEKS.length;
const PUZZLES = Array.from({ length: fullOr(DAYS, 7) }, (_, index) => addDays(FIRST_DAY, index)).map((day) => ({
  day,
  ...dailyPuzzle(day),
}));

// Everything down to the first test uses the engine alone, and none of the puzzles' own rules or search.
const TALLIES = {
  'turn-card': ({ columns }) => -columns.reduce((sum, { down }) => sum + down, 0),
  'empty-column': ({ columns }) => columns.filter(({ cards }) => !cards.length).length,
  'complete-run': ({ runs }) => runs.length,
};

const nextPositions = (position) =>
  legalActions(position).flatMap((action) => (action === 'deal' ? [] : [play(position, action).position]));

const keyOf = ({ columns }) =>
  columns
    .map(({ cards, down }) => down + cards.map(({ rank, suit }) => suit + rank).join(''))
    .sort()
    .join();

/** Whether so many moves can meet the goal, where cards turn and may be used as in a real game. */
function canMeet(start, isMet, moves) {
  const searched = new Map();
  function search(position, left) {
    if (isMet(position)) return true;
    if (!left) return false;
    const key = keyOf(position);
    if (searched.get(key) >= left) return false;
    searched.set(key, left);
    return nextPositions(position).some((next) => search(next, left - 1));
  }
  return search(start, moves);
}

function setUp({ layout, goal }) {
  const start = parseLayout(layout);
  return { start, isMet: (position) => TALLIES[goal](position) > TALLIES[goal](start) };
}

function prove(given) {
  const proof = provePuzzle(readOwnPuzzle(given));
  for (;;) {
    const { done, value } = proof.next();
    if (done) return value;
  }
}

describe('every daily puzzle', () => {
  it('is solved by its solution, in which only the last move may turn a card', () => {
    for (const puzzle of PUZZLES) {
      const { start, isMet } = setUp(puzzle);
      assert.equal(puzzle.solution.length, puzzle.par);
      const end = puzzle.solution.reduce((position, move) => {
        assert.equal(TALLIES['turn-card'](position), TALLIES['turn-card'](start), puzzle.day);
        return play(position, move).position;
      }, start);
      assert.ok(isMet(end), puzzle.day);
    }
  });

  it('has no solution shorter than its par, even with the hidden cards', () => {
    for (const puzzle of PUZZLES) {
      const { start, isMet } = setUp(puzzle);
      assert.ok(!canMeet(start, isMet, puzzle.par - 1), puzzle.day);
    }
  });

  it('has at least the par of its weekday, and comes once', () => {
    for (const { day, par } of PUZZLES) assert.ok(par >= [6, 3, 3, 4, 4, 5, 6][new Date(day).getUTCDay()], day);
    assert.equal(new Set(PUZZLES.map(({ layout }) => layout.columns.join())).size, PUZZLES.length);
  });

  it('lies in a fortnight that has all three goals', () => {
    for (let first = 0; first < PUZZLES.length; first += 7) {
      const fortnight = Array.from({ length: 14 }, (_, index) => PUZZLES[(first + index) % PUZZLES.length]);
      assert.equal(new Set(fortnight.map(({ goal }) => goal)).size, 3, fortnight[0].day);
    }
  });
});

describe('dailyPuzzle', () => {
  it('gives the first week that it always gave', () => {
    assert.deepEqual(PUZZLES.slice(0, 7), FROZEN.firstWeek);
  });

  slow(it)('gives the three years that it always gave', () => {
    assert.ok(DAYS > 3 * 365);
    assert.equal(createHash('sha256').update(JSON.stringify(PUZZLES)).digest('hex'), FROZEN.sha256);
  });

  it('repeats its weeks before and after them', () => {
    for (const offset of [-DAYS, DAYS, 9 * DAYS]) {
      assert.deepEqual(dailyPuzzle(addDays(FIRST_DAY, offset + 2)), dailyPuzzle(addDays(FIRST_DAY, 2)));
    }
  });

  it('refuses what is no date', () => {
    for (const day of ['2027-02-30', 'daily', '1969-12-31', 20270101, undefined]) {
      assert.throws(() => dailyPuzzle(day), /^Error: day: expected a date/);
    }
  });

  it('gives what the script finds again in the same games', () => {
    PACKED_WEEKS[0].split(' ').forEach((word, day) => {
      const { goal, solution } = PUZZLES[day];
      const found = surveyGame(parseInt(word.slice(0, 3), 36)).filter(isWorthy);
      const stage = parseInt(word.slice(3, 5), 36);
      assert.deepEqual(found.find((each) => each.stage === stage && each.goal === goal)?.solution, solution);
    });
  });
});

describe('a host’s own puzzle', () => {
  const layout = { columns: ['5S 9S 8S', 'KS | 6S', 'QS | TS', 'JS | 7S'], stock: '4S 3S 2S AS' };

  it('gets the fewest moves as its par', () => {
    for (const puzzle of PUZZLES.slice(0, 7)) assert.equal(prove(puzzle).par, puzzle.par);
    assert.equal(prove({ layout, goal: 'empty-column' }).par, 2);
  });

  it('may be typed loosely', () => {
    const columns = ['5♠, 9♠, 8♠', 'ks|6s', ' QS | 10S', 'ＪＳ | 7S'];
    const goal = 'empty-column';
    assert.deepEqual(prove({ layout: { ...layout, columns }, goal: ' Empty-Column ' }), prove({ layout, goal }));
  });

  it('is impossible if it needs a hidden card, or the stock', () => {
    const hidden = { columns: ['5S', '6S | 9S', 'KS | TS'], stock: 'QS JS 8S 7S 4S 3S 2S AS' };
    assert.equal(prove({ layout: hidden, goal: 'empty-column' }), 'impossible');
    assert.equal(prove({ layout, goal: 'complete-run' }), 'impossible');
  });

  it('is refused with the cause if it is malformed', () => {
    assert.throws(() => readOwnPuzzle('x'), /puzzle: expected \{ layout, goal \}/);
    assert.throws(() => readOwnPuzzle({ layout, goal: 'win' }), /goal: expected one of turn-card/);
    assert.throws(() => readOwnPuzzle({ layout: { columns: ['1X', ''] }, goal: 'turn-card' }), /unknown card 1X/);
  });
});
