// Makes the hints' network, its corrections and its win rates. README.md has the method.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../../build/project.js';
import { hashOfCode } from '../cache-file.js';
import { hashOf, openCache } from './cache.js';
import { fitCorrections } from './corrections.js';
import type { HintedGame } from './first-hints.js';
import { startPool } from './processes.js';
import { CORRECTION_DEALS, RATE_DEALS, SCHEDULE } from './schedule.js';
import type { NumberedDeal } from './self-play.js';
import { trainNetwork } from './train.js';

const HINT_PLAYER = new URL('first-hints-process.ts', import.meta.url);

const { values } = parseArgs({ options: { 'keep-weights': { type: 'boolean' } } });
const cache = openCache(join(ROOT, '.cache/hints'));

async function write(file: string, source: string): Promise<void> {
  const path = join(ROOT, file);
  const options = { ...(await resolveConfig(path)), parser: 'typescript' };
  writeFileSync(path, await format(`// \`npm run train\` writes this file.\n${source}`, options));
  console.log(`Wrote ${file}.`);
}

if (!values['keep-weights']) {
  await write(
    'src/solver/hints/network-weights.ts',
    `import type { StoredNetwork } from './network.js';

    export const NETWORK: StoredNetwork = ${JSON.stringify(await trainNetwork(SCHEDULE, cache, console.log))};`,
  );
}

// These processes start only now, so that they load the new weights just as the game will.
const pool = startPool<null, HintedGame>(HINT_PLAYER);
const hintsCode = hashOfCode(HINT_PLAYER);

async function followHints(deals: NumberedDeal[]): Promise<HintedGame[]> {
  const games = await cache.get(`hinted-${hashOf([hintsCode, deals])}`, () => pool.play(null, deals));
  const [{ variant, suits, seed }] = deals;
  const wins = games.filter(({ won }) => won).length;
  console.log(`The hints won ${wins} of ${deals.length} deals from ${seed} on: ${variant}, ${suits} suit(s).`);
  return games;
}

const rates: Record<number, number> = {};
for (const deals of RATE_DEALS) {
  rates[deals[0].suits] = (await followHints(deals)).filter(({ won }) => won).length / deals.length;
}
await write(
  'src/features/statistics/hint-win-rates.ts',
  `import type { Suits } from '../../engine/types.js';

  /** How often a player who follows the first hint wins at Spider, with no undo. */
  export const HINT_WIN_RATES: Record<Suits, number> = ${JSON.stringify(rates)};`,
);

const games: HintedGame[] = [];
for (const deals of CORRECTION_DEALS) games.push(...(await followHints(deals)));
await write(
  'src/solver/analysis/corrections.ts',
  `
  /** For each kind of table, these are the weights of the terms in correction-terms.ts. */
  export const CORRECTIONS: number[][] = ${JSON.stringify(fitCorrections(games))};`,
);
pool.close();
