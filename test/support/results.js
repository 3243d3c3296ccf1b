// Many results, and the forms in which they are stored and exported.

/** Daily wins with the widest values that real play gives, and ids as the game makes them. */
export const manyResults = (count, changes = {}) =>
  Array.from({ length: count }, (_, at) => ({
    ...{ id: at.toString(36).padStart(21, '0'), outcome: 'won', at: 1_773_489_600_000 + at * 60_000 },
    ...{ variant: 'will-o-the-wisp', suits: 4, seed: 2_147_483_647 - at, score: 2999, moves: 500, seconds: 7200 },
    ...{ day: '2026-03-14', name: 'A name of 24 characters.', ...changes },
  }));

export const statisticsFile = (results) => ({ format: 'spider-solitaire-statistics', v: 1, results });

export const version1Statistics = (results, epoch = 0) => JSON.stringify({ v: 1, epoch, results });
