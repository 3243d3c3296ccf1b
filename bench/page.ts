import { parseArgs } from 'node:util';
import { launchChromium } from '../build/launch/launch-browser.js';
import { machine, readList, readNumber } from './measure.js';
import { otherBuild, scriptOf, THIS_BUILD } from './page-builds.js';
import { compare, FIGURES } from './page-compare.js';
import { measureFirstTouch } from './page-lazy.js';
import { compareOverNetwork, measureFirstLoad } from './page-network.js';
import { onStage, SIZES, SLOWDOWN, startGame } from './page-stage.js';
import type { Figure } from './page-visit.js';

const RELEASED = 'f10c086';
const ALL_FIGURES = Object.keys(FIGURES) as Figure[];
const PARTS = ['bytes', 'lazy', 'network', ...ALL_FIGURES];
const WIDTHS = SIZES.map(({ width }) => width);

const USAGE = `Usage: npm run bench -- page [parts] [options]

Parts (default: all):
  bytes              the size of the lazy build's first load
  lazy               its first two deals against the one-file script's, and the time until Hint is ready
  network            its first cards over slow 4G, against another commit
  start, deal, move  the one-file script's first cards, a deal and a move, against another commit

Options:
  --against REF      that commit, or the dist/ folder of a build (default: ${RELEASED})
  --rounds N         visits to each build at each size (default: 9)
  --size WIDTH       only at ${WIDTHS.join(' or ')}
  --detail           also the main thread's time by kind of work`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: 'string', default: RELEASED },
    rounds: { type: 'string', default: '9' },
    size: { type: 'string', default: WIDTHS.join() },
    detail: { type: 'boolean', default: false },
    help: { type: 'boolean', default: false },
  },
});
if (values.help || positionals.some((part) => !PARTS.includes(part))) {
  console.error(USAGE);
  process.exit(values.help ? 0 : 1);
}
const isWanted = (part: string): boolean => positionals.length === 0 || positionals.includes(part);
const figures = ALL_FIGURES.filter(isWanted);
const rounds = Math.ceil(readNumber('rounds', values.rounds));
const widths = readList('size', values.size, WIDTHS);
const { against, detail } = values;
const builds = figures.length || isWanted('network') ? { ours: THIS_BUILD, theirs: otherBuild(against) } : undefined;

const browser = await launchChromium();
try {
  console.log(`${await browser.version()}, CPU slowed ${SLOWDOWN}x, ${machine()}`);
  console.log(`Medians of ${rounds} rounds${builds ? `. The other commit is ${against}.` : ''}`);
  // A new browser is slow with its first page, which would count against the build that goes first.
  await onStage(browser, SIZES[0], (page) => startGame(page, scriptOf(THIS_BUILD)));
  if (isWanted('bytes')) await measureFirstLoad(browser, THIS_BUILD);
  for (const size of SIZES.filter(({ width }) => widths.includes(width))) {
    if (isWanted('lazy')) await measureFirstTouch(browser, { dist: THIS_BUILD, size, rounds, detail });
    if (builds && isWanted('network')) await compareOverNetwork(browser, { builds, size, rounds });
    if (builds && figures.length) await compare(browser, { builds, figures, size, rounds, detail });
  }
} finally {
  await browser.close();
}
