import { cpus } from 'node:os';

export interface Timed<T> {
  value: T;
  ms: number;
  /** Of the whole process, so with the compiler's and the collector's threads. */
  cpuMs: number;
}

export const cpuTime = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

export async function timed<T>(work: () => T | Promise<T>): Promise<Timed<T>> {
  const [start, cpuStart] = [performance.now(), cpuTime()];
  const value = await work();
  return { value, ms: performance.now() - start, cpuMs: cpuTime() - cpuStart };
}

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? NaN;

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export const median = (values: number[]): number => percentile(values, 0.5);

export const percent = (count: number, total: number): string => `${((100 * count) / total).toFixed(1)}%`;

export const machine = (): string => `${cpus()[0]?.model}, Node ${process.versions.node}`;

export function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

/** The numbers that "1-500" or "17" names. */
export function readDeals(text: string): number[] {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (!first || +last < +first) refuse(`--deals: expected a range such as 1-500, not "${text}"`);
  return Array.from({ length: +last - +first + 1 }, (_, index) => +first + index);
}

export function readNumber(option: string, text: string): number {
  if (!(+text > 0)) refuse(`--${option}: expected a number above 0, not "${text}"`);
  return +text;
}

export function readList<T>(option: string, text: string, choices: readonly T[]): T[] {
  return text
    .split(',')
    .map(
      (word) =>
        choices.find((choice) => String(choice) === word) ??
        refuse(`--${option}: expected some of ${choices.join(',')}, not "${word}"`),
    );
}

export function reportTarget(target: string, met: boolean): void {
  console.log(`  ${met ? 'met' : 'MISSED'}: ${target}`);
}

export const milliseconds = (value: number): string => `${value.toFixed(1)} ms`;

/** Prints a line about one measurement. A missed target fails the run. */
export function reportResult(name: string, figures: string, met: boolean): void {
  console.log(`${met ? 'ok    ' : 'MISSED'} ${name}: ${figures}`);
  if (!met) process.exitCode = 1;
}
