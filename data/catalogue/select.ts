import type { Difficulty } from '../../src/core/deals/difficulty.js';
import { deal } from '../../src/engine/deal.js';
import type { Suits, Variant } from '../../src/engine/types.js';
import type { Cache } from './cache.js';
import { playOut } from './playout.js';
import { isProven } from './proof.js';

type Game = [suits: Suits, width: number];

const QUICK_GAMES: Game[] = [
  [2, 2],
  [4, 4],
];
const CAREFUL_GAMES: Game[] = [
  [1, 2],
  [2, 5],
  [4, 8],
];

/** In each round the best candidates so far, `entrants` for each place in the grade, are played some more. */
const ROUNDS = [
  { entrants: 16, games: [...QUICK_GAMES, ...QUICK_GAMES] },
  { entrants: 5, games: CAREFUL_GAMES },
  { entrants: 2.5, games: [...CAREFUL_GAMES, ...CAREFUL_GAMES] },
  { entrants: 1.5, games: [...CAREFUL_GAMES, ...CAREFUL_GAMES] },
];
/** Middling deals are common, and the closer together a grade's numbers lie, the fewer bytes they take. */
const MEDIUM_CANDIDATES = 4;

/** Progress is summed in whole millionths, so that the cache holds it exactly. */
const FULL_PROGRESS = 1e6;

/** The progress that the player makes in all games of one round. */
function playRound(variant: Variant, seed: number, round: number): number {
  const total = ROUNDS[round].games.reduce(
    (sum, [suits, width], game) => sum + playOut(deal({ variant, suits, seed }), width, 100 * seed + 10 * round + game),
    0,
  );
  return Math.round(FULL_PROGRESS * total);
}

const numbersUpTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

/** Chooses `size` proven deals of each grade, in rising order. */
export function selectDeals(variant: Variant, size: number, cache: Cache): Record<Difficulty, number[]> {
  const easeAfter = (round: number, seed: number): number =>
    round < 0
      ? 0
      : easeAfter(round - 1, seed) + cache(`${variant} ${seed} round ${round}`, () => playRound(variant, seed, round));

  /** Sorts candidates by how near they are to the ease that `aim` picks from a rising list. */
  function rank(candidates: number[], aim: (eases: number[]) => number): number[] {
    return ROUNDS.reduce((ranked, { entrants }, round) => {
      const playing = ranked.slice(0, Math.ceil(entrants * size));
      const wanted = aim(playing.map((seed) => easeAfter(round, seed)).sort((one, other) => one - other));
      const distance = (seed: number): number => Math.abs(easeAfter(round, seed) - wanted);
      playing.sort((one, other) => distance(one) - distance(other) || one - other);
      return [...playing, ...ranked.slice(playing.length)];
    }, candidates);
  }

  const taken = new Set<number>();
  function take(ranked: number[]): number[] {
    const kept: number[] = [];
    for (const seed of ranked) {
      if (taken.has(seed) || !cache(`${variant} ${seed} proof`, () => Number(isProven(variant, seed)))) continue;
      taken.add(seed);
      if (kept.push(seed) === size) return kept.sort((one, other) => one - other);
    }
    throw new Error(`${variant}: only ${kept.length} of ${size} deals were proven`);
  }

  const candidates = numbersUpTo(ROUNDS[0].entrants * size);
  const easy = take(rank(candidates, (eases) => eases[eases.length - 1]));
  const hard = take(rank(candidates, (eases) => eases[0]));
  const medium = take(rank(numbersUpTo(MEDIUM_CANDIDATES * size), (eases) => eases[eases.length >> 1]));
  return { easy, medium, hard };
}
