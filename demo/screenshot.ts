import { readFileSync } from 'node:fs';
import type { SpiderSolitaire } from '../src/index.js';
import { launchChromium } from '../build/launch/launch-browser.js';
import { buildIfStale } from '../build/project.js';
import { WINS } from '../data/wins.js';

const MOVES = 58;

const PAGE = `<!doctype html><html lang="en">
<style>
  body { display: flex; gap: 24px; margin: 0; --spider-duration: 0s; --spider-font: Inter, system-ui, sans-serif }
  spider-solitaire { flex: none; height: 620px; border-radius: 14px }
</style>
<spider-solitaire suits="4" seed="1" storage="none" style="width: 1000px"></spider-solitaire>
<spider-solitaire suits="4" seed="1" storage="none" theme="dark" style="width: 350px"></spider-solitaire>`;

if (!buildIfStale()) process.exit(1);
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1374, height: 620, deviceScaleFactor: 1.25 });
  await page.setContent(PAGE);
  await page.addScriptTag({ content: readFileSync(new URL('../dist/spider-solitaire.js', import.meta.url), 'utf8') });
  await page.$$eval(
    'spider-solitaire',
    async (games: SpiderSolitaire[], line) => {
      for (const game of games) {
        await game.updateComplete;
        for (const action of line) game.play(action);
        await game.updateComplete;
      }
      games[1].hint();
    },
    WINS[0].actions.slice(0, MOVES),
  );
  await page.screenshot({ path: 'docs/screenshot.png', omitBackground: true });
  console.log('Wrote docs/screenshot.png');
} finally {
  await browser.close();
}
