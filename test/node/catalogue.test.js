import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { fileCache } from '../../data/catalogue/cache.js';
import { playOut } from '../../data/catalogue/playout.js';
import { isProven } from '../../data/catalogue/proof.js';
import { PACKED_DEALS } from '../../src/features/catalogue/catalogue-data.js';
import { packNumbers, unpackNumbers } from '../../src/features/catalogue/packed-numbers.js';
import { DIFFICULTIES, difficultyOfDay } from '../../src/core/deals/difficulty.js';
import { dealsOfGrade } from '../../src/features/catalogue/catalogue.js';
import { addDays, today } from '../../src/core/deals/days.js';
import { gradedDeal } from '../../src/graded-deals.js';
import { deal } from '../../src/engine/deal.js';
import { SUIT_COUNTS, VARIANTS } from '../../src/engine/variants.js';
import { ROOT, scratchFolder } from '../support/package/tools.js';
import { firstOf } from '../support/quick.js';

const GAMES = VARIANTS.flatMap((variant) =>
  SUIT_COUNTS.flatMap((suits) => [...DIFFICULTIES, 'weekly'].map((difficulty) => ({ variant, suits, difficulty }))),
);

const daysFrom = (first, length) => Array.from({ length }, (_, index) => addDays(first, index));

describe('the catalogue is frozen:', () => {
  it('every day has the deal that it had', () => {
    const days = daysFrom('2026-01-01', 1097);
    const deals = GAMES.map((game) => days.map((day) => gradedDeal({ ...game, day })));
    assert.equal(
      createHash('sha256').update(JSON.stringify(deals)).digest('hex'),
      '1d46ce3e70c9e12c4d2d8e9c20481a1181e0ce0d9c20bc111c21887c444ff973',
    );
  });

  it('from 1970 to the far future', () => {
    for (const [day, variant, suits, difficulty, seed] of [
      ['1970-01-01', 'spider', 1, 'easy', 1727],
      ['2000-02-29', 'traditional', 4, 'medium', 1319],
      ['2026-12-25', 'spider', 2, 'weekly', 2819],
      ['2027-01-02', 'spider', 4, 'weekly', 9096],
      ['2038-01-20', 'spiderette', 2, 'hard', 3342],
      ['9999-12-31', 'will-o-the-wisp', 1, 'easy', 3442],
    ]) {
      assert.equal(gradedDeal({ day, variant, suits, difficulty }), seed, day);
    }
  });
});

describe('the catalogue', () => {
  it('repeats no deal within three years for spider, or one for the others', () => {
    for (const first of ['1970-01-01', '2027-06-15']) {
      const days = daysFrom(first, 1097);
      for (const game of GAMES) {
        const deals = days.slice(0, game.variant === 'spider' ? 1097 : 367).map((day) => gradedDeal({ ...game, day }));
        assert.equal(new Set(deals).size, deals.length, JSON.stringify(game));
        assert.ok(deals.slice(1).every((seed, index) => Math.abs(seed - deals[index]) > 1));
      }
    }
  });

  it('gives each suit count other cards on the same day', () => {
    for (const day of daysFrom('2027-01-01', 7)) {
      for (const variant of VARIANTS) {
        assert.equal(
          new Set(SUIT_COUNTS.map((suits) => gradedDeal({ day, variant, suits, difficulty: 'weekly' }))).size,
          3,
        );
      }
    }
  });

  it('has no deal in two grades', () => {
    for (const variant of VARIANTS) {
      const deals = DIFFICULTIES.flatMap((difficulty) => dealsOfGrade(variant, difficulty));
      assert.equal(new Set(deals).size, deals.length);
    }
  });

  it('ends each grade with a deal that can be won at every suit count', () => {
    // A fault anywhere in a packed list would shift its last number.
    for (const variant of firstOf(VARIANTS)) {
      for (const difficulty of DIFFICULTIES) assert.ok(isProven(variant, dealsOfGrade(variant, difficulty).at(-1)));
    }
  });

  it('adds at most 6,000 bytes to the gzipped script', () => {
    const read = (path) => readFileSync(join(ROOT, path), 'utf8');
    const script = read('dist/spider-solitaire.js');
    const lists = Object.values(PACKED_DEALS).flatMap(Object.values);
    assert.ok(lists.every((list) => script.includes(list)));
    const withoutLists = lists.reduce((rest, list) => rest.replace(list, ''), script);
    const source = (
      read('src/features/catalogue/catalogue.ts') + read('src/features/catalogue/packed-numbers.ts')
    ).replace(/^import [^;]*;|^export /gm, '');
    const { code } = transformSync(`${source};use(gradedDeal)`, { loader: 'ts', minify: true, format: 'iife' });
    const bytes = gzipSync(script + code).length - gzipSync(withoutLists + code).length + gzipSync(code).length;
    assert.ok(bytes <= 6000, `${bytes} bytes`);
  });
});

