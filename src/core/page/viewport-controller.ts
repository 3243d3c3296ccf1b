import { createRef } from 'lit/directives/ref.js';
import { whileConnected, windowOf, type HostElement } from './connection.js';

/** The height of an `<iframe>` that nobody has sized yet. */
const UNSIZED_FRAME = 150;
/** Scripts that fit a frame to its content often add a margin, of up to this many pixels. */
const FITTING_MARGIN = 64;

function contentHeight({ document, scrollY }: Window): number {
  const content = document.createRange();
  content.selectNodeContents(document.body);
  return content.getBoundingClientRect().bottom + scrollY;
}

/**
 * The game's own height depends on the viewport's, and a page may in turn fit a frame's height to the game in it.
 * To keep the two from chasing each other, a game in a frame ignores a new height that only matches its page.
 */
export class ViewportController {
  /** This element gets the height to reckon with, as `--_viewport`. */
  readonly sizer = createRef<HTMLElement>();
  readonly #host: HostElement;
  #height = '100svh';

  constructor(host: HostElement) {
    this.#host = host;
    host.addController({ hostUpdated: () => this.sizer.value?.style.setProperty('--_viewport', this.#height) });
    whileConnected(host, (signal) => {
      const view = windowOf(host);
      if (view === view.parent) this.#setHeight('100svh');
      else this.#followFrame(view, signal);
    });
  }

  #followFrame(view: Window, signal: AbortSignal): void {
    let frameHeight = view.innerHeight;
    // A frame that waits to be fitted sets no limit, so the game's width alone decides.
    const take = (): void => this.#setHeight(frameHeight > UNSIZED_FRAME ? `${frameHeight}px` : '100000px');
    const onResize = (): void => {
      if (view.innerHeight === frameHeight) return;
      frameHeight = view.innerHeight;
      const holdsGame = frameHeight >= this.#host.offsetHeight - 1;
      const isFitted = holdsGame && frameHeight <= contentHeight(view) + FITTING_MARGIN;
      if (!isFitted) take();
    };
    take();
    view.addEventListener('resize', onResize, { signal });
  }

  #setHeight(height: string): void {
    this.#height = height;
    this.#host.requestUpdate();
  }
}
