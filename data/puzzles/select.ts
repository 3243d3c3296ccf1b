import { GOALS, type Goal } from '../../src/engine/goals.js';
import { appealOf, isWorthy } from './judge.js';
import type { Candidate } from './survey.js';

/** The least and the greatest par, from Monday to Sunday. */
const PARS = [
  [3, 3],
  [3, 3],
  [4, 4],
  [4, 4],
  [5, 5],
  [6, 6],
  [6, 7],
];

/** The long puzzles are scarce, so their days choose first, take any goal, and prefer their greatest par. */
const WEEKEND = [6, 5];
/** The second day of each par chooses before the first, and so gets the subtler puzzle. */
const WEEKDAYS = [4, 3, 2, 1, 0];

/** The weeks choose in steps of this many, so that the best puzzles are spread over the years. */
const WEEK_STEP = 61;

/** The goals take turns on the weekdays. Monday and Tuesday have plenty to choose from, so they fill any gap. */
function goalOf(week: number, day: number, chosen: Candidate[]): Goal {
  const missing = GOALS.find((goal) => !chosen.some((candidate) => candidate.goal === goal));
  return (day < 2 && missing) || GOALS[(week + day) % GOALS.length];
}

/** Chooses the puzzles of each week. No game gives more than one. */
export function selectWeeks(candidates: Candidate[], count: number): Candidate[][] {
  const ranked = candidates
    .filter(isWorthy)
    .map((candidate) => ({ candidate, appeal: appealOf(candidate) }))
    .sort((one, other) => other.appeal - one.appeal)
    .map(({ candidate }) => candidate);
  const usedGames = new Set<number>();
  const weeks = Array.from({ length: count }, (): Candidate[] => []);

  function take(day: number, goal?: Goal): Candidate {
    const [least, greatest] = PARS[day];
    const open = ranked.filter(
      ({ seed, solution }) => solution.length >= least && solution.length <= greatest && !usedGames.has(seed),
    );
    const isWanted = (candidate: Candidate): boolean =>
      goal ? candidate.goal === goal : candidate.solution.length === greatest;
    const chosen = open.find(isWanted) ?? open.at(0);
    if (!chosen) throw new Error(`Too few games were played to find enough puzzles of par ${least}`);
    usedGames.add(chosen.seed);
    return chosen;
  }

  for (const day of [...WEEKEND, ...WEEKDAYS]) {
    for (let turn = 0; turn < count; turn++) {
      const week = (turn * WEEK_STEP) % count;
      weeks[week][day] = take(day, WEEKEND.includes(day) ? undefined : goalOf(week, day, weeks[week]));
    }
  }
  return weeks;
}
