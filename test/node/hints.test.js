import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deal, legalActions, parseLayout, toLayout } from '../../src/engine/index.js';
import { hints } from '../../src/solver/index.js';
import { after, isWon, keyOf, run, seededRandom, shuffled, smallLayout } from '../support/solver.js';

const brief = ({ action, reason }) => ({ action, reason });
const hintsFor = (columns, stock = '') => hints([parseLayout({ columns, stock })]).map(brief);

/** Follows the first hint to the end, checking every list on the way. */
function follow(history) {
  const limit = history.length + 700;
  let rest = [];
  for (;;) {
    const position = history.at(-1);
    const list = hints(history);
    if (!list.length) {
      assert.equal(toLayout(position).stock, '', `no hint in ${keyOf(position)}`);
      return history;
    }
    assert.equal(new Set(list.map(({ action }) => JSON.stringify(action))).size, list.length);
    const [next] = list.map(({ action }) => after(position, action));
    if (rest.length) assert.deepEqual(list[0].plan, rest);
    rest = list[0].plan.slice(1);
    assert.notEqual(list[0].goal, 'prepare');
    assert.ok(history.length < limit, 'the hints go on for ever');
    history.push(next);
  }
}

const games = new Map();

/** Following a whole deal takes seconds, so the tests share each game. */
function followedDeal(suits, variant = 'spider') {
  const key = `${variant} ${suits}`;
  if (!games.has(key)) games.set(key, follow([deal({ seed: 7, suits, variant })]));
  return games.get(key);
}

/** The same table to look at, with the face-down and stock cards in other places. */
function reshuffled(position, random) {
  const { columns, stock } = toLayout(position);
  const CARD = /\w\w/g;
  const halves = columns.map((column) => column.split('|'));
  const unseen = shuffled([stock, ...halves.map(([down]) => down)].join(' ').match(CARD) ?? [], random);
  const replace = (text) => text.replace(CARD, () => unseen.pop());
  return parseLayout({
    columns: halves.map(([down, up]) => (up ? `${replace(down)}|${up}` : '')),
    stock: replace(stock),
  });
}

describe('hints', () => {
  it('never loop, and run out only once the stock has', () => {
    for (const variant of ['spider', 'traditional', 'spiderette', 'will-o-the-wisp']) {
      for (const suits of [1, 2, 4]) followedDeal(suits, variant);
    }
    for (let seed = 0; seed < 300; seed++) follow([smallLayout(seed)]);
  });

  it('take over from a player who has wandered', () => {
    for (let seed = 0; seed < 6; seed++) {
      const random = seededRandom(seed);
      const history = [deal({ seed, suits: 2, variant: 'spiderette' })];
      for (let step = 0; step < 200; step++) {
        const moves = legalActions(history.at(-1)).filter((action) => action !== 'deal');
        if (moves.length) history.push(after(history.at(-1), moves[random(moves.length)]));
      }
      follow(history);
    }
  });

  it('win easy games', () => {
    for (const seed of [1, 2, 3]) assert.ok(isWon(follow([deal({ seed, suits: 1 })]).at(-1)));
  });

  it('stay the same when the hidden cards are shuffled', () => {
    const random = seededRandom(1);
    for (const suits of [1, 2, 4]) {
      for (const position of followedDeal(suits)
        .slice(0, -1)
        .filter((_, index) => index % 4 === 0)) {
        assert.deepEqual(hints([reshuffled(position, random)]), hints([position]), keyOf(position));
      }
    }
  });

  it('depend on no earlier call', () => {
    const history = followedDeal(4);
    const lengths = history.map((_, index) => index + 1).filter((length) => length % 5 === 0);
    const listAt = (length) => hints(history.slice(0, length));
    assert.deepEqual(lengths.map(listAt), lengths.toReversed().map(listAt).toReversed());
  });

  it('look back no further than the last action that no move can undo', () => {
    const start = deal({ seed: 1, suits: 4 });
    const dealt = after(start, 'deal');
    const unreadable = new Proxy({}, { get: () => assert.fail('looked too far back') });
    assert.deepEqual(hints([unreadable, start, dealt]), hints([dealt]));
  });

  it('split a sequence to fill a space when that is the way to the stock', () => {
    const history = [parseLayout({ columns: [run('S', 'K', '4'), '', ''], stock: '3S 2S AS' })];
    for (const reason of ['fill-space', 'fill-space', 'deal']) {
      const [hint] = hints(history);
      assert.equal(hint.reason, reason);
      history.push(after(history.at(-1), hint.action));
    }
  });

  it('deal onto spaces when there are too few cards to fill them', () => {
    assert.deepEqual(hintsFor(['KS', '', ''], run('S', 'Q')), [{ action: 'deal', reason: 'deal' }]);
  });

  it('still lead to the stock when every way there has been tried before', () => {
    const filled = parseLayout({ columns: ['KS', 'QS'], stock: run('S', 'J') });
    const joined = after(filled, { from: 1, to: 0, count: 1 });
    assert.deepEqual(hints([filled, joined]).map(brief), [
      { action: { from: 0, to: 1, count: 1 }, reason: 'fill-space' },
    ]);
    assert.equal(hints([filled, joined, filled])[0].action, 'deal');
  });

  it('say why', () => {
    const first = (columns, stock) => hintsFor(columns, stock)[0];
    const action = { from: 0, to: 1, count: 1 };
    const rest = `${run('S', 'J', '7')} ${run('S', '4')}`;
    assert.deepEqual(first(['AS', run('S', 'K', '2')]), { action, reason: 'complete-run' });
    assert.deepEqual(first(['KS | 5S', 'QS | 6S'], rest), { action, reason: 'turn-card' });
    assert.deepEqual(first(['KS 5S', 'QS 6S'], rest), { action, reason: 'same-suit' });
    assert.deepEqual(first(['5S', `${run('S', 'K', '7')} ${run('S', '4')} 6S`]), { action, reason: 'empty-column' });
    const hearts = `${run('H', 'K', '7')} ${run('H', '4')}`;
    assert.deepEqual(first(['KS | 6S 5S 5H', 'QS | 6H', `${rest} ${hearts}`])?.reason, 'same-suit');
  });

  it('offer several, best first', () => {
    const list = hintsFor(
      ['KS | 5S', 'QS | 6S', 'JS | 9H', 'KH | TS'],
      `${run('S', '9', '7')} ${run('S', '4')} ${run('H', 'Q', 'T')} ${run('H', '8')}`,
    );
    assert.deepEqual(list, [
      { action: { from: 0, to: 1, count: 1 }, reason: 'turn-card' },
      { action: { from: 2, to: 3, count: 1 }, reason: 'turn-card' },
      { action: 'deal', reason: 'deal' },
    ]);
  });

  it('are none when the game is won, or only idle moves are left', () => {
    const won = after(parseLayout({ columns: ['AS', run('S', 'K', '2')], stock: '' }), { from: 0, to: 1, count: 1 });
    assert.deepEqual(hints([won]), []);
    const buried = `${run('S', 'K', '7')} ${run('S', '4')}`;
    const idle = parseLayout({ columns: [`${buried} | 6S 5S`, `${buried} 5S | 6S`], stock: '' });
    assert.ok(legalActions(idle).length);
    assert.deepEqual(hints([idle]), []);
  });

  it('name the cause of bad input', () => {
    for (const bad of [undefined, [], [null], deal({ seed: 1 })])
      assert.throws(() => hints(bad), /expected a list of positions/);
  });
});
