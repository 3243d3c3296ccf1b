import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pips } from '../../src/core/table/art/card-art.js';
import { bust, court } from '../../src/core/table/art/card-courts.js';

const SUITS = [...'SHDC'];
const COURTS = SUITS.flatMap((suit) => [...'JQK'].map((rank) => rank + suit));
/** The pictures of the stubbiest large card, of the usual one, and of one 1.75 times as high as wide. */
const HEIGHTS = [100, 106, 140];

const pointsOf = (path) => [...path.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]);

function boxOf(path) {
  const [xs, ys] = [0, 1].map((axis) => pointsOf(path).map((point) => point[axis]));
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

const gapBetween = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);

describe('the deck', () => {
  it('has as many pips as the rank, each clear of the others and inside the picture', () => {
    for (const suit of SUITS)
      for (const height of HEIGHTS)
        for (let rank = 2; rank <= 10; rank++) {
          const name = `${rank}${suit} at ${height}`;
          const boxes = pips(suit, rank, height)[0][1].split(/(?=M)/).map(boxOf);
          assert.equal(boxes.length, rank, name);
          boxes.forEach((box, at) => {
            assert.ok(box.top > -height / 2 && box.bottom < height / 2, name);
            for (const other of boxes.slice(0, at)) assert.ok(gapBetween(box, other) > 1.5, name);
          });
        }
  });

  it('has twelve different courts, even in head and shoulders and without the colour of the suit', () => {
    assert.equal(new Set(COURTS.map((code) => String(bust(code)))).size, 12);
  });

  it('has courts that look the same upside down, and fill their picture', () => {
    for (const code of COURTS)
      for (const height of HEIGHTS) {
        const figure = court(code, code[1], height).filter(([ink]) => ink !== 'pips');
        for (const [, path] of figure) {
          assert.match(path, /^([MLQC](-?[\d.]+ -?[\d.]+ ?)+Z?)+$/, code);
          const points = pointsOf(path);
          const turned = points.splice(points.length / 2);
          assert.ok(
            points.every(([x, y], at) => Math.hypot(x + turned[at][0], y + turned[at][1]) < 0.15),
            code,
          );
        }
        assert.equal(boxOf(figure[0][1]).bottom, height / 2 - 0.5);
      }
  });
});
