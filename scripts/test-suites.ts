import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserName } from './find-browser.js';
import { runNode } from './project.js';

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

export const ONE_FAILURE: Tally = { passed: 0, failed: 1, skipped: 0 };

/** Runs a suite that writes a report file. A runner that fails without naming a failed test counts as one. */
function runCounted(run: (reportFile: string) => boolean, read: (report: string) => Tally): Tally {
  const folder = mkdtempSync(join(tmpdir(), 'spider-report-'));
  try {
    const reportFile = join(folder, 'report');
    const succeeded = run(reportFile);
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
  };
}

export function runNodeTests(files: string[], grep?: string): Tally {
  const run = (reportFile: string): boolean =>
    runNode([
      '--test',
      '--test-reporter=spec',
      '--test-reporter-destination=stdout',
      '--test-reporter=tap',
      `--test-reporter-destination=${reportFile}`,
      ...(grep ? [`--test-name-pattern=${grep}`] : []),
      ...files,
    ]);
  return runCounted(run, readTap);
}

export function runBrowserTests(files: string[], browser: BrowserName, grep = ''): Tally {
  const run = (reportFile: string): boolean =>
    runNode(['node_modules/@web/test-runner/dist/bin.js', ...files], {
      SPIDER_BROWSER: browser,
      SPIDER_GREP: grep,
      SPIDER_REPORT: reportFile,
    });
  return runCounted(run, (report) => JSON.parse(report) as Tally);
}
