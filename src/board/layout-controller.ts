import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { createRef, type Ref } from 'lit/directives/ref.js';
import { windowOf } from '../page/connection.js';
import { layOut, type Box, type Geometry } from './geometry.js';

/**
 * Measures what the page's CSS decides: the size of the board, `--spider-gap` and `--spider-duration`.
 * The last two are read from a probe element that uses them, so that they may be in any CSS unit.
 */
export class LayoutController implements ReactiveController {
  readonly probe = createRef<HTMLElement>();
  readonly #host: ReactiveControllerHost;
  readonly #board: Ref<HTMLElement>;
  #box?: Box;
  #observer?: ResizeObserver;
  #latest?: { box: Box; columns: number; stockOnLeft: boolean; geometry: Geometry };

  constructor(host: ReactiveControllerHost, { board }: { board: Ref<HTMLElement> }) {
    this.#host = host;
    this.#board = board;
    host.addController(this);
  }

  /** Whether the board has been laid out for a game yet. */
  get hasGeometry(): boolean {
    return this.#latest !== undefined;
  }

  /** How long the page wants a move to take, in milliseconds. It is 0 where nothing should move or nobody could see it. */
  get moveMs(): number {
    const probe = this.probe.value;
    if (!probe || !this.#box?.width) return 0;
    if (windowOf(probe).matchMedia('(prefers-reduced-motion: reduce)').matches) return 0;
    return 1000 * parseFloat(getComputedStyle(probe).transitionDuration) || 0;
  }

  /** Gives the same object for as long as nothing moves, and nothing until the host's first render has been measured. */
  geometry(columns: number, stockOnLeft: boolean): Geometry | undefined {
    const box = this.#box;
    if (!box) return undefined;
    if (this.#latest?.box !== box || this.#latest.columns !== columns || this.#latest.stockOnLeft !== stockOnLeft) {
      this.#latest = { box, columns, stockOnLeft, geometry: layOut(box, columns, stockOnLeft) };
    }
    return this.#latest.geometry;
  }

  hostConnected(): void {
    // A `ref` is still empty here, so observing starts after the next render.
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  hostUpdated(): void {
    const board = this.#board.value;
    const probe = this.probe.value;
    if (this.#observer || !board || !probe) return;
    const { ResizeObserver } = windowOf(board);
    this.#observer = new ResizeObserver(() => this.#measure(board, probe));
    this.#observer.observe(board);
    this.#observer.observe(probe);
    this.#measure(board, probe);
  }

  #measure({ offsetWidth: width, offsetHeight: height }: HTMLElement, { offsetWidth: gap }: HTMLElement): void {
    const box = this.#box;
    const isSame = width === box?.width && height === box.height && gap === box.gap;
    // A game that gets hidden keeps the layout that it had.
    if (isSame || (box && !width)) return;
    this.#box = { width, height, gap };
    this.#host.requestUpdate();
  }
}
