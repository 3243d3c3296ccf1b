import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { followHints } from '../../bench/follow-hints.js';
import { deal, legalActions, parseLayout, play, toLayout } from '../../src/engine/index.js';
import { explainLine, restOfPlan } from '../../src/solver/hints/goals.js';
import { hints, solve } from '../../src/solver/index.js';
import { after, isWon, keyOf, run, seededRandom, shuffled, smallLayout } from '../support/solver.js';
import { tableOf } from '../support/coach.js';
import { fullOr } from '../support/quick.js';

const CASES = JSON.parse(readFileSync(new URL('../cases/hints.json', import.meta.url)));

const brief = ({ action, reason }) => ({ action, reason });
const hintsFor = (columns, stock = '') => hints([parseLayout({ columns, stock })]).map(brief);
const historyOf = (start, actions) => actions.reduce((line, action) => [...line, after(line.at(-1), action)], [start]);

const spacesIn = ({ columns }) => columns.filter(({ cards }) => !cards.length).length;
const joinsIn = ({ columns }) =>
  columns.flatMap(({ cards, down }) =>
    cards.filter(({ rank, suit }, at) => at > down && cards[at - 1].rank === rank + 1 && cards[at - 1].suit === suit),
  ).length;

/** Checks that a plan can be played, shows no hidden card before its last step, and as a whole makes the gain that it names. */
function checkPlan(position, { action, plan, goal }) {
  assert.deepEqual(plan[0], action);
  const last = plan.at(-1);
  const before = plan.slice(0, -1).reduce((at, step) => {
    const played = play(at, step);
    assert.equal(played.steps.map(({ kind }) => kind).join(), 'moved');
    return played.position;
  }, position);
  const { steps, position: end } = play(before, last);
  const gains = {
    deal: () => last === 'deal',
    'turn-card': () => steps.some(({ kind }) => kind === 'turned'),
    'complete-run': () => steps.some(({ kind }) => kind === 'lifted'),
    'empty-column': () => spacesIn(end) > spacesIn(position),
    'same-suit': () => joinsIn(end) > joinsIn(position),
  };
  assert.ok(gains[goal](), `the plan doesn't end in ${goal} in ${keyOf(position)}`);
}

/** Follows the first hint to the end, checking every list on the way. */
function follow(history) {
  const seen = new Set(history.map(keyOf));
  let followed;
  for (;;) {
    const position = history.at(-1);
    const list = hints(history);
    if (followed?.plan.length > 1) {
      assert.deepEqual(list[0].plan, followed.plan.slice(1));
      assert.deepEqual(list[0], restOfPlan(position, followed));
    }
    if (!list.length) {
      assert.equal(toLayout(position).stock, '', `no hint in ${keyOf(position)}`);
      return history;
    }
    assert.equal(new Set(list.map(({ action }) => JSON.stringify(action))).size, list.length);
    for (const hint of list) checkPlan(position, hint);
    [followed] = list;
    const next = after(position, followed.action);
    const key = keyOf(next);
    assert.ok(!seen.has(key), `a hint led back to ${key}`);
    seen.add(key);
    history.push(next);
  }
}

const games = new Map();

/** Spiderette's games take a fraction of the time. */
const VARIANT = fullOr('spider', 'spiderette');

