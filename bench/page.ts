import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../test/launch/launch-browser.js';
import { machine, readList, readNumber, reportResult } from './measure.js';
import { otherScript, thisScript } from './page-builds.js';
import { CHECKS } from './page-checks.js';
import { compare, FIGURES } from './page-compare.js';
import { compareOverNetwork } from './page-network.js';
import { onStage, SIZES, SLOWDOWN, startGame } from './page-stage.js';
import type { Figure } from './page-visit.js';

const MAX_SCRIPT = 135_000;
const ALL_FIGURES = Object.keys(FIGURES) as Figure[];
const ALL_CHECKS = Object.keys(CHECKS) as (keyof typeof CHECKS)[];
const WIDTHS = SIZES.map(({ width }) => width);

const USAGE = `Usage: npm run bench -- page [parts] [options]

  parts           network, ${ALL_FIGURES.join(', ')} (in turns with another build) and ${ALL_CHECKS.join(', ')} (default: all)
  --against REF   the commit to compare with, or a built script (default: ee580c8)
  --rounds N      visits to each build at each size (default: 9)
  --size WIDTH    compare only at ${WIDTHS.join(' or ')}
  --detail        also the main thread's time by kind of work`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: 'string', default: 'ee580c8' },
    rounds: { type: 'string', default: '9' },
    size: { type: 'string', default: WIDTHS.join() },
    detail: { type: 'boolean', default: false },
    help: { type: 'boolean', default: false },
  },
});
const allParts: string[] = ['network', ...ALL_FIGURES, ...ALL_CHECKS];
if (values.help || positionals.some((part) => !allParts.includes(part))) {
  console.error(USAGE);
  process.exit(values.help ? 0 : 1);
}
const isWanted = (part: string): boolean => positionals.length === 0 || positionals.includes(part);
const figures = ALL_FIGURES.filter(isWanted);
const rounds = Math.ceil(readNumber('rounds', values.rounds));
const widths = readList('size', values.size, WIDTHS);
const ours = thisScript();
const theirs = figures.length || isWanted('network') ? otherScript(values.against) : undefined;

const bytes = gzipSync(ours).length;
if (!positionals.length)
  reportResult(`the one-file script, at most ${MAX_SCRIPT} bytes gzipped`, `${bytes} bytes`, bytes <= MAX_SCRIPT);

const browser = await launchChromium();
try {
  console.log(`${await browser.version()}, CPU slowed ${SLOWDOWN}x, ${machine()}`);
  if (theirs !== undefined) {
    console.log(`This build against ${values.against}, medians of ${rounds} rounds`);
    // A new browser is slow with its first page, which would count against the build that goes first.
    await onStage(browser, SIZES[0], (page) => startGame(page, theirs));
    for (const size of SIZES.filter(({ width }) => widths.includes(width))) {
      if (isWanted('network')) await compareOverNetwork(browser, { theirs, size, rounds });
      if (figures.length)
        await compare(browser, { scripts: { ours, theirs }, figures, size, rounds, detail: values.detail });
    }
  }
  for (const check of ALL_CHECKS.filter(isWanted)) {
    await onStage(browser, SIZES[1], async (page) => {
      await startGame(page, ours);
      await CHECKS[check](page);
    });
  }
} finally {
  await browser.close();
}
