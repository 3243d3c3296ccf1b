export const DOUBLE_CLICK_MS = 350;
/** The second half of a double click lands within this many pixels of the first. */
const REACH = { touch: 18, other: 5 };

/**
 * Spots the second half of a double click, and the click that follows a touch. Either would land on whatever the
 * first half uncovered or brought up: the next card, or a dialog's button.
 */
export class DoubleClickGuard {
  /** The last click that did something. It is forgotten when anything else changes the table. */
  #first?: { event: MouseEvent; control?: EventTarget };
  #tableChanges = 0;

  tableChanged(): void {
    this.#first = undefined;
    this.#tableChanges++;
  }

  /** Lets a tap on the cards act, unless it repeats the last click. `clicks` is the browser's own count. */
  tap(event: PointerEvent, clicks: number | undefined, act: () => void): void {
    if (this.#repeats(event, clicks)) return;
    const changesBefore = this.#tableChanges;
    act();
    if (this.#tableChanges !== changesBefore) this.#first = { event };
  }

  /** Call this on a click's way down, to keep a repeat from the control that it is aimed at. */
  stopRepeat(event: PointerEvent): void {
    const control = controlOf(event);
    // Pressing one button twice, such as Undo, is meant.
    if (!control || control === this.#first?.control || !this.#repeats(event, event.detail)) return;
    event.stopPropagation();
    event.preventDefault();
  }

  /** Call this on a click's way up, once its control has acted. */
  noteClick(event: PointerEvent): void {
    const control = controlOf(event);
    if (control) this.#first = { event, control };
  }

  /** Call this for a click that acted through no control and on no card. */
  noteBareClick(event: MouseEvent): void {
    this.#first = { event };
  }

  #repeats({ x, y, timeStamp, pointerType }: PointerEvent, clicks: number | undefined): boolean {
    const first = this.#first?.event;
    if (!first) return false;
    // The browser's count follows the player's own double-click speed.
    const isSoon = clicks === 2 || timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
    return isSoon && Math.hypot(x - first.x, y - first.y) < (pointerType === 'touch' ? REACH.touch : REACH.other);
  }
}

/** What a pointer clicked. A click from a key has no `detail`, and can't be half of a double click. */
function controlOf(event: MouseEvent): EventTarget | undefined {
  if (!event.detail) return undefined;
  return event.composedPath().find((node) => (node as Element).matches?.('button, label, .backdrop'));
}
