import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isSameSpot, type Spot } from '../layout/scene.js';

const REST_MS = 400;

/** Remembers the card around which the pointer has spread a crowded column, and waits for a pointer to rest on one. */
export class SpreadController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #spot?: Spot;
  #restTimer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get spot(): Spot | undefined {
    return this.#spot;
  }

  hostDisconnected(): void {
    this.stopWaiting();
  }

  /** With no spot, the column closes. */
  set(spot: Spot | undefined): void {
    if (isSameSpot(spot, this.#spot)) return;
    this.#spot = spot;
    this.#host.requestUpdate();
  }

  setAfterRest(spot: Spot, then?: () => void): void {
    this.stopWaiting();
    this.#restTimer = setTimeout(() => {
      this.set(spot);
      then?.();
    }, REST_MS);
  }

  stopWaiting(): void {
    clearTimeout(this.#restTimer);
  }
}
