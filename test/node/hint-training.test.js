import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { hashOfCode } from '../../data/cache-file.js';
import { openCache } from '../../data/hints/cache.js';
import { fitCorrections } from '../../data/hints/corrections.js';
import { learn, newLearner, scaleInputs } from '../../data/hints/learn.js';
import { chanceOf } from '../../data/hints/logistic.js';
import { CORRECTION_DEALS, RATE_DEALS, SCHEDULE } from '../../data/hints/schedule.js';
import { trainNetwork } from '../../data/hints/train.js';
import { FEATURE_COUNT } from '../../src/solver/hints/network-inputs.js';
import { logOdds } from '../../src/solver/hints/network.js';
import { slow } from '../support/quick.js';
import { seededRandom } from '../support/solver.js';

const folder = mkdtempSync(join(tmpdir(), 'hint-training-'));
after(() => rmSync(folder, { recursive: true }));

const draw = seededRandom(1);
const random = () => draw(10_000) / 10_000;

describe('training the hints', () => {
  it('carries a result back to the lines that led to it', () => {
    // The first feature decides the game, and the second tells the early line from the late one.
    const games = Array.from({ length: 256 }, (_, index) => {
      const lines = new Float32Array(2 * FEATURE_COUNT);
      lines[0] = lines[FEATURE_COUNT] = index % 2;
      lines[FEATURE_COUNT + 1] = 1;
      return { lines, result: index % 2, stopped: false };
    });
    const learner = newLearner(random);
    scaleInputs(learner, games);
    for (let count = 0; count < 30; count++) learn(learner, games, { rate: 0.01, lambda: 0, memory: 2 }, random);
    const [lost, won] = games.map(({ lines }) => chanceOf(logOdds(learner.average, lines)));
    assert.ok(lost < 0.1 && won > 0.9, `${lost} and ${won}`);
  });

  it('finds the correction that results were drawn with, and leaves other tables alone', () => {
    const games = Array.from({ length: 8000 }, () => {
      const terms = [6 * random() - 3, 1, draw(6)];
      return { won: random() < chanceOf(0.8 * terms[0] + 0.5), estimates: [{ kind: 1, terms }] };
    });
    const [other, [factor, shift, perDeal]] = fitCorrections(games);
    assert.deepEqual(other, [1, 0, 0]);
    assert.ok(Math.abs(factor - 0.8) < 0.1 && Math.abs(shift + 2.5 * perDeal - 0.5) < 0.1, `${factor}, ${shift}`);
  });

  it('trains, chooses, corrects and measures on four separate sets of deals', () => {
    const sets = [SCHEDULE.trial.deals, CORRECTION_DEALS.flat(), RATE_DEALS.flat()].map((deals) => [
      ...new Set(deals.map(({ seed }) => seed)),
    ]);
    assert.equal(new Set(sets.flat()).size, sets.flat().length);
    assert.ok(sets.flat().every((seed) => seed < SCHEDULE.firstDeal));
  });

  it('notices a change to imported code, but not to a comment', () => {
    writeFileSync(join(folder, 'main.ts'), "export * from './part.js';");
    const [first, commented, changed] = ['= 1', '= /* One. */ 1', '= 2'].map((value) => {
      writeFileSync(join(folder, 'part.ts'), `export const part ${value};`);
      return hashOfCode(pathToFileURL(join(folder, 'main.ts')));
    });
    assert.equal(commented, first);
    assert.notEqual(changed, first);
  });

  slow(it)('gives the same network after a stop, and another for another seed', async () => {
    const rules = { variant: 'spiderette', suits: 2 };
    const stage = { rounds: 1, games: 30, care: 0.04, lessons: 2, window: 2, rate: 0.01, lambda: 0.7, memory: 2 };
    const trial = { stages: 1, care: 0.04, deals: [{ ...rules, seed: 1 }] };
    const schedule = { seed: 1, firstDeal: 100, mix: [rules], stages: [stage, stage], trial };
    const cache = openCache(join(folder, 'stopped'));
    const lines = [];
    function stopInSecondRound(line) {
      if (line.startsWith('Round 2')) throw new Error('Stopped');
    }

    const whole = await trainNetwork(schedule, openCache(join(folder, 'whole')), () => {});
    await assert.rejects(trainNetwork(schedule, cache, stopInSecondRound), /Stopped/);
    assert.deepEqual(await trainNetwork(schedule, cache, (line) => lines.push(line)), whole);
    assert.match(lines[0], /^Round 2/);
    assert.notDeepEqual(await trainNetwork({ ...schedule, seed: 2 }, cache, () => {}), whole);
  });
});
