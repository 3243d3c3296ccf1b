// How long it takes to find where some cards can go, and to play or refuse a drop, in real games.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { sequenceLength } from '../src/engine/cards.js';
import { replay } from '../src/engine/record.js';
import { bestRoute, fallingLength, ROUTE_LIMIT } from '../src/engine/route.js';
import { play } from '../src/engine/rules.js';
import type { Position } from '../src/engine/types.js';
import { dropOf, PICK_UP_LIMIT, routeDestinations, whatIsLacking } from '../src/features/routes/drops.js';
import { WINS } from '../data/wins.js';
import { cpuTime, machine, median, milliseconds, percent, percentile, readNumber, reportResult } from './measure.js';

const PICK_UP_MS = 8;

const { values } = parseArgs({ options: { every: { type: 'string', default: '50' } } });
const every = readNumber('every', values.every);

const lost = readFileSync(new URL('lost-games.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => ({ variant: 'spider', ...JSON.parse(line) }) as (typeof WINS)[number]);
const games = [...WINS, ...lost].filter(({ suits }) => suits > 1);
const positions = games.flatMap((game) => replay(game, game.actions)).filter((_, at) => at % every === 0);

function cpuMsOf<Value>(times: number[], work: () => Value): Value {
  const start = cpuTime();
  const value = work();
  times.push(cpuTime() - start);
  return value;
}

const times = { pickUp: [] as number[], mixed: [] as number[], route: [] as number[], refusal: [] as number[] };
let [unlit, unproven] = [0, 0];

function measure(position: Position, from: number, count: number): void {
  const { columns } = cpuMsOf(times.pickUp, () => routeDestinations(position, from, count));
  if (count > sequenceLength(position.columns[from])) times.mixed.push(times.pickUp[times.pickUp.length - 1]);
  for (const to of position.columns.keys()) {
    const drop = dropOf(position, { from, to, count });
    if (!drop || play(position, { from, to, count }).ok) continue;
    const start = cpuTime();
    const found = bestRoute(position.columns, drop.goal);
    const isRoute = Array.isArray(found);
    if (!isRoute) whatIsLacking(position, drop, found === 'none');
    times[isRoute ? 'route' : 'refusal'].push(cpuTime() - start);
    if (isRoute && !columns.includes(to)) unlit++;
    if (found === 'unknown') unproven++;
  }
}

for (const position of positions) {
  position.columns.forEach((column, from) => {
    for (let count = 1; count <= fallingLength(column); count++) measure(position, from, count);
  });
}

const spread = (all: number[]): string =>
  `${all.length}, median ${milliseconds(median(all))}, p99 ${milliseconds(percentile(all, 0.99))}, worst ${milliseconds(percentile(all, 1))}`;

console.log(`${machine()}. CPU time in ${positions.length} positions of ${games.length} games of two and four suits.`);
console.log(`A search looks at ${PICK_UP_LIMIT} tables at a pick-up, and ${ROUTE_LIMIT} at a drop.`);
reportResult(
  `pick-ups (p99 under ${PICK_UP_MS} ms)`,
  spread(times.pickUp),
  percentile(times.pickUp, 0.99) < PICK_UP_MS,
);
reportResult('those of mixed suits', spread(times.mixed), percentile(times.mixed, 0.99) < PICK_UP_MS);
console.log(`routes: ${spread(times.route)}; ${percent(unlit, times.route.length)} were not lit at the pick-up`);
console.log(`refusals: ${spread(times.refusal)}; ${percent(unproven, times.refusal.length)} came at the limit`);
