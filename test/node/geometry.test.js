import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { columnX, fanPoint, layOut, STOCK_BACKS } from '../../src/core/table/layout/geometry.ts';
import { Scene } from '../../src/core/table/layout/scene.ts';
import { fullOr } from '../support/quick.js';

const check = (property) => fc.assert(property, { seed: 20261225, numRuns: fullOr(400, 80) });

const tables = fc
  .record({
    width: fc.integer({ min: 280, max: 3840 }),
    height: fc.integer({ min: 220, max: 2100 }),
    gap: fc.integer({ min: 0, max: 60 }),
    count: fc.integer({ min: 2, max: 10 }),
    arrangement: fc.constantFrom('wide', 'upright', 'sideways'),
    stockOnLeft: fc.boolean(),
  })
  .map(({ count, stockOnLeft, ...box }) => ({ count, table: layOut(box, count, stockOnLeft) }));

/** Each card either carries on the sequence under it or breaks it. */
const columns = fc
  .tuple(fc.integer({ min: 0, max: 6 }), fc.array(fc.boolean(), { minLength: 1, maxLength: 40, size: 'max' }))
  .map(([down, links]) => {
    let rank = 1000;
    const cards = [...Array(down).fill(false), ...links].map((linked, id) => ({
      id,
      suit: 'S',
      rank: (rank -= linked ? 1 : 2),
    }));
    return { cards, down };
  });

const sceneOf = (column, table, spread) => new Scene({ columns: [column], stock: [], runs: [] }, table, spread);
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe('geometry', () => {
  it('keeps columns, stock and runs inside the board and off each other', () => {
    check(
      fc.property(tables, ({ table, count }) => {
        const size = ({ scale }) => ({
          width: table.cardWidth * scale - 0.01,
          height: table.cardHeight * scale - 0.01,
        });
        const fan = (pile, length) => Array.from({ length }, (_, at) => ({ ...fanPoint(pile, at), ...size(pile) }));
        const lanes = Array.from({ length: count }, (_, at) => [
          { x: columnX(table, at), y: table.top, width: table.cardWidth, height: table.span },
        ]);
        const groups = [...lanes, fan(table.stock, STOCK_BACKS), ...fan(table.runs, 8).map((place) => [place])];
        for (const { x, y, width, height } of groups.flat()) {
          assert.ok(x >= 0 && y >= 0 && x + width <= table.width && y + height <= table.height);
        }
        groups.forEach((group, at) => {
          for (const other of groups.slice(at + 1).flat()) assert.ok(!group.some((box) => overlap(box, other)));
        });
      }),
    );
  });

  it('keeps the whole last card of any column inside its space, in order', () => {
    check(
      fc.property(tables, columns, ({ table }, column) => {
        const [offsets] = sceneOf(column, table).offsets;
        assert.ok(offsets.at(-1) + table.cardHeight <= table.span + 0.1);
        assert.ok(offsets.every((top, at) => !at || top >= offsets[at - 1]));
      }),
    );
  });

  it('can spread any face-up card into view, under the pointer that rests on it', () => {
    check(
      fc.property(tables, columns, ({ table }, column) => {
        const [closed] = sceneOf(column, table).offsets;
        fc.pre(sceneOf(column, table).isSqueezed(0));
        for (let index = column.down; index < column.cards.length - 1; index++) {
          const [open] = sceneOf(column, table, { column: 0, index }).offsets;
          assert.ok(open[index + 1] - open[index] >= table.strip - 1, `card ${index} is readable`);
          assert.ok(
            open[index] <= closed[index] + 1 && open[index + 1] >= closed[index + 1] - 1,
            `card ${index} stays`,
          );
          assert.ok(open.at(-1) + table.cardHeight <= table.span + 0.1);
        }
      }),
    );
  });

  it('squeezes face-down cards first, then the inside of sequences, then everything', () => {
    const table = layOut({ width: 1280, height: 660, gap: 13 }, 10, false);
    const steps = (ranks) => {
      const cards = [0, 0, 0, 0, 0, ...ranks].map((rank, id) => ({ id, rank, suit: 'S' }));
      const [offsets] = sceneOf({ cards, down: 5 }, table).offsets;
      return offsets.slice(1).map((top, at) => top - offsets[at]);
    };
    const loose = (length) => Array(length).fill(5);
    const readable = (step) => step >= table.strip - 1;

    assert.ok(steps(loose(16))[0] < steps(loose(3))[0]);
    assert.ok(steps(loose(16)).slice(5).every(readable));
    const withSequence = steps([...loose(12), 13, 12, 11, 10, 9, 8, 7, 6, 5, 1]).slice(5);
    assert.ok([...withSequence.slice(0, 13), withSequence.at(-1)].every(readable));
    assert.ok(!readable(withSequence[13]));
    assert.ok(!steps(loose(30)).some(readable));
  });
});
