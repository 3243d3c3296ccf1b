// Measures whether the analysis is right and quick. The bench of the hints measures whether it is calibrated.
import { parseArgs } from 'node:util';
import { WINS } from '../data/wins.js';
import { deal, legalActions, type Action, type GameRecord, type Position } from '../src/engine/index.js';
import { MAX_ACTIONS, replay } from '../src/engine/record.js';
import { isWon } from '../src/engine/rules.js';
import { playLine, positionAfter } from '../src/solver/analysis/lines.js';
import { shuffled, unseenCards, withUnseen } from '../src/solver/analysis/reshuffle.js';
import { analyse } from '../src/solver/index.js';
import { reverseOf } from '../src/solver/search/lines.js';
import { playCasually, recordOf } from './casual-player.js';
import { followHints } from './follow-hints.js';
import { cpuTime, machine, mean, milliseconds, percent, readList, readNumber, reportResult } from './measure.js';

const FIRST_DEAL = 800_001;
const QUICK_ACTIONS = 150;
const TARGETS = { graphMs: 2000, mistakesMs: 6000, better: 0.85, gain: 0.7, megabytes: 123 };

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: 'quick,long,right' },
    games: { type: 'string', default: '100' },
    // Each line of a mistake is played out this many times.
    playouts: { type: 'string', default: '100' },
  },
});
const [games, playouts] = (['games', 'playouts'] as const).map((option) => readNumber(option, values[option]));

async function timeAnalysis(record: GameRecord): Promise<{ graphMs: number; allMs: number; reports: number }> {
  const began = cpuTime();
  let [graphMs, reports] = [0, 0];
  await analyse(record, {
    onProgress({ chances }) {
      reports++;
      if (chances.length > record.actions.length) graphMs ||= cpuTime() - began;
    },
  });
  return { graphMs, allMs: cpuTime() - began, reports };
}

/** Wins that saw every card leave the hints at most moves and never become hopeless, so they take the most work. */
async function quick(): Promise<void> {
  const times = [];
  for (const { actions, ...origin } of WINS) {
    if (origin.suits !== 4 || actions.length < QUICK_ACTIONS) continue;
    times.push(await timeAnalysis(recordOf(origin, actions.slice(0, QUICK_ACTIONS))));
  }
  const report = (name: string, all: number[], target: number): void => {
    const figures = `${all.map(milliseconds).join(', ')} of CPU`;
    reportResult(`${name} of ${QUICK_ACTIONS} four-suit moves in ${target} ms`, figures, Math.max(...all) <= target);
  };
  report(
    'the graph',
    times.map(({ graphMs }) => graphMs),
    TARGETS.graphMs,
  );
  report(
    'the graph and mistakes',
    times.map(({ allMs }) => allMs),
    TARGETS.mistakesMs,
  );
}

/** A casual game, with as many moves to and fro as a record has room for, at the first place that allows them. */
function longestRecord(): GameRecord {
  const origin = { variant: 'spider', suits: 2, seed: FIRST_DEAL } as const;
  const actions = playCasually(deal(origin));
  for (const [at, position] of replay(origin, actions).entries()) {
    for (const move of legalActions(position)) {
      const back = reverseOf(position, move, positionAfter(position, move));
      if (!back) continue;
      const idle = Array.from({ length: Math.floor((MAX_ACTIONS - actions.length) / 2) }, () => [move, back]);
      return recordOf(origin, actions.toSpliced(at, 0, ...idle.flat()));
    }
  }
  throw new Error('No move of the game can be taken back.');
}

async function long(): Promise<void> {
  const record = longestRecord();
  const before = process.memoryUsage.rss();
  const { allMs, reports } = await timeAnalysis(record);
  const megabytes = (process.resourceUsage().maxRSS * 1024 - before) / 1e6;
  const figures = `${megabytes.toFixed(0)} MB more at most, ${milliseconds(allMs)} of CPU, ${reports} reports`;
  reportResult(`${record.actions.length} actions in ${TARGETS.megabytes} MB`, figures, megabytes <= TARGETS.megabytes);
}

/** Gives the share of reshuffles that the hints win after a line. They are not those that the analysis used. */
function playOut(position: Position, line: Action[]): number {
  const unseen = unseenCards(position);
  const results = Array.from({ length: playouts }, (_, index) => {
    const pile = shuffled(unseen, index, playouts).reverse();
    const { positions } = playLine(withUnseen(position, line[line.length - 1], pile), line);
    return Number(followHints(positions[positions.length - 1]).history.some(isWon));
  });
  return mean(results);
}

async function right(): Promise<void> {
  const results: { cost: number; gain: number }[] = [];
  for (let seed = FIRST_DEAL; results.length < games; seed++) {
    const origin = { variant: 'spider', suits: seed % 2 ? 2 : 4, seed } as const;
    const actions = playCasually(deal(origin));
    const [mistake] = (await analyse(recordOf(origin, actions))).mistakes;
    if (!mistake) {
      console.log(`  deal ${seed}, ${origin.suits} suits: no mistake`);
      continue;
    }
    const { at, played, better, cost, reason } = mistake;
    const position = replay(origin, actions)[at];
    const gain = playOut(position, better) - playOut(position, played);
    console.log(
      `  deal ${seed}, ${origin.suits} suits: ${reason} cost ${percent(cost, 1)}, gained ${percent(gain, 1)}`,
    );
    results.push({ cost, gain });
  }
  const [ahead, level] = [1, 0].map((sign) => results.filter(({ gain }) => Math.sign(gain) === sign).length);
  const counts = `${ahead} of ${games}, and level in ${level}, with ${playouts} playouts`;
  reportResult(`the better line does better in ${percent(TARGETS.better, 1)}`, counts, ahead >= TARGETS.better * games);
  const [cost, gain] = [mean(results.map(({ cost }) => cost)), mean(results.map(({ gain }) => gain))];
  const figures = `${percent(gain, 1)} of ${percent(cost, 1)}, which is ${percent(gain, cost)}`;
  reportResult(`it gains ${percent(TARGETS.gain, 1)} of the stated cost`, figures, gain >= TARGETS.gain * cost);
}

console.log(`The analysis, on ${machine()}`);
const PARTS = { quick, long, right };
for (const part of readList('only', values.only, ['quick', 'long', 'right'] as const)) await PARTS[part]();
