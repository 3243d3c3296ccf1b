import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { legalActions, parseLayout, play, route, toLayout } from '../../src/engine/index.js';
import { move, layoutOf } from '../support/games.js';
import { fullOr } from '../support/quick.js';

const positionOf = (...columns) => parseLayout(layoutOf(...columns));
const textOf = (position) => toLayout(position).columns.join();

function after(position, moves) {
  return moves.reduce((before, step) => {
    const played = play(before, step);
    expect(played.ok, JSON.stringify(step)).to.equal(true);
    return played.position;
  }, position);
}

/** The table with the cards moved as one, worked out on the layout's text. */
function asIfMoved(position, { from, to, count }) {
  const columns = toLayout(position).columns.map((text) => text.match(/\S+/g) ?? ['|']);
  columns[to].push(...columns[from].splice(-count));
  if (columns[from].at(-1) === '|') columns[from].splice(-2, 2, '|', ...columns[from].slice(-2, -1));
  return columns.map((words) => (words.length > 1 ? words.join(' ') : '')).join();
}

/** Tries every legal move, breadth first, but none that uses a card which was face down. */
function fewestByBruteForce(position, goal) {
  const hidden = new Set(position.columns.flatMap(({ cards, down }) => cards.slice(0, down)));
  const seen = new Set([textOf(position)]);
  for (let level = [position], length = 1; level.length; length++) {
    const next = [];
    for (const table of level) {
      for (const action of legalActions(table).filter((each) => each !== 'deal')) {
        const [source, target] = [table.columns[action.from].cards, table.columns[action.to].cards];
        if (hidden.has(source.at(-action.count)) || hidden.has(target.at(-1))) continue;
        const played = play(table, action).position;
        const text = textOf(played);
        if (text === goal) return length;
        if (!seen.has(text)) next.push(played);
        seen.add(text);
      }
    }
    level = next;
  }
  return null;
}

const falling = (top, suits) => [...suits].slice(0, top).map((suit, at) => 'A23456789'[top - at - 1] + suit);
const suitsOf = (minLength, maxLength) => fc.array(fc.constantFrom(...'SSHHD'), { minLength, maxLength });
const rank = fc.integer({ min: 1, max: 7 });
/** A sequence lies on nothing, on a face-down card, or on a face-up card of any rank. */
const base = fc.oneof(
  fc.constant('|'),
  rank.map((top) => `${falling(top, 'C')} |`),
  rank.map((top) => `QC | ${falling(top, 'D')}`),
);
const column = fc
  .tuple(base, rank, suitsOf(1, 3))
  .map(([under, top, suits]) => [under, ...falling(top, suits)].join(' '));

const smallCase = fc
  .record({
    under: base,
    top: fc.integer({ min: 4, max: 6 }),
    suits: suitsOf(2, 4),
    home: fc.option(fc.tuple(base, suitsOf(1, 1)), { freq: 4 }),
    others: fc.array(fc.oneof({ arbitrary: column, weight: 5 }, { arbitrary: fc.constant(''), weight: 1 }), {
      minLength: 1,
      maxLength: 4,
    }),
  })
  .map(({ under, top, suits, home, others }) => ({
    columns: [
      [under, ...falling(top, suits)].join(' '),
      home ? `${home[0]} ${falling(top + 1, home[1])}` : '',
      ...others,
    ],
    wanted: move(0, 1, suits.length),
  }));

describe('route', () => {
  it('is as short as an exhaustive search finds, and null only where that finds none', () => {
    const lengths = new Set();
    const property = fc.property(smallCase, ({ columns, wanted }) => {
      const layout = layoutOf(...columns);
      // Many twins would need more than two packs.
      fc.pre(`${columns} ${layout.stock}`.match(/\w\w/g).length <= 104);
      const position = parseLayout(layout);
      const goal = asIfMoved(position, wanted);
      const moves = route(position, wanted);
      expect(moves?.length ?? null).to.equal(fewestByBruteForce(position, goal));
      if (moves) expect(textOf(after(position, moves))).to.equal(goal);
      lengths.add(moves?.length);
    });
    fc.assert(property, { seed: 20, numRuns: fullOr(1500, 60) });
    expect([...lengths]).to.include.members([undefined, 1, 3, 5]);
  });

  it('gives a sequence of one suit its plain move', () => {
    expect(route(positionOf('| 8S 7S', '| 9H', ''), move(0, 1, 2))).to.deep.equal([move(0, 1, 2)]);
  });

  it('parks a part in the leftmost space, or on a card', () => {
    const steps = [move(0, 2), move(0, 1), move(2, 1)];
    expect(route(positionOf('KD | 8S 7H', '| 9H', '', ''), move(0, 1, 2))).to.deep.equal(steps);
    expect(route(positionOf('KD | 8S 7H', '| 9H', 'KC | 8D'), move(0, 1, 2))).to.deep.equal(steps);
  });

  it('makes a space for a while, and puts the card back', () => {
    const position = positionOf('KD | 8S 7H', 'KC | 9H', '| 2D', 'QC | 3C');
    expect(route(position, move(0, 1, 2))).to.have.length(5);
  });

  it('splits a sequence of one suit where that frees a card', () => {
    const position = positionOf('KC | 6H 4H 3S 2S AH', 'KD | 5S 4H 3H 2S', '', '| 5S 4S 3S 2S', '| 6H 5H 4S');
    expect(route(position, move(4, 2, 2))).to.have.length(21);
  });

  it('lets twins change places', () => {
    const position = positionOf('KC | 5H 4S 3S 2S AH', 'KD | 6S 5H 4H 3S', 'QC | 4S', '| 2H AH', 'JC | 3S 2S AH');
    expect(route(position, move(0, 1, 2))).to.have.length(7);
  });

  it('is the same whatever the card that it turns', () => {
    const others = ['KC | TH', 'QC | 7D', ''];
    const wanted = move(0, 1, 4);
    const over = (under) => route(positionOf(`${under} 9S 8H 7H 6S`, ...others), wanted);
    expect(over('KH |')).to.have.length(5);
    for (const hidden of ['9C', '8C', '7C']) expect(over(`${hidden} |`)).to.deep.equal(over('KH |'));
  });

  it('does not park a part where it would finish a run', () => {
    const run = 'QD | KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
    expect(route(positionOf('KD | 2H AS', 'KC | 3H', run), move(0, 1, 2))).to.equal(null);
    expect(route(positionOf('KD | 2H AD', 'KC | 3H', run), move(0, 1, 2))).to.have.length(3);
  });

  it('moves a long sequence through many spaces', () => {
    const position = positionOf('KD | QS JH TS 9H 8S 7H 6S', 'KC | KH', '', '', '', '');
    const moves = route(position, move(0, 1, 7));
    expect(textOf(after(position, moves))).to.equal(asIfMoved(position, move(0, 1, 7)));
  });

  it('is null for what could not move even as one', () => {
    const position = positionOf('9D | 8S 7H', '| 9H', '| 5C 3C', '', '');
    const bad = [move(0, 2, 2), move(0, 3, 3), move(2, 3, 2), move(0, 0, 2), move(0, 9, 2), move(0, 1, 0), move(3, 4)];
    for (const wanted of [...bad, 'deal', null, { from: '0', to: 1, count: 2 }]) {
      expect(route(position, wanted)).to.equal(null);
    }
  });
});
