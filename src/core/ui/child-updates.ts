import type { ReactiveController, ReactiveElement } from 'lit';

/** A parent's `updated()` runs before its children have rendered. This waits for them too. */
export class ChildUpdates implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #afterAll?: () => void;
  #waiting?: Promise<void>;

  /** `afterAll` runs once the host and all its children are up to date. */
  constructor(host: ReactiveElement, afterAll?: () => void) {
    this.#host = host;
    this.#afterAll = afterAll;
    host.addController(this);
  }

  hostUpdated(): void {
    const waiting = this.#children().then(() => {
      // A later update takes over.
      if (this.#waiting !== waiting) return;
      this.#waiting = undefined;
      if (!this.#host.isUpdatePending) this.#afterAll?.();
    });
    this.#waiting = waiting;
  }

  /** The host's `getUpdateComplete` returns this, and passes in Lit's own. */
  async complete(ownUpdate: () => Promise<unknown>): Promise<boolean> {
    do {
      await ownUpdate();
      await (this.#waiting ?? this.#children());
    } while (this.#host.isUpdatePending || this.#waiting);
    return true;
  }

  /**
   * A child that was made out of the page does not render until it is connected, so it is not waited for.
   * Its class is not asked for, since another script may have defined it, with another copy of Lit.
   */
  #children(): Promise<unknown> {
    const children = [...this.#host.renderRoot.querySelectorAll<ReactiveElement>('*')];
    return Promise.all(children.flatMap((child) => (child.isConnected && child.updateComplete) || []));
  }
}