/** Following a whole deal takes seconds, so the tests share each game. */
function followedDeal(suits, variant = VARIANT) {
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
    for (const variant of fullOr(['spider', 'spiderette', 'will-o-the-wisp'], ['spiderette'])) {
      for (const suits of [1, 2, 4]) followedDeal(suits, variant);
    }
    followedDeal(2, fullOr('traditional', VARIANT));
    for (let seed = 0; seed < fullOr(300, 30); seed++) follow([smallLayout(seed)]);
  });

  it('take over from a player who has wandered', () => {
    for (let seed = 0; seed < fullOr(6, 1); seed++) {
      const random = seededRandom(seed);
      const history = [deal({ seed, suits: 2, variant: 'spiderette' })];
      for (let step = 0; step < 200; step++) {
        const moves = legalActions(history.at(-1)).filter((action) => action !== 'deal');
        if (moves.length) history.push(after(history.at(-1), moves[random(moves.length)]));
      }
      follow(history);
    }
  });

  it('win nearly all one-suit games, without wandering', () => {
    const count = fullOr(60, 12);
    const histories = Array.from(
      { length: count },
      (_, seed) => followHints(deal({ seed: seed + 1, suits: 1 })).history,
    );
    // Hints that win 98% of all deals lose more than this in fewer than one such sample in 500.
    const lost = histories.filter((history) => !isWon(history.at(-1))).length;
    assert.ok(lost <= fullOr(5, 2), `${lost} of ${count} were lost`);
    assert.ok(histories.every(({ length }) => length < 250));
  });

  it('join a sequence to its own suit before a deal, whatever it lies on', () => {
    // A join that empties a column is left out, since the column would have to be filled again.
    const hasFreeJoin = (position) =>
      legalActions(position).some((action) => {
        const next = after(position, action);
        return action !== 'deal' && !spacesIn(next) && joinsIn(next) > joinsIn(position);
      });
    for (const seed of [3, 9]) {
      const { history, actions } = followHints(deal({ seed, suits: 4 }));
      const beforeDeals = history.filter((_, at) => actions[at] === 'deal');
      assert.deepEqual(beforeDeals.map(hasFreeJoin), Array(5).fill(false), `deal ${seed}`);
    }
  });

  it('play the same game a step at a time as a line at a time', () => {
    assert.deepEqual(followHints(deal({ seed: 7, suits: 2, variant: VARIANT })).history, followedDeal(2));
  });

  it('fill nine spaces in nine moves, and then deal', () => {
    const [{ plan, goal, reason }] = hints([parseLayout(CASES.wanders)]);
    assert.deepEqual([plan.length, plan.at(-1), goal, reason], [10, 'deal', 'deal', 'fill-space']);
    assert.equal(toLayout(follow([parseLayout(CASES.wanders)])[10]).stock, '');
  });

  it('lead back through earlier positions rather than give up a game', () => {
    const { actions, ...origin } = CASES['gives-up'];
    const history = historyOf(deal(origin), actions);
    const hidden = (position) => position.columns.reduce((sum, { down }) => sum + down, 0);
    const atFirst = hidden(history.at(-1));
    while (hidden(history.at(-1)) === atFirst) {
      history.push(after(history.at(-1), hints(history)[0].action));
      assert.ok(history.length < actions.length + 30);
    }
  });

  it('run out only in a game that is lost', async () => {
    let losses = 0;
    for (let seed = 0; seed < 300; seed++) {
      const end = followHints(smallLayout(seed)).history.at(-1);
      if (isWon(end)) continue;
      losses++;
      assert.equal((await solve(end)).verdict, 'unwinnable', keyOf(end));
    }
    assert.ok(losses > 50);
  });

  it('go on with whichever plan the player has chosen', () => {
    const game = followedDeal(4);
    let checked = 0;
    for (let length = 1; length < game.length && checked < 15; length += 3) {
      const history = game.slice(0, length);
      const others = hints(history).slice(1);
      for (const { action, plan } of others.filter((hint) => hint.plan.length > 1)) {
        const [next] = hints([...history, after(history.at(-1), action)]);
        assert.deepEqual(next.plan, plan.slice(1));
        checked++;
      }
    }
    assert.ok(checked >= 15);
  });

  it('stay the same when the hidden cards are shuffled', () => {
    const random = seededRandom(1);
    for (const suits of fullOr([1, 2, 4], [4])) {
      const game = followedDeal(suits);
      for (let length = 1; length < game.length; length += fullOr(12, 24)) {
        const history = game.slice(Math.max(0, length - 3), length);
        const others = history.map((position) => reshuffled(position, random));
        assert.deepEqual(hints(others), hints(history), keyOf(history.at(-1)));
      }
    }
  });

  it('depend on no earlier call', () => {
    const game = followedDeal(4);
    for (let length = game.length; length > 0; length -= fullOr(15, 30)) {
      const history = game.slice(0, length);
      const expected = structuredClone(hints(history));
      for (const { plan } of hints(history)) plan.length = 0;
      assert.deepEqual(hints(history), expected);
      assert.deepEqual(hints(structuredClone(history)), expected);
    }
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

  it('count a space that a plan fills and frees again as no gain', () => {
    const swap = parseLayout(tableOf('SH', 'QH 6H 5S', 'QS 6S 5H', ''));
    const moves = [
      { from: 0, to: 2, count: 1 },
      { from: 1, to: 0, count: 1 },
      { from: 2, to: 1, count: 1 },
    ];
    assert.deepEqual(
      explainLine(swap, moves).map(({ plan, goal }) => [plan.length, goal]),
      [3, 2, 1].map((length) => [length, 'same-suit']),
    );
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
