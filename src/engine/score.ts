export interface Tally {
  moves: number;
  runs: number;
  seconds: number;
  won: boolean;
}

export interface ScoreParts {
  start: number;
  moves: number;
  runs: number;
  win: number;
  speed: number;
}

const START = 500;

/** The terms of the score. Moves never cost more than has been earned, so the terms always add up to it. */
export function scoreParts({ moves, runs, seconds, won }: Tally): ScoreParts {
  return {
    start: START,
    // A plain minus sign would give -0 before the first move.
    moves: 0 - Math.min(moves, START + 100 * runs),
    runs: 100 * runs,
    win: won ? 1000 : 0,
    speed: won ? Math.max(0, 1000 - Math.floor(seconds / 3)) : 0,
  };
}

export const score = (tally: Tally): number =>
  (Object.values(scoreParts(tally)) as number[]).reduce((sum, part) => sum + part);
