// Running test files, in Node or in a browser, and reading their results.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { BrowserName } from '../launch/find-browser.js';
import { ROOT } from '../../build/project.js';
import { fileLine, ONE_FAILURE, type Tally } from './tally.js';

export interface RunOptions {
  /** How many files of a suite run at a time. */
  lanes: number;
  /** Whether tests take the smaller samples of test/support/quick.js. */
  isQuick?: boolean;
  grep?: string;
  verbose?: boolean;
}

/** What web-test-runner.config.js is told, as JSON in `SPIDER_RUN`. */
export interface BrowserRun extends RunOptions {
  browser: BrowserName;
  files: string[];
  reportFile: string;
}

/** Runs a program that writes a report file. One that fails without naming a failed test counts as a failure. */
async function runCounted(
  run: (reportFile: string) => Promise<boolean>,
  read: (report: string) => Tally,
): Promise<Tally> {
  const folder = mkdtempSync(join(tmpdir(), 'spider-report-'));
  try {
    const reportFile = join(folder, 'report');
    const succeeded = await run(reportFile);
    const tally = read(readFileSync(reportFile, 'utf8'));
    return succeeded ? tally : { ...tally, failed: Math.max(1, tally.failed) };
  } catch {
    console.error('The test runner stopped without a report.');
    return ONE_FAILURE;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function readTap(report: string): Tally {
  const count = (name: string): number => {
    const line = new RegExp(`^# ${name} (\\d+)$`, 'm').exec(report);
    if (!line) throw new Error(`no count of "${name}"`);
    return Number(line[1]);
  };
  return {
    passed: count('pass'),
    failed: count('fail') + count('cancelled'),
    skipped: count('skipped') + count('todo'),
    retried: [],
  };
}

/** Holds the file's output back until it ends, so that files side by side don't mix their lines. */
export async function runNodeFile(file: string, { isQuick, grep, verbose }: RunOptions): Promise<Tally> {
  const startedAt = performance.now();
  let output = '';
  const tally = await runCounted(async (reportFile) => {
    const args = [
      '--import=tsx',
      '--test-reporter=spec',
      '--test-reporter-destination=stdout',
      '--test-reporter=tap',
      `--test-reporter-destination=${reportFile}`,
      ...(grep ? [`--test-name-pattern=${grep}`] : []),
      file,
    ];
    const env = { ...process.env, SPIDER_QUICK: String(isQuick) };
    const child = spawn(process.execPath, args, { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'pipe'] });
    const [results, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    output = verbose || child.exitCode !== 0 ? results + errors : errors;
    return child.exitCode === 0;
  }, readTap);
  console.log(output + fileLine(file, tally, performance.now() - startedAt));
  return tally;
}

export function runBrowserTests(files: string[], browser: BrowserName, options: RunOptions): Promise<Tally> {
  const run = async (reportFile: string): Promise<boolean> => {
    const settings: BrowserRun = { ...options, browser, files, reportFile };
    const child = spawn(process.execPath, ['--import=tsx', 'node_modules/@web/test-runner/dist/bin.js'], {
      cwd: ROOT,
      env: { ...process.env, SPIDER_RUN: JSON.stringify(settings) },
      stdio: ['ignore', 'inherit', 'inherit'],
    });
    await once(child, 'close');
    return child.exitCode === 0;
  };
  return runCounted(run, (report) => JSON.parse(report) as Tally);
}
