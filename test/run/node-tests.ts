import { pipeline } from 'node:stream/promises';
import { run } from 'node:test';
import { dot, spec, type TestEvent } from 'node:test/reporters';
import { fromRoot, type RunOptions } from './plan.js';
import { fileLine, type Outcome, type Tally } from './tally.js';

function outcomeOf({ type, data }: TestEvent): Outcome | undefined {
  if (type !== 'test:pass' && type !== 'test:fail') return undefined;
  const isSuite = data.details.type === 'suite';
  if (type === 'test:pass') return isSuite ? undefined : data.skip || data.todo ? 'skipped' : 'passed';
  // A suite counts only for a failure of its own, as in a hook. A file that crashes comes as a failed test.
  const { error } = data.details;
  return isSuite && 'failureType' in error && error.failureType === 'subtestsFailed' ? undefined : 'failed';
}

/** What the tests print, and a line for each file. */
function printProgress({ type, data }: TestEvent, files: string[]): void {
  if (type === 'test:stdout' || type === 'test:stderr') process.stdout.write(data.message);
  if (type === 'test:diagnostic' && /^(Error|Warning)/.test(data.message)) console.log(data.message);
  if (type === 'test:complete' && files.includes(fromRoot(data.name))) {
    console.log(fileLine(fromRoot(data.name), data.details.passed, data.details.duration_ms));
  }
}

/** Runs the files with Node's own runner. Unlike `node --test`, its `run` starts them in the order given. */
export async function runNodeTests(files: string[], tally: Tally, { lanes, grep, verbose }: RunOptions): Promise<void> {
  async function* count(events: AsyncIterable<TestEvent>): AsyncGenerator<TestEvent, void> {
    for await (const event of events) {
      const outcome = outcomeOf(event);
      if (outcome) tally.add('node', outcome);
      if (!verbose) printProgress(event, files);
      if (verbose || outcome === 'failed') yield event;
    }
  }
  const events = run({ files, concurrency: lanes, testNamePatterns: grep });
  await pipeline(count(events), verbose ? new spec() : dot, process.stdout, { end: false });
}
