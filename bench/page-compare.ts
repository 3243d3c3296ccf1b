// Timings on a shared machine drift, so two builds take turns and only their ratio is held against a target.
import type { Browser, Viewport } from 'puppeteer-core';
import { median, milliseconds, reportResult } from './measure.js';
import { onStage } from './page-stage.js';
import { KINDS, totalOf } from './page-trace.js';
import { type Figure, type Sample, visit } from './page-visit.js';

/** A target is the most that this build's median may be, as a share of the other's. */
export const FIGURES: Record<Figure, { title: string; target: number }> = {
  start: { title: 'first cards', target: 1 },
  press: { title: 'press to paint', target: 1 },
  deal: { title: 'main-thread work for a deal', target: 1 },
  move: { title: 'main-thread work for a plain move', target: 0.8 },
};

export interface Comparison {
  scripts: { ours: string; theirs: string };
  figures: Figure[];
  size: Viewport;
  rounds: number;
  detail: boolean;
}

function printDetail(ours: Sample[], theirs: Sample[]): void {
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

type Build = keyof Comparison['scripts'];

/** Each build goes first in every other round, in case going first matters. */
export async function inTurns<Result>(
  rounds: number,
  run: (build: Build) => Promise<Result>,
): Promise<Record<Build, Result[]>> {
  const results: Record<Build, Result[]> = { ours: [], theirs: [] };
  for (let round = 0; round < rounds; round++) {
    const order: Build[] = round % 2 === 0 ? ['ours', 'theirs'] : ['theirs', 'ours'];
    for (const build of order) results[build].push(await run(build));
  }
  return results;
}

export async function compare(browser: Browser, { scripts, figures, size, rounds, detail }: Comparison): Promise<void> {
  const visits = await inTurns(rounds, (build) =>
    onStage(browser, size, (page) => visit(page, scripts[build], figures, detail)),
  );
  for (const [index, figure] of figures.entries()) {
    const [ours, theirs] = [visits.ours, visits.theirs].map((list) => list.map((samples) => samples[index]));
    const { title, target } = FIGURES[figure];
    printRatio(`${title}, ${size.width} px`, target, ours, theirs);
    if (figure === 'start' || figure === 'press') printThreadTime(ours, theirs);
    if (detail) printDetail(ours, theirs);
  }
}
