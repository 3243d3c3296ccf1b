import { parseArgs } from 'node:util';
import { deal } from '../src/engine/index.js';
import { isWon } from '../src/engine/rules.js';
import { SUIT_COUNTS, VARIANTS } from '../src/engine/variants.js';
import { followHints } from './follow-hints.js';
import { machine, median, percent, percentile, readDeals, readList, reportTarget, timed } from './measure.js';

const TARGET_WINS = { 1: 0.96, 2: 0.65, 4: 0.25 };
const TARGET_MEDIAN_MS = 15;
const TARGET_P99_MS = 50;

const { values } = parseArgs({
  options: {
    deals: { type: 'string', default: '1-500' },
    suits: { type: 'string', default: '1,2,4' },
    variant: { type: 'string', default: 'spider' },
  },
});
const seeds = readDeals(values.deals);

console.log(`Following the first hint with no undo, deals ${values.deals}, on ${machine()}`);
for (const variant of readList('variant', values.variant, VARIANTS)) {
  for (const suits of readList('suits', values.suits, SUIT_COUNTS)) {
    const times: number[] = [];
    const cpuTimes: number[] = [];
    const winLengths: number[] = [];
    const { ms, cpuMs } = await timed(() => {
      for (const seed of seeds) {
        const game = followHints(deal({ seed, suits, variant }));
        times.push(...game.times);
        cpuTimes.push(...game.cpuTimes);
        if (game.history.some(isWon)) winLengths.push(game.history.length - 1);
      }
    });
    const wins = winLengths.length;
    const [typical, slow, slowest] = [0.5, 0.99, 1].map((share) => percentile(times, share));
    console.log(
      `${variant}, ${suits} suit(s): won ${wins} (${percent(wins, seeds.length)}) in a median of ${median(winLengths)} actions; ` +
        `a hint took ${typical.toFixed(1)} ms (median), ${slow.toFixed(1)} ms (99%), ${slowest.toFixed(0)} ms (most); ` +
        `of CPU, ${median(cpuTimes).toFixed(1)} ms and ${percentile(cpuTimes, 0.99).toFixed(1)} ms; ` +
        `${(ms / 1000).toFixed(0)} s in all, ${(cpuMs / 1000).toFixed(0)} s of CPU`,
    );
    if (variant !== 'spider') continue;
    reportTarget(`${100 * TARGET_WINS[suits]}% won`, wins >= TARGET_WINS[suits] * seeds.length);
    reportTarget(
      `${TARGET_MEDIAN_MS} ms median, ${TARGET_P99_MS} ms at 99%`,
      typical <= TARGET_MEDIAN_MS && slow <= TARGET_P99_MS,
    );
  }
}
