import { whileConnected, type Host } from './connected.js';
import type { Box } from './geometry.js';

/** Measures the board, and a probe as wide as `--spider-gap`, so that the gap may be any CSS length. */
export class Size {
  box: Box = { width: 0, height: 0, gap: 0 };
  readonly #host: Host;
  #observer?: ResizeObserver;
  #measured: HTMLElement[] = [];

  constructor(host: Host) {
    this.#host = host;
    whileConnected(host, () => {
      const observer = (this.#observer = new ResizeObserver(() => this.#measure()));
      for (const element of this.#measured) observer.observe(element);
      return () => observer.disconnect();
    });
  }

  track(board: HTMLElement, gapProbe: HTMLElement): void {
    this.#measured = [board, gapProbe];
    if (this.#host.isConnected) for (const element of this.#measured) this.#observer?.observe(element);
    this.#measure();
  }

  #measure(): void {
    const [{ offsetWidth: width, offsetHeight: height }, { offsetWidth: gap }] = this.#measured;
    const { box } = this;
    if (!width || (width === box.width && height === box.height && gap === box.gap)) return;
    this.box = { width, height, gap };
    this.#host.requestUpdate();
  }
}
