import { describe, it } from 'node:test';
import { GENTLE_DEALS } from '../../src/core/deals/gentle-data.js';
import { sequenceLength } from '../../src/engine/cards.js';
import { deal, legalActions, play } from '../../src/engine/index.js';
import { isWon } from '../../src/engine/rules.js';
import { WINS } from '../../data/wins.js';
import { expect, openGame } from '../support/headless.js';

const isGentle = ({ state }) => GENTLE_DEALS.includes(state.seed);

/** The legal moves, but for those that only take a whole column to a space. */
const movesOf = (position) =>
  legalActions(position).filter(({ from, to, count }) => {
    const [source, target] = [position.columns[from], position.columns[to]];
    return source && (target.cards.length || count < source.cards.length);
  });

function fillAndDeal(position) {
  const dealt = play(position, 'deal');
  if (dealt.ok) return dealt.position;
  const filling = movesOf(position).find(({ to }) => !position.columns[to].cards.length);
  return fillAndDeal(play(position, filling).position);
}

/** Plays a game in which `choose` picks among the moves of whole sequences. One is split only to fill a space. */
function wins(seed, choose) {
  let position = deal({ seed });
  for (;;) {
    const moves = movesOf(position).filter(({ from, count }) => count === sequenceLength(position.columns[from]));
    if (!moves.length && !position.stock.length) return isWon(position);
    position = moves.length ? play(position, choose(moves, position)).position : fillAndDeal(position);
  }
}

let state = 1;
const atRandom = (moves) => moves[(state = (state * 48271) % 2147483647) % moves.length];

const worth = ({ columns, runs }) =>
  columns.reduce(
    (sum, column) => sum + sequenceLength(column) - 4 * column.down + (column.cards.length ? 0 : 8),
    60 * runs.length,
  );

function lookingAhead(moves, position) {
  const worths = moves.map((move) => worth(play(position, move).position));
  return moves[worths.indexOf(Math.max(...worths))];
}

describe('gentle deals', () => {
  for (const [name, choose, games] of [
    ['moves at random', atRandom, 10],
    ['looks one move ahead', lookingAhead, 1],
  ]) {
    it(`are mostly won by a player who ${name}, and had no part in their choice`, (test) => {
      const rateOf = (seeds) => {
        const tries = seeds.flatMap((seed) => Array(games).fill(seed));
        return tries.filter((seed) => wins(seed, choose)).length / tries.length;
      };
      const [gentle, others] = [rateOf(GENTLE_DEALS), rateOf(GENTLE_DEALS.map((seed) => seed + 1))];
      test.diagnostic(`${Math.round(100 * gentle)}% of gentle deals, and ${Math.round(100 * others)}% of others`);
      expect(gentle).to.be.at.least(0.75);
      expect(gentle - others, 'the gain over other deals').to.be.above(0.25);
    });
  }

  it('are a newcomer’s first, and none comes twice before all have been begun', async () => {
    const { game } = await openGame();
    const seeds = [];
    for (let dealt = 0; dealt < 2 * GENTLE_DEALS.length; dealt++) {
      seeds.push(game.state.seed);
      game.play('deal');
      await game.newGame();
    }
    expect(seeds.slice(0, GENTLE_DEALS.length)).to.have.members(GENTLE_DEALS);
    expect(seeds.slice(GENTLE_DEALS.length)).to.have.members(GENTLE_DEALS);
  });

  it('differ from the untouched one on the table, and serve as winnable ones', async () => {
    const { game } = await openGame();
    for (let dealt = 0; dealt < 200; dealt++) {
      const { seed } = game.state;
      void game.newGame({ winnable: true });
      expect([isGentle(game), game.state.seed === seed]).to.eql([true, false]);
    }
  });

  it('are only for one-suit Spider with no difficulty, and end with the first win', async () => {
    const { game } = await openGame();
    const staysGentle = async (options) => {
      for (let dealt = 0; dealt < 3; dealt++) {
        await game.newGame({ variant: 'spider', suits: 1, ...options });
        if (!isGentle(game)) return false;
      }
      return true;
    };
    for (const options of [
      { suits: 2 },
      { variant: 'traditional' },
      { seed: 7 },
      { seed: 'daily' },
      { difficulty: 'hard' },
    ]) {
      expect(await staysGentle(options), JSON.stringify(options)).to.equal(false);
    }
    const { variant, suits, seed, actions } = WINS[0];
    await game.newGame({ variant, suits, seed });
    expect(await staysGentle()).to.equal(true);
    await game.newGame({ variant, suits, seed });
    for (const action of actions) game.play(action);
    expect(await staysGentle()).to.equal(false);
  });
});
