/** One element's part in an animation. Its delay and length are in beats, and a beat is the length of a plain move. */
export interface Flight {
  element: HTMLElement;
  keyframes: Keyframe[];
  delay?: number;
  /** How the element looks during its delay. Unless this is given, it holds its first keyframe. */
  waiting?: Keyframe;
  length: number;
  /** With this, the element flies above the cards at rest. */
  zIndex?: number;
  /** A ghost is a card that no column holds. It is drawn only while it is animated. */
  isGhost?: boolean;
  /** The card is in full view for part of its flight, so it needs its picture though it will land covered. */
  isUncovered?: boolean;
}

const endOf = ({ delay = 0, length }: Flight): number => delay + length;

/** The flight's keyframes as part of a longer animation, which waits before them and holds the last of them after. */
function stretch({ keyframes, delay = 0, length, waiting = keyframes[0] }: Flight, beats: number): Keyframe[] {
  const last = keyframes.length - 1;
  const timed = keyframes.map((keyframe, at) => ({
    ...keyframe,
    offset: (delay + length * (keyframe.offset ?? at / last)) / beats,
  }));
  const before = delay > 0 ? [{ ...waiting, offset: 0, easing: 'step-end' }] : [];
  const after = delay + length < beats ? [{ ...keyframes[last], offset: 1 }] : [];
  return [...before, ...timed, ...after];
}

/**
 * Plays flights in groups that start and end together. The browser styles, layers and paints the page whenever an
 * animation starts or ends, so ten cards with delays of their own would cost ten times as much as a group of ten.
 */
export class Animator {
  readonly #ghostLayer: () => HTMLElement | undefined;
  /** Each of these ends a group that is playing. */
  readonly #endings = new Set<() => void>();

  constructor(ghostLayer: () => HTMLElement | undefined) {
    this.#ghostLayer = ghostLayer;
  }

  get busy(): boolean {
    return this.#endings.size > 0;
  }

  play(flights: Flight[], beatMs: number): void {
    if (!flights.length) return;
    const beats = Math.max(...flights.map(endOf));
    const animations = flights.map((flight) => {
      this.#takeOff(flight);
      return flight.element.animate(stretch(flight, beats), beats * beatMs);
    });
    const end = (): void => {
      this.#endings.delete(end);
      for (const animation of animations) animation.cancel();
      for (const flight of flights) this.#land(flight);
    };
    this.#endings.add(end);
    animations[0].onfinish = end;
  }

  stop(): void {
    for (const end of this.#endings) end();
  }

  #takeOff({ element, zIndex, isGhost, isUncovered = false }: Flight): void {
    if (isGhost) this.#ghostLayer()?.append(element);
    if (zIndex === undefined) return;
    element.style.zIndex = String(zIndex);
    element.toggleAttribute('data-flying', true);
    element.toggleAttribute('data-uncovered', isUncovered);
    // A card in flight must not take a press that is meant for what lies under it, such as the stock.
    element.style.pointerEvents = 'none';
  }

  #land({ element, zIndex }: Flight): void {
    // An undo may have put a ghost back in its column already.
    if (element.parentNode === this.#ghostLayer()) element.remove();
    if (zIndex === undefined) return;
    element.style.zIndex = '';
    element.removeAttribute('data-flying');
    element.removeAttribute('data-uncovered');
    element.style.pointerEvents = '';
  }
}
