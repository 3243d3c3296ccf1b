// Improves the hints' network by self-play, and writes it to src/solver/hints/network-weights.ts after each round.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { cpuTime, percent, readNumber } from '../../bench/measure.js';
import { deal, play, type Position } from '../../src/engine/index.js';
import { isWon } from '../../src/engine/rules.js';
import type { Rules } from '../../src/engine/variants.js';
import { encodeVisible } from '../../src/solver/search/encode.js';
import { NETWORK } from '../../src/solver/hints/network-weights.js';
import { logOdds, type Network, readNetwork } from '../../src/solver/hints/network.js';
import { createPlanner, type Planner } from '../../src/solver/hints/plans.js';
import { averageWith, chanceOf, newNetwork, type PlayedGame, storeNetwork, train } from './train-network.js';

const OUTPUT = new URL('../../src/solver/hints/network-weights.ts', import.meta.url);
const UNITS = 32;
/** A game stops once the log odds pass this either way, since the rest would teach little. */
const DECIDED = 6;
/** Each round learns from this many of the latest games. */
const REMEMBERED_GAMES = 12000;
const LAMBDA = 0.7;

const times = (count: number, rules: Rules): Rules[] => Array.from({ length: count }, () => rules);
/** The games take these rules in turn. The harder ones have more to teach. */
const MIX: Rules[] = [
  ...times(10, { variant: 'spider', suits: 4 }),
  ...times(5, { variant: 'spider', suits: 2 }),
  ...times(2, { variant: 'spider', suits: 1 }),
  { variant: 'spiderette', suits: 4 },
  { variant: 'spiderette', suits: 1 },
  { variant: 'will-o-the-wisp', suits: 2 },
];

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '10' },
    games: { type: 'string', default: '2000' },
    // The planner gets this share of the effort that a hint gets.
    care: { type: 'string', default: '0.2' },
    'first-deal': { type: 'string', default: '1000000' },
    rate: { type: 'string', default: '0.002' },
    // Starts from random weights, as a change to the features needs.
    fresh: { type: 'boolean', default: false },
  },
});
const [rounds, gamesPerRound, care, firstDeal, rate] = (['rounds', 'games', 'care', 'first-deal', 'rate'] as const).map(
  (option) => readNumber(option, values[option]),
);

let state = firstDeal;
function random(): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}

function playGame(network: Network, planner: Planner, start: Position): PlayedGame {
  const lines: Float32Array[] = [];
  let position = start;
  for (;;) {
    const [line] = planner({ start: encodeVisible(position), stockSize: position.stock.length, avoid: [], care }) ?? [];
    for (const action of line?.actions ?? []) {
      const played = play(position, action);
      if (played.ok) position = played.position;
    }
    if (!line?.features) return { lines, result: isWon(position) ? 1 : 0 };
    lines.push(line.features);
    if (Math.abs(logOdds(network, line.features)) > DECIDED) return { lines };
  }
}

/** Plays a round, and prints the share won with each suit count. A game that stopped early counts by its odds. */
function playRound(network: Network, planner: Planner, round: number): PlayedGame[] {
  const first = firstDeal + round * gamesPerRound;
  const rulesOf = (index: number): Rules => MIX[index % MIX.length];
  const games = Array.from({ length: gamesPerRound }, (_, index) =>
    playGame(network, planner, deal({ seed: first + index, ...rulesOf(index) })),
  );
  const shares = [1, 2, 4].map((suits) => {
    const results = games
      .filter((_, index) => rulesOf(index).variant === 'spider' && rulesOf(index).suits === suits)
      .map(({ lines, result }) => result ?? chanceOf(logOdds(network, lines[lines.length - 1])));
    return percent(
      results.reduce((sum, result) => sum + result, 0),
      results.length,
    );
  });
  console.log(`Round ${round + 1}: won ${shares.join(', ')}; ${(cpuTime() / 1000).toFixed(0)} s of CPU so far`);
  return games;
}

async function save(network: Network): Promise<void> {
  const source = `// data/hints/tune-hints.ts writes this file.
    import type { StoredNetwork } from './network.js';

    export const NETWORK: StoredNetwork = ${JSON.stringify(storeNetwork(network))};`;
  writeFileSync(OUTPUT, await format(source, { ...(await resolveConfig(OUTPUT)), parser: 'typescript' }));
}

// A network with no units leaves every choice to the prices.
const network = readNetwork(values.fresh ? { means: [], spreads: [], units: [] } : NETWORK);
// Node runs a planner at half the speed once a second one has been made, so all rounds share this one.
const planner = createPlanner(network);
let games: PlayedGame[] = [];
for (let round = 0; round < rounds; round++) {
  games = [...games, ...playRound(network, planner, round)].slice(-REMEMBERED_GAMES);
  if (!network.units.length) {
    Object.assign(network, newNetwork(games, UNITS, random));
    train(network, games, { rates: [rate, rate, rate, rate], lambda: 1, random });
  }
  const before = structuredClone(network);
  train(network, games, { rates: [rate, rate / 3, rate / 10], lambda: LAMBDA, random });
  averageWith(network, before);
  await save(network);
}
