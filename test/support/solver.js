import assert from 'node:assert/strict';
import { legalActions, parseLayout, play, toLayout } from '../../src/engine/index.js';

export const keyOf = (position) => JSON.stringify(toLayout(position));

export function isWon(position) {
  const { columns, stock } = toLayout(position);
  return !stock && !columns.join('');
}

export function after(position, action) {
  const played = play(position, action);
  // The message is costly, and the searches below come here very often.
  if (!played.ok) assert.fail(`${JSON.stringify(action)} was refused (${played.reason}) in ${keyOf(position)}`);
  return played.position;
}

export function assertWins(position, solution) {
  assert.equal(solution.verdict, 'winnable', keyOf(position));
  assert.ok(isWon(solution.actions.reduce(after, position)));
}

/** Gives whole numbers below a bound, the same ones for the same seed. */
export function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function shuffled(items, random) {
  const left = [...items];
  return items.map(() => left.splice(random(left.length), 1)[0]);
}

/** `run('S', 'K', '9')` is "KS QS JS TS 9S". */
export function run(suit, from = 'K', to = 'A') {
  const ranks = 'KQJT98765432A';
  return [...ranks.slice(ranks.indexOf(from), ranks.indexOf(to) + 1)].map((rank) => rank + suit).join(' ');
}

/** Whole suits cut into pieces and spread over a few columns and the stock: some can be won, and some can't. */
export function smallLayout(seed) {
  const random = seededRandom(seed);
  for (;;) {
    const pieces = [[]];
    for (const card of [...['S', 'SS', 'SH'][random(3)]].flatMap((suit) => run(suit).split(' '))) {
      if (random(3) === 0) pieces.push([]);
      pieces.at(-1).push(card);
    }
    const piles = Array.from({ length: 2 + random(3) }, () => []);
    for (const piece of shuffled(pieces, random)) piles[random(piles.length)].push(...piece);
    const stock = Array.from({ length: random(7) }, () => piles[random(piles.length)].splice(random(3), 1)).flat();
    const columns = piles.map((cards) =>
      cards.length ? cards.toSpliced(random(Math.min(4, cards.length)), 0, '|').join(' ') : '',
    );
    try {
      return parseLayout({ columns, stock: stock.join(' ') });
    } catch (error) {
      assert.match(error.message, /finished run/);
    }
  }
}

/** Tries every legal action in the engine. Undefined where there are more than `limit` positions. */
export function plainVerdict(start, limit) {
  const seen = new Set([keyOf(start)]);
  const waiting = [start];
  while (waiting.length) {
    const position = waiting.pop();
    if (isWon(position)) return 'winnable';
    if (seen.size > limit) return undefined;
    for (const action of legalActions(position)) {
      const next = after(position, action);
      const key = keyOf(next);
      if (seen.has(key)) continue;
      seen.add(key);
      waiting.push(next);
    }
  }
  return 'unwinnable';
}
