const WINDOW_MS = 60_000;
const MAX_ADDRESSES = 50_000;

interface Window {
  endsAt: number;
  posts: number;
}

/** Counts each address's posts in the minute that its first post starts. */
export class RateLimit {
  readonly #rate: number;
  /** In the order that they end. */
  readonly #windows = new Map<string, Window>();

  constructor(rate: number) {
    this.#rate = rate;
  }

  /** Counts a post. Gives 0 if it may go ahead, or else the seconds to wait. */
  secondsToWait(address: string, now = performance.now()): number {
    if (!this.#rate) return 0;
    const current = this.#windows.get(address);
    const window = current && current.endsAt > now ? current : this.#open(address, now);
    window.posts++;
    return window.posts > this.#rate ? Math.ceil((window.endsAt - now) / 1000) : 0;
  }

  #open(address: string, now: number): Window {
    // When the map is full the oldest window goes early: a flood of addresses must not lock new players out.
    for (const [oldest, { endsAt }] of this.#windows) {
      if (endsAt > now && this.#windows.size < MAX_ADDRESSES) break;
      this.#windows.delete(oldest);
    }
    const window = { endsAt: now + WINDOW_MS, posts: 0 };
    this.#windows.set(address, window);
    return window;
  }
}
