// Timings on a shared machine drift, so two builds take turns and only their ratio is held against a target.
import type { Browser, Viewport } from 'puppeteer-core';
import { median, milliseconds, reportResult } from './measure.js';
import { scriptOf } from './page-builds.js';
import { onStage } from './page-stage.js';
import { KINDS, totalOf } from './page-trace.js';
import { type Figure, type Sample, visit } from './page-visit.js';

export const FIGURES: Record<Figure, string> = {
  start: 'first cards',
  deal: 'main-thread work for a deal',
  move: 'main-thread work for a plain move',
};

type Turn = 'ours' | 'theirs';

/** The dist/ folder of each build. */
export type Builds = Record<Turn, string>;

export interface Comparison {
  builds: Builds;
  figures: Figure[];
  size: Viewport;
  rounds: number;
  detail: boolean;
}

export function printDetail(ours: Sample[], theirs: Sample[]): void {
  console.log(`${''.padEnd(20)}${'this build'.padStart(20)}${'the other'.padStart(20)}`);
  for (const kind of KINDS) {
    const cells = [ours, theirs].map((samples) => {
      const ms = median(samples.map(({ work }) => work[kind].ms));
      const count = median(samples.map(({ work }) => work[kind].count));
      return `${milliseconds(ms)} in ${String(count).padStart(3)}`.padStart(20);
    });
    console.log(`         ${kind.padEnd(11)}${cells.join('')}`);
  }
}

/** The target is the most that our median may be, as a share of the other's. */
export function printRatio(name: string, target: number, ours: { ms: number }[], theirs: { ms: number }[]): void {
  const [ourMs, theirMs] = [ours, theirs].map((samples) => median(samples.map(({ ms }) => ms)));
  const ratio = ourMs / theirMs;
  const byRound = ours.map(({ ms }, round) => ms / theirs[round].ms);
  const range = `${Math.min(...byRound).toFixed(2)} to ${Math.max(...byRound).toFixed(2)}`;
  reportResult(
    name,
    `${milliseconds(ourMs)} against ${milliseconds(theirMs)}, ratio ${ratio.toFixed(2)} (target ${target}; rounds ${range})`,
    ratio <= target,
  );
}

/** A busy machine stretches the clock far more than the thread's own time, so this is the steadier guide for tuning. */
function printThreadTime(ours: Sample[], theirs: Sample[]): void {
  const [ourMs, theirMs] = [ours, theirs].map((samples) => median(samples.map(({ work }) => totalOf(work))));
  const ratio = (ourMs / theirMs).toFixed(2);
  console.log(
    `         the main thread ran for ${milliseconds(ourMs)} against ${milliseconds(theirMs)}, ratio ${ratio}`,
  );
}

/** Each build goes first in every other round, in case going first matters. */
export async function inTurns<Result>(
  rounds: number,
  run: (turn: Turn) => Promise<Result>,
): Promise<Record<Turn, Result[]>> {
  const results: Record<Turn, Result[]> = { ours: [], theirs: [] };
  for (let round = 0; round < rounds; round++) {
    const order: Turn[] = round % 2 === 0 ? ['ours', 'theirs'] : ['theirs', 'ours'];
    for (const turn of order) results[turn].push(await run(turn));
  }
  return results;
}

export async function compare(browser: Browser, { builds, figures, size, rounds, detail }: Comparison): Promise<void> {
  const visits = await inTurns(rounds, (turn) =>
    onStage(browser, size, (page) => visit(page, scriptOf(builds[turn]), figures, detail)),
  );
  for (const [index, figure] of figures.entries()) {
    const [ours, theirs] = [visits.ours, visits.theirs].map((list) => list.map((samples) => samples[index]));
    printRatio(`${FIGURES[figure]}, ${size.width} px`, 1, ours, theirs);
    if (figure === 'start') printThreadTime(ours, theirs);
    if (detail) printDetail(ours, theirs);
  }
}
