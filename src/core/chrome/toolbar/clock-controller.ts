import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Clock } from '../../game/clock.js';

/** Renders the host again as each second of a running clock ends. */
export class ClockController implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #clock: () => Clock | undefined;
  #timer?: ReturnType<typeof setTimeout>;

  /** `clock` gives nothing while the host has no need to tick. */
  constructor(host: ReactiveControllerHost & HTMLElement, clock: () => Clock | undefined) {
    this.#host = host;
    this.#clock = clock;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const clock = this.#clock();
    if (!clock?.running || !this.#host.isConnected) return;
    this.#timer = setTimeout(() => this.#host.requestUpdate(), 1000 - (clock.ms % 1000));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
