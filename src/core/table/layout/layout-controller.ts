import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Ref } from 'lit/directives/ref.js';
import { windowOf } from '../../page/connection.js';
import { layOut, layOutColumns, SHORT_COLUMN_ROOM, type Arrangement, type Box, type Geometry } from './geometry.js';

/** The side that the stock is on, if the board has a stock and runs. */
type StockSide = 'left' | 'right' | 'none';

export interface LayoutOptions {
  board: Ref<HTMLElement>;
  probe: Ref<HTMLElement>;
  /** This may resize the board. It is called before the first measurement, and again after each resize. */
  followPage(): void;
  isLargePrint?(): boolean;
}

/**
 * Measures what CSS decides: the size of the board, the arrangement, the message line, `--spider-gap` and
 * `--spider-duration`. The last three are read from a probe element that uses them, so that they may be in any CSS unit.
 */
export class LayoutController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #board: Ref<HTMLElement>;
  readonly #probe: Ref<HTMLElement>;
  readonly #followPage: () => void;
  readonly #isLargePrint: () => boolean;
  #box?: Box;
  #lineHeight = 0;
  #observer?: ResizeObserver;
  #latest?: { box: Box; columns: number; side: StockSide; foot: number; geometry: Geometry };

  constructor(host: ReactiveControllerHost, { board, probe, followPage, isLargePrint = () => false }: LayoutOptions) {
    this.#host = host;
    this.#board = board;
    this.#probe = probe;
    this.#followPage = followPage;
    this.#isLargePrint = isLargePrint;
    host.addController(this);
  }

  /** The same object for as long as nothing is resized, and nothing until the host's first render has been measured. */
  get box(): Box | undefined {
    return this.#box;
  }

  get arrangement(): Arrangement {
    return this.#box?.arrangement ?? 'wide';
  }

  /** How long the page wants a move to take, in milliseconds. It is 0 where nothing should move or nobody could see it. */
  get moveMs(): number {
    const probe = this.#probe.value;
    if (!probe || !this.#box?.width) return 0;
    if (windowOf(probe).matchMedia('(prefers-reduced-motion: reduce)').matches) return 0;
    return 1000 * parseFloat(getComputedStyle(probe).transitionDuration) || 0;
  }

  /**
   * Gives the same object for as long as nothing moves, and nothing until the host's first render has been measured.
   * With `lendsFoot`, the cards keep clear of a message line that lies over the board's foot.
   */
  geometry(columns: number, side: StockSide, lendsFoot: boolean): Geometry | undefined {
    const box = this.#box;
    if (!box) return undefined;
    const foot = lendsFoot ? this.#lineHeight : 0;
    const last = this.#latest;
    if (last?.box === box && last.columns === columns && last.side === side && last.foot === foot) {
      return last.geometry;
    }
    const geometry =
      side === 'none' ? layOutColumns(box, columns, SHORT_COLUMN_ROOM) : layOut(box, columns, side === 'left', foot);
    this.#latest = { box, columns, side, foot, geometry };
    return geometry;
  }

  hostConnected(): void {
    // A `ref` is still empty here, so observing starts after the next render.
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const largePrint = this.#isLargePrint();
    if (this.#box && this.#box.largePrint !== largePrint) this.#box = { ...this.#box, largePrint };
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  hostUpdated(): void {
    const board = this.#board.value;
    const probe = this.#probe.value;
    if (this.#observer || !board || !probe) return;
    const view = windowOf(board);
    this.#observer = new view.ResizeObserver(() => {
      this.#measure(board, probe);
      // Resizing the board from within this callback would be reported as an error.
      view.requestAnimationFrame(this.#followPage);
    });
    this.#observer.observe(board);
    this.#observer.observe(probe);
    this.#followPage();
    this.#measure(board, probe);
  }

  #measure({ offsetWidth: width, offsetHeight: height }: HTMLElement, probe: HTMLElement): void {
    const gap = probe.offsetWidth;
    this.#lineHeight = probe.offsetHeight;
    const arrangement = (getComputedStyle(probe).getPropertyValue('--_arrangement') || 'wide') as Arrangement;
    const box = this.#box;
    const isSame = width === box?.width && height === box.height && gap === box.gap && arrangement === box.arrangement;
    // A game that gets hidden keeps the layout that it had.
    if (isSame || (box && !width)) return;
    this.#box = { width, height, gap, arrangement };
    this.#host.requestUpdate();
  }
}
