const DOUBLE_CLICK_MS = 350;

/**
 * Spots the second half of a double click, and the click that follows a touch. Either would land on whatever the
 * first half uncovered or brought up: the next card, or a dialog's button.
 */
export class Echo {
  #first?: { event: MouseEvent; control?: EventTarget; revision: number };

  /** Notes a click that did something, with the table's revision after it. */
  note(event: MouseEvent, revision: number, control?: EventTarget): void {
    this.#first = { event, control, revision };
  }

  /** `clicks` is the browser's own count, which follows the player's double-click speed. */
  repeats(
    { x, y, timeStamp, pointerType }: PointerEvent,
    clicks: number | undefined,
    revision: number,
    control?: EventTarget,
  ): boolean {
    const first = this.#first;
    // Pressing one button twice, such as Undo, is meant.
    if (first?.revision !== revision || (control && control === first.control)) return false;
    const soon = clicks === 2 || timeStamp - first.event.timeStamp < DOUBLE_CLICK_MS;
    return soon && Math.hypot(x - first.event.x, y - first.event.y) < (pointerType === 'touch' ? 18 : 5);
  }
}
