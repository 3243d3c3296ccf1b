/** Long work that pauses often, so that whoever drives it can let other things run. */
export type Work<Result = void> = Generator<void, Result, void>;

/** Does the work without a break, and returns its result. */
export function runToEnd<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** Does the work, with its pauses, until it is done or the time is up. */
export function* withinTime(ms: number, work: Work): Work {
  const deadline = performance.now() + ms;
  while (performance.now() < deadline) {
    if (work.next().done) return;
    yield;
  }
}

/** Does the work, and gives its result with the number of its pauses, which is its effort on any machine. It always pauses. */
export function* countPauses<Result>(work: Work<Result>): Work<[result: Result, pauses: number]> {
  for (let pauses = 1; ; pauses++) {
    const step = work.next();
    yield;
    if (step.done) return [step.value, pauses];
  }
}
