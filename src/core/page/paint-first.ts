import type { ReactiveController } from 'lit';
import { windowOf, type HostElement } from './connection.js';

/** A page that is hidden paints no frame, and must not be kept waiting for one. */
const LONGEST_WAIT_MS = 1000;

/** Lets the host leave work out of its renders until the next frame has been painted, and then renders it again. */
export class PaintFirst implements ReactiveController {
  readonly #host: HostElement;
  #cancel?: () => void;

  constructor(host: HostElement) {
    this.#host = host;
    host.addController(this);
  }

  get isWaiting(): boolean {
    return this.#cancel !== undefined;
  }

  hostDisconnected(): void {
    this.stopWaiting();
  }

  wait(): void {
    this.#cancel?.();
    const view = windowOf(this.#host);
    let timer = view.setTimeout(() => this.stopWaiting(), LONGEST_WAIT_MS);
    // A frame's callbacks run just before it is painted, so a timer that is set there runs just after.
    const frame = view.requestAnimationFrame(() => {
      view.clearTimeout(timer);
      timer = view.setTimeout(() => this.stopWaiting());
    });
    this.#cancel = () => {
      view.cancelAnimationFrame(frame);
      view.clearTimeout(timer);
    };
  }

  stopWaiting(): void {
    if (!this.#cancel) return;
    this.#cancel();
    this.#cancel = undefined;
    this.#host.requestUpdate();
  }
}
