import { isDeepStrictEqual, parseArgs } from 'node:util';
import { deal } from '../src/engine/index.js';
import { isWon } from '../src/engine/rules.js';
import { SUIT_COUNTS, VARIANTS } from '../src/engine/variants.js';
import { analyse } from '../src/solver/index.js';
import { reportCalibration } from './calibration.js';
import { recordOf } from './casual-player.js';
import { followHints, timeHints } from './follow-hints.js';
import {
  cpuTime,
  machine,
  median,
  milliseconds,
  percent,
  percentile,
  readDeals,
  readList,
  readNumber,
  reportTarget,
} from './measure.js';

const TARGET_WINS = { 1: 98.5, 2: 88, 4: 58 };
const TARGET_ONE_SUIT_ACTIONS = 250;
const TARGET_P99_MS = 50;

const { values } = parseArgs({
  options: {
    deals: { type: 'string', default: '1-1000' },
    suits: { type: 'string', default: '1,2,4' },
    variant: { type: 'string', default: 'spider' },
    // This many of the deals are played again with a hint at every step, which is what is timed.
    timed: { type: 'string', default: '30' },
  },
});
const seeds = readDeals(values.deals);
const timedCount = readNumber('timed', values.timed);

console.log(`Following the first hint with no undo, deals ${values.deals}, on ${machine()}`);
for (const variant of readList('variant', values.variant, VARIANTS)) {
  for (const suits of readList('suits', values.suits, SUIT_COUNTS)) {
    const began = cpuTime();
    const cpuTimes: number[] = [];
    const games = seeds.map((seed, index) => {
      const { history, actions, chances } = followHints(deal({ seed, suits, variant }));
      if (index < timedCount) {
        const again = timeHints(deal({ seed, suits, variant }));
        if (!isDeepStrictEqual(again.history, history)) throw new Error(`Deal ${seed} went another way step by step.`);
        cpuTimes.push(...again.cpuTimes);
      }
      return { seed, actions, chances, won: history.some(isWon) };
    });
    const wins = games.filter(({ won }) => won);
    const longest = games.reduce((one, other) => (other.actions.length > one.actions.length ? other : one));
    const [typical, slow, slowest] = [0.5, 0.99, 1].map((share) => percentile(cpuTimes, share));
    console.log(
      `${variant}, ${suits} suit(s): won ${wins.length} (${percent(wins.length, seeds.length)}) ` +
        `in a median of ${median(wins.map(({ actions }) => actions.length))} actions; ` +
        `the longest game took ${longest.actions.length} (deal ${longest.seed}); ` +
        `${cpuTimes.length} hints took ${milliseconds(typical)} of CPU (median), ${milliseconds(slow)} (99%), ` +
        `${milliseconds(slowest)} (most); ${((cpuTime() - began) / 1000).toFixed(0)} s of CPU in all`,
    );
    // Analysing every game would repeat each search, so one game shows that these are the analysis's chances.
    const { chances } = await analyse(recordOf({ variant, suits, seed: longest.seed }, longest.actions));
    if (!isDeepStrictEqual(chances.slice(0, -1), longest.chances)) throw new Error('The analysis gave other chances.');
    reportCalibration(games);
    if (variant !== 'spider') continue;
    reportTarget(`${TARGET_WINS[suits]}% won`, 100 * wins.length >= TARGET_WINS[suits] * seeds.length);
    reportTarget(`${TARGET_P99_MS} ms at 99%`, slow <= TARGET_P99_MS);
    if (suits === 1) {
      reportTarget(
        `every game under ${TARGET_ONE_SUIT_ACTIONS} actions`,
        longest.actions.length < TARGET_ONE_SUIT_ACTIONS,
      );
    }
  }
}
