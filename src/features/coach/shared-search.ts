export interface SearchRequest<Result> {
  timeMs: number;
  signal?: AbortSignal;
  /** Starts a search, which may report what it has found so far. It gives undefined if it was stopped. */
  start(timeMs: number, signal: AbortSignal, report: (found: Result) => void): Promise<Result | undefined>;
  /** Whether a longer search could add nothing. */
  isFinal(result: Result): boolean;
}

interface Running<Result> {
  timeMs: number;
  stop: AbortController;
  callers: number;
  result: Promise<Result | undefined>;
  soFar?: Result;
}

/** Lets any number of callers wait for one search, each with its own time and signal. It ends when the last has left. */
export class SharedSearch<Result> {
  #running?: Running<Result>;

  async ask(request: SearchRequest<Result>): Promise<Result | undefined> {
    const { timeMs, signal, isFinal } = request;
    signal?.throwIfAborted();
    const deadline = performance.now() + timeMs;
    const running = (this.#running ??= this.#start(request));
    const result = await this.#wait(running, request);
    signal?.throwIfAborted();
    // A search always takes the same path, so only a longer one is worth starting.
    const msLeft = deadline - performance.now();
    const wantsMore = result && !isFinal(result) && timeMs > running.timeMs && msLeft > running.timeMs;
    return wantsMore ? this.ask({ ...request, timeMs: msLeft }) : structuredClone(result);
  }

  #start({ timeMs, start }: SearchRequest<Result>): Running<Result> {
    const stop = new AbortController();
    const result = start(timeMs, stop.signal, (found) => (running.soFar = found));
    const running: Running<Result> = { timeMs, stop, callers: 0, result };
    return running;
  }

  async #wait(running: Running<Result>, { timeMs, signal }: SearchRequest<Result>): Promise<Result | undefined> {
    const left = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    running.callers++;
    try {
      return await new Promise((resolve, reject) => {
        running.result.then(resolve, reject);
        signal?.addEventListener('abort', () => resolve(undefined), { signal: left.signal });
        if (timeMs < running.timeMs) timer = setTimeout(() => resolve(running.soFar), timeMs);
      });
    } finally {
      left.abort();
      clearTimeout(timer);
      running.callers--;
      if (!running.callers) {
        running.stop.abort();
        this.#running = undefined;
      }
    }
  }
}
