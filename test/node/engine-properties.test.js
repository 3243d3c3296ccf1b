import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { deal, legalActions, parseLayout, play, toLayout, verify } from '../../src/engine/index.js';
import { recordOf, WINS } from '../support/cases.js';
import { fullOr } from '../support/quick.js';

const check = (numRuns, ...property) =>
  fc.assert(fc.property(...property), { seed: 2024, numRuns: fullOr(numRuns, numRuns / 5) });

const freshDeal = fc.record({
  variant: fc.constantFrom('spider', 'traditional', 'spiderette', 'will-o-the-wisp'),
  suits: fc.constantFrom(1, 2, 4),
  seed: fc.nat(2 ** 31 - 1),
  actions: fc.constant([]),
});

// Random play from a fresh deal hardly ever finishes a run, so half the games start partway through a win.
const partOfWin = fc
  .tuple(fc.constantFrom(...WINS), fc.nat(200))
  .map(([win, left]) => ({ ...win, actions: win.actions.slice(0, Math.max(0, win.moves - left)) }));

const column = fc.integer({ min: -1, max: 10 });
const anyAction = fc.oneof(fc.record({ from: column, to: column, count: fc.nat(14) }), fc.constant('deal'));

/** A number picks one of the legal actions; anything else is tried as it is. */
const choices = fc.array(fc.oneof(fc.nat(), anyAction), { maxLength: 80, size: 'max' });

const games = fc.tuple(fc.oneof(freshDeal, partOfWin), choices);

function playOut([start, picks], onTry) {
  let position = deal(start);
  const actions = [];
  for (const pick of [...start.actions, ...picks]) {
    const legal = legalActions(position);
    const action = typeof pick === 'number' ? legal[pick % legal.length] : pick;
    onTry?.(position, action);
    const played = play(position, action);
    if (played.ok) actions.push(action);
    position = played.position ?? position;
  }
  return { position, record: recordOf({ ...start, actions }) };
}

function cardsIn(position) {
  const { columns, stock } = toLayout(position);
  return `${columns.join(' ')} ${stock}`.match(/\w\w/g) ?? [];
}

describe('over any run of legal and illegal actions', () => {
  it('cards leave only as whole suits, one for each run counted', () => {
    check(150, games, (game) => {
      const { position, record } = playOut(game);
      const gone = cardsIn(deal(game[0]));
      for (const card of cardsIn(position)) {
        assert.ok(gone.includes(card), `${card} came from nowhere`);
        gone.splice(gone.indexOf(card), 1);
      }
      const runs = gone.filter((card) => card[0] === 'K').map(([, suit]) => [...'A23456789TJQK'].map((r) => r + suit));
      assert.deepEqual(gone.sort(), runs.flat().sort());
      assert.equal(verify(record).runs, runs.length);
    });
  });

  it('legalActions lists exactly what play accepts', () => {
    check(100, games, (game) => {
      const { position } = playOut(game);
      const moves = Array.from({ length: 10 * 10 * 13 }, (_, n) => ({
        from: Math.floor(n / 130),
        to: Math.floor(n / 13) % 10,
        count: (n % 13) + 1,
      }));
      const accepted = [...moves, 'deal'].filter((action) => play(position, action).ok);
      assert.deepEqual(legalActions(position), accepted);
    });
  });

  it('no position ever changes, and none can be changed', () => {
    const isDeeplyFrozen = (value) =>
      Object.isFrozen(value) && (Object(value) !== value || Object.values(value).every(isDeeplyFrozen));
    check(30, games, (game) => {
      const seen = new Map();
      playOut(game, (position) => seen.has(position) || seen.set(position, toLayout(position)));
      for (const [position, layout] of seen) {
        assert.deepEqual(toLayout(position), layout);
        assert.ok(isDeeplyFrozen(position));
      }
    });
  });

  it('the record survives JSON and replays to the same result', () => {
    check(150, games, fc.nat(4000), (game, seconds) => {
      const { position, record } = playOut(game);
      const moves = record.actions.length;
      const runs = (cardsIn(deal(game[0])).length - cardsIn(position).length) / 13;
      const won = !cardsIn(position).length;
      const status = won ? 'won' : legalActions(position).length ? 'playing' : 'lost';
      const bonus = won ? 1000 + Math.max(0, 1000 - Math.floor(seconds / 3)) : 0;
      const score = Math.max(0, 500 - moves + 100 * runs) + bonus;
      const copy = JSON.parse(JSON.stringify({ ...record, seconds }));
      assert.deepEqual(verify(copy), { ok: true, status, score, moves, runs });
    });
  });

  it('the layout reads back as a position that plays the same', () => {
    check(100, games, (game) => {
      const { position } = playOut(game);
      fc.pre(cardsIn(position).length > 0);
      const copy = parseLayout(toLayout(position));
      assert.deepEqual(toLayout(copy), toLayout(position));
      assert.deepEqual(legalActions(copy), legalActions(position));
    });
  });
});
