// Chooses a newcomer's deals. README.md has the method.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../../build/project.js';
import { deal } from '../../src/engine/deal.js';
import { playerOf } from './player.js';

const FILE = join(ROOT, 'src/core/deals/gentle-data.ts');
const CANDIDATES = 200_000;

/** Each round has fresh players try the deals that are left, and keeps those that were won most often. */
const ROUNDS = [
  { games: 6, keeps: 25_000 },
  { games: 24, keeps: 2500 },
  { games: 200, keeps: 250 },
  { games: 2000, keeps: 48 },
];

let players = 0;

function winRate(seed: number, games: number): number {
  const wins = playerOf(deal({ seed, suits: 1 }));
  let won = 0;
  for (let game = 0; game < games; game++) won += Number(wins(++players));
  return won / games;
}

let seeds = Array.from({ length: CANDIDATES }, (_, at) => at + 1);
for (const { games, keeps } of ROUNDS) {
  const rated = seeds.map((seed) => ({ seed, rate: winRate(seed, games) }));
  const kept = rated.sort((a, b) => b.rate - a.rate).slice(0, keeps);
  seeds = kept.map(({ seed }) => seed);
  console.log(
    `Kept ${keeps} deals, each won in at least ${(100 * kept[keeps - 1].rate).toFixed(1)}% of ${games} games`,
  );
}

const source = `// \`npm run gentle-deals\` wrote this. A game keeps its own deal number, so the list may change.
export const GENTLE_DEALS = ${JSON.stringify(seeds.sort((a, b) => a - b))};`;
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), parser: 'typescript' }));
console.log(`Done after ${Math.round(process.cpuUsage().user / 1e6)} s of CPU`);