describe('gradedDeal', () => {
  it('follows the week with weekly', () => {
    const week = daysFrom('2026-12-28', 7);
    const grades = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];
    assert.deepEqual(
      week.map((day) => difficultyOfDay('weekly', day)),
      grades,
    );
    assert.deepEqual(
      week.map((day) => gradedDeal({ difficulty: 'weekly', day })),
      week.map((day, index) => gradedDeal({ difficulty: grades[index], day, suits: 1, variant: 'spider' })),
    );
  });

  it('gives any deal of the grade without a day, and of today’s grade for weekly', () => {
    for (const difficulty of [...DIFFICULTIES, 'weekly']) {
      const grade = dealsOfGrade('spiderette', difficultyOfDay(difficulty, today()));
      const deals = Array.from({ length: 100 }, () => gradedDeal({ difficulty, variant: 'spiderette' }));
      assert.ok(deals.every((seed) => grade.includes(seed)));
      assert.ok(new Set(deals).size > 50);
    }
  });

  it('reads keywords as an attribute does', () => {
    const day = '2027-03-01';
    assert.equal(
      gradedDeal({ difficulty: ' Hard ', suits: '2', variant: 'SPIDER', day }),
      gradedDeal({ difficulty: 'hard', suits: 2, day }),
    );
  });

  it('names the cause of a bad option', () => {
    const easy = (more) => ({ difficulty: 'easy', ...more });
    for (const [options, message] of [
      [undefined, /gradedDeal: expected \{ difficulty/],
      [{}, /difficulty: expected one of easy, medium, hard, weekly, not undefined/],
      [easy({ suits: 3 }), /suits: expected one of 1, 2, 4, not 3/],
      [easy({ variant: 'klondike' }), /variant: expected/],
      ...['', 'today', '2027-02-30', '2027-13-01', '1969-12-31', '2027-1-5', 20270105, new Date(0)].map((day) => [
        easy({ day }),
        /day: expected a date from 1970 on, as YYYY-MM-DD/,
      ]),
    ]) {
      assert.throws(() => gradedDeal(options), message);
    }
  });
});

describe('the script that makes the catalogue', () => {
  it('packs any rising list of numbers', () => {
    const lists = fc.uniqueArray(fc.integer({ min: 1, max: 3000 })).map((list) => list.sort((a, b) => a - b));
    fc.assert(
      fc.property(lists, (list) => assert.deepEqual(unpackNumbers(packNumbers(list)), list)),
      { seed: 1 },
    );
  });

  it('has a player that still plays as it did when the deals were graded', () => {
    const progress = [1, 2, 4].map((suits) => Math.round(1000 * playOut(deal({ seed: 5, suits }), 2 * suits, suits)));
    assert.deepEqual(progress, [554, 153, 170]);
  });

  it('goes on where a stopped run was, and does not trust a line that was cut short', () => {
    const path = join(scratchFolder(), 'cache.txt');
    writeFileSync(path, 'whole=123;\ncut=45');
    const cache = fileCache(path);
    assert.deepEqual([cache('whole', () => 0), cache('cut', () => 456)], [123, 456]);
    assert.equal(
      fileCache(path)('cut', () => 0),
      456,
    );
  });
});
