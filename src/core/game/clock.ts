/** The game's stopwatch reads the monotonic clock, so a change of system time can't wind it. */
export class Clock {
  #bankedMs: number;
  #since?: number;

  constructor(ms: number) {
    this.#bankedMs = ms;
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  get ms(): number {
    return this.#bankedMs + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  get seconds(): number {
    return Math.floor(this.ms / 1000);
  }

  /** Another tab may have run the same game's clock for longer. */
  advanceTo(ms: number): void {
    this.#bankedMs += Math.max(0, ms - this.ms);
  }

  run(on: boolean): void {
    if (on === this.running) return;
    this.#bankedMs = this.ms;
    this.#since = on ? performance.now() : undefined;
  }
}
