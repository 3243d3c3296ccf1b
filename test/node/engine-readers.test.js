import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { deal, dealNumber, parseLayout, play, toLayout, verify } from '../../src/engine/index.js';
import { DEALS, recordOf, RULES, WINS } from '../support/cases.js';
import { fullOr } from '../support/quick.js';

const check = (arbitrary, test) => fc.assert(fc.property(arbitrary, test), { seed: 2024, numRuns: fullOr(600, 120) });

const anything = fc.anything({
  withBigInt: true,
  withBoxedValues: true,
  withDate: true,
  withMap: true,
  withNullPrototype: true,
  withSparseArray: true,
  withTypedArray: true,
  withUnicodeString: true,
});

const typing = fc.oneof(
  fc.constantFrom('', '|', ' ', ',', '10', '♠', 'KS'),
  fc.string({ unit: 'binary', maxLength: 3 }),
);

/** A copy with one value somewhere inside it replaced or, if it is text, mistyped. */
function mutations(value) {
  if (typeof value === 'string') {
    const edits = fc.tuple(fc.nat(value.length), fc.nat(3), typing);
    const mistyped = edits.map(([at, cut, typed]) => value.slice(0, at) + typed + value.slice(at + cut));
    return fc.oneof({ arbitrary: mistyped, weight: 4 }, anything);
  }
  if (Object(value) !== value || !Object.keys(value).length) return fc.oneof(fc.nat(12), anything);
  const withChange = (key) => (changed) => Object.assign(structuredClone(value), { [key]: changed });
  const inside = fc.constantFrom(...Object.keys(value)).chain((key) => mutations(value[key]).map(withChange(key)));
  return fc.oneof({ arbitrary: inside, weight: 9 }, anything);
}

const damaged = (samples) => fc.oneof(anything, { arbitrary: fc.constantFrom(...samples).chain(mutations), weight: 4 });

// A crash would have a message of the JavaScript engine's, which doesn't begin with a place.
const NAMES_A_PLACE = /^(layout|column \d|stock|record|seed)\b[^:]*: ./;

describe('on arbitrary or mutated input', () => {
  it('parseLayout gives a sound position, or names the place at fault', () => {
    check(damaged([...DEALS, ...RULES].map(({ layout }) => layout)), (value) => {
      let layout;
      try {
        layout = toLayout(parseLayout(value));
      } catch (error) {
        return assert.match(error.message, NAMES_A_PLACE);
      }
      assert.deepEqual(toLayout(parseLayout(layout)), layout);
    });
  });

  it('verify gives a result, or names the place at fault', () => {
    const custom = RULES.filter(({ after }) => after).map(({ layout, action }) => ({ layout, actions: [action] }));
    check(damaged([...WINS, ...custom].map((game) => recordOf(game))), (value) => {
      const result = verify(value);
      if (result.ok) assert.equal(result.moves, value.actions.length);
      else assert.match(result.message, NAMES_A_PLACE);
    });
  });

  it('play gives a position or a reason', () => {
    const position = deal(WINS[0]);
    check(damaged(WINS[0].actions), (value) => {
      const played = play(position, value);
      if (played.ok) assert.notDeepEqual(toLayout(played.position), toLayout(position));
      else assert.ok(['bad-action', 'face-down', 'wrong-rank'].includes(played.reason), played.reason);
    });
  });

  it('dealNumber gives a number that stands for itself, or names the seed', () => {
    check(fc.oneof(anything, fc.string({ unit: 'binary' })), (value) => {
      if (typeof value !== 'string' && !Number.isFinite(value)) {
        return void assert.throws(() => dealNumber(value), { message: NAMES_A_PLACE });
      }
      assert.equal(dealNumber(dealNumber(value)), dealNumber(value));
    });
  });

  it('verify and play survive values that throw when read', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    const throwsItself = {
      get v() {
        throw proxy;
      },
    };
    for (const value of [proxy, throwsItself]) {
      assert.equal(verify(value).ok, false);
      assert.deepEqual(play(deal({ seed: 1 }), value), { ok: false, reason: 'bad-action' });
    }
  });
});
