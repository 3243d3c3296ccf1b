const WINDOW_MS = 60_000;
const MAX_ADDRESSES = 50_000;

interface Window {
  endsAt: number;
  count: number;
}

/** Counts each address's requests in the minute that its first one starts. */
export class RateLimit {
  readonly #rate: number;
  /** In the order that they end. */
  readonly #windows = new Map<string, Window>();

  constructor(rate: number) {
    this.#rate = rate;
  }

  /** Counts a request. Gives 0 if it may go ahead, or else the seconds to wait. */
  secondsToWait(address: string, now = performance.now()): number {
    if (!this.#rate) return 0;
    const current = this.#windows.get(address);
    const window = current && current.endsAt > now ? current : this.#open(address, now);
    window.count++;
    return window.count > this.#rate ? Math.ceil((window.endsAt - now) / 1000) : 0;
  }

  /** As `secondsToWait`, but counts nothing. */
  secondsBarred(address: string, now = performance.now()): number {
    const window = this.#windows.get(address);
    return window && window.count >= this.#rate ? Math.max(0, Math.ceil((window.endsAt - now) / 1000)) : 0;
  }

  #open(address: string, now: number): Window {
    // When the map is full the oldest window goes early: a flood of addresses must not lock new players out.
    for (const [oldest, { endsAt }] of this.#windows) {
      if (endsAt > now && this.#windows.size < MAX_ADDRESSES) break;
      this.#windows.delete(oldest);
    }
    const window = { endsAt: now + WINDOW_MS, count: 0 };
    this.#windows.set(address, window);
    return window;
  }
}
