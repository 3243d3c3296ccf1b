import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { deal, toLayout, type Action, type Layout, type Position } from '../src/engine/index.js';
import { dealsLeft, isWon } from '../src/engine/rules.js';
import { SUIT_COUNTS, VARIANTS } from '../src/engine/variants.js';
import { solve, type Solution } from '../src/solver/index.js';
import { followHints } from './follow-hints.js';
import {
  machine,
  median,
  percent,
  percentile,
  readDeals,
  readList,
  readNumber,
  reportTarget,
  timed,
  type Timed,
} from './measure.js';

type Result = Timed<Solution>;
type Baseline = { solve(layout: Layout, timeMs: number): Action[] | undefined };

const SECTIONS = {
  four: fourSuits,
  shorten: shortening,
  suits: fewerSuits,
  variants: otherVariants,
  late: latePositions,
};

const { values } = parseArgs({
  options: {
    deals: { type: 'string', default: '1-500' },
    time: { type: 'string', default: '10000' },
    only: { type: 'string', default: Object.keys(SECTIONS).join() },
    baseline: { type: 'string' },
    'baseline-time': { type: 'string' },
  },
});
const seeds = readDeals(values.deals);
const timeMs = readNumber('time', values.time);
const baselineMs = readNumber('baseline-time', values['baseline-time'] ?? values.time);

/** Prints a line about the results. */
function summarize(title: string, results: Result[]): { solved: number; ms: number; actions: number } {
  const count = (verdict: string): number => results.filter(({ value }) => value.verdict === verdict).length;
  const times = results.map(({ ms }) => ms);
  const actions = median(results.flatMap(({ value }) => (value.verdict === 'winnable' ? value.actions.length : [])));
  console.log(
    `${title}: ${count('winnable')} winnable (${percent(count('winnable'), results.length)}), ` +
      `${count('unwinnable')} unwinnable, ${count('unknown')} unknown; median ${median(times).toFixed(1)} ms ` +
      `(${median(results.map(({ cpuMs }) => cpuMs)).toFixed(1)} ms of CPU), 90% within ${percentile(times, 0.9).toFixed(0)} ms` +
      (actions ? `; median ${actions} actions` : ''),
  );
  return { solved: count('winnable') / results.length, ms: median(times), actions };
}

async function solveAll(positions: Position[], shortenMs = 0): Promise<Result[]> {
  const results: Result[] = [];
  for (const position of positions) results.push(await timed(() => solve(position, { timeMs, shortenMs })));
  return results;
}

async function fourSuits(): Promise<void> {
  const baseline = values.baseline && ((await import(pathToFileURL(values.baseline).href)) as Baseline);
  const ours: Result[] = [];
  const theirs: Result[] = [];
  // Deal by deal in turn, so that a busy machine slows both alike.
  for (const seed of seeds) {
    const position = deal({ seed, suits: 4 });
    ours.push(...(await solveAll([position])));
    if (!baseline) continue;
    const { value: actions, ...time } = await timed(() => baseline.solve(toLayout(position), baselineMs));
    theirs.push({ ...time, value: actions ? { verdict: 'winnable', actions } : { verdict: 'unknown' } });
  }
  const { solved, ms, actions } = summarize('spider, 4 suits', ours);
  console.log(
    `  not solved: ${seeds.filter((_, index) => ours[index].value.verdict !== 'winnable').join(', ') || 'none'}`,
  );
  reportTarget('99% solved', solved >= 0.99);
  reportTarget('a median of 170 actions', actions <= 170);
  if (!baseline) return;
  const ratio = summarize(`baseline, ${baselineMs} ms a deal`, theirs).ms / ms;
  reportTarget(`5 times as fast as the baseline (${ratio.toFixed(1)} times)`, ratio >= 5);
}

async function shortening(): Promise<void> {
  const results = await solveAll(
    seeds.map((seed) => deal({ seed, suits: 4 })),
    1000,
  );
  reportTarget('a median of 145 actions', summarize('spider, 4 suits, 1 s to shorten', results).actions <= 145);
}

async function fewerSuits(): Promise<void> {
  for (const suits of [1, 2] as const) {
    const results = await solveAll(seeds.map((seed) => deal({ seed, suits })));
    reportTarget('99.5% solved', summarize(`spider, ${suits} suit(s)`, results).solved >= 0.995);
  }
}

async function otherVariants(): Promise<void> {
  for (const variant of VARIANTS.filter((name) => name !== 'spider')) {
    for (const suits of SUIT_COUNTS) {
      summarize(`${variant}, ${suits} suit(s)`, await solveAll(seeds.map((seed) => deal({ seed, suits, variant }))));
    }
  }
}

/** "Can I still win?" in games that went wrong: the first 20 that the hints lose, just after each of the last deals. */
async function latePositions(): Promise<void> {
  const lost: Position[][] = [];
  for (const seed of seeds) {
    const { history } = followHints(deal({ seed, suits: 4 }));
    if (!history.some(isWon) && lost.push(history) === 20) break;
  }
  for (const left of lost.length ? [0, 1, 2] : []) {
    const positions = lost.flatMap((history) => history.find((position) => dealsLeft(position) === left) ?? []);
    summarize(`lost games, ${left} deal(s) left`, await solveAll(positions));
  }
}

const sections = readList('only', values.only, Object.keys(SECTIONS) as (keyof typeof SECTIONS)[]);
console.log(`Deals ${values.deals}, ${timeMs} ms each, on ${machine()}`);
for (const section of sections) await SECTIONS[section]();
