// What a win costs in Chromium, with few results stored and with many.
import type { Browser } from 'puppeteer-core';
import { launchChromium } from '../build/launch/launch-browser.js';
import { buildIfStale } from '../build/project.js';
import { WINS } from '../data/wins.js';
import type { ExportedStats } from '../src/index.js';
import { machine, median, milliseconds, reportResult } from './measure.js';
import { scriptOf, THIS_BUILD } from './page-builds.js';
import { onStage, SIZES } from './page-stage.js';

const WINS_TIMED = 25;
const [FEW, MANY] = [300, 30_000];

interface Cost {
  playMs: number;
  /** This adds the drawing of the win's dialog. */
  shownMs: number;
  charactersEach: number;
}

function measure(browser: Browser, count: number): Promise<Cost> {
  return onStage(browser, SIZES[1], async (page) => {
    await page.emulateCPUThrottling(1);
    await page.addScriptTag({ content: scriptOf(THIS_BUILD) });
    const { times, charactersEach } = await page.evaluate(
      async (stored, timed, { variant, suits, seed, actions }) => {
        game.style.setProperty('--spider-duration', '0s');
        await game.updateComplete;
        const results: ExportedStats['results'] = Array.from({ length: stored }, (_, at) => ({
          ...{ id: at.toString(36).padStart(21, '0'), outcome: at % 3 ? 'won' : 'abandoned', at: 1.7e12 + at * 6e4 },
          ...{ variant, suits, seed: 999_999 - at, score: 2000 + ((at * 7) % 900), moves: 300, seconds: 1500 },
          ...{ undos: at % 50, hints: at % 5, name: '' },
        }));
        game.importStats({ ...game.exportStats(), results });
        const size = Object.entries(localStorage).flat().join('').length;
        const taken: number[][] = [];
        for (let win = 0; win < timed; win++) {
          const counters = { seconds: 300, undos: 0, hints: 0, assisted: false };
          game.load({ v: 1, id: `win-${win}`, variant, suits, seed, actions: actions.slice(0, -1), ...counters });
          await game.updateComplete;
          await new Promise((resolve) => setTimeout(resolve, 100));
          const start = performance.now();
          game.play(actions[actions.length - 1]);
          const played = performance.now();
          await game.updateComplete;
          taken.push([played - start, performance.now() - start]);
        }
        return { times: taken, charactersEach: size / stored };
      },
      count,
      WINS_TIMED,
      WINS[0],
    );
    const [playMs, shownMs] = [0, 1].map((at) => median(times.map((time) => time[at])));
    return { playMs, shownMs, charactersEach };
  });
}

const describe = ({ playMs, shownMs }: Cost): string =>
  `${milliseconds(shownMs)}, of which play() ${milliseconds(playMs)}`;

if (!buildIfStale()) process.exit(1);
const browser = await launchChromium();
try {
  console.log(`${machine()}. Medians of ${WINS_TIMED} wins, until the dialog is drawn.`);
  const [few, many] = [await measure(browser, FEW), await measure(browser, MANY)];
  console.log(`       a win at ${FEW} results: ${describe(few)}`);
  reportResult(`a win at ${MANY} results, within twice that`, describe(many), many.shownMs <= 2 * few.shownMs);
  reportResult('characters for a result, at most 64', many.charactersEach.toFixed(1), many.charactersEach <= 64);
} finally {
  await browser.close();
}
