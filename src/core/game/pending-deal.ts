/** The one deal that waits for something: the catalogue, a winnable number, or the rest of the page. */
export class PendingDeal {
  readonly #onFailure: () => void;
  #waiting?: AbortController;
  #settled?: Promise<void>;

  constructor(onFailure: () => void) {
    this.#onFailure = onFailure;
  }

  /** While a deal waits, a promise that resolves once it is dealt or called off. */
  get settled(): Promise<void> | undefined {
    return this.#waiting && this.#settled;
  }

  /** Deals once the work is done, unless another deal has been asked for meanwhile. Rejects if the work does. */
  after<Found>(
    work: (signal: AbortSignal) => Promise<Found>,
    deal: (found: Found) => void | Promise<void>,
  ): Promise<void> {
    this.cancel();
    this.#waiting = new AbortController();
    const { signal } = this.#waiting;
    const dealt = work(signal).then((found) => {
      if (signal.aborted) return;
      this.#waiting = undefined;
      return deal(found);
    });
    this.#settled = dealt.catch(() => (signal.aborted ? undefined : this.#onFailure()));
    return dealt;
  }

  cancel(): void {
    this.#waiting?.abort();
    this.#waiting = undefined;
  }
}
