import { whileConnected, type HostElement } from '../../page/connection.js';

export const DOUBLE_CLICK_MS = 350;
/** Nobody has read what a press brought up, and chosen it, within this time. */
const SECOND_PRESS_MS = 700;
/** The second press lands within this many pixels of the first. */
const REACH = { touch: 18, other: 5 };

interface Press {
  event: MouseEvent;
  at: number;
  /** A tap on the cards has none. */
  control?: Element;
  /** What the control said as it was pressed. */
  name?: string;
  /** What got the focus when the control went away. */
  heir?: EventTarget;
}

/**
 * Holds one rule for every button: a quick second press, in the same place or by the same key, reaches only the button
 * that got the first, and only while that says the same. So it never acts on what the first uncovered or brought up.
 */
export class DoubleClickGuard {
  #first?: Press;
  #tableChanges = 0;
  /** Safari's click does not say that it came from a finger. */
  #pointerType?: string;

  /** Guards all the controls in this element, whichever feature draws them. */
  watch(host: HostElement): void {
    whileConnected(host, (signal) => {
      const options = { signal, capture: true };
      host.addEventListener('pointerdown', (event) => this.#onPointerDown(event), options);
      host.addEventListener('keydown', (event) => this.#onKeyDown(event), options);
      host.addEventListener('focusin', (event) => this.#onFocusIn(event), options);
      host.addEventListener('click', (event) => this.#onClick(event), options);
    });
  }

  /** A tap on the cards is forgotten once anything else has changed them. */
  tableChanged(): void {
    if (!this.#first?.control) this.#first = undefined;
    this.#tableChanges++;
  }

  /** Lets a tap on the cards act, unless it repeats the last press. `clicks` is the browser's own count. */
  tap(event: PointerEvent, clicks: number | undefined, act: () => void): void {
    this.#pointerType = event.pointerType;
    const withinMs = this.#first?.control ? SECOND_PRESS_MS : DOUBLE_CLICK_MS;
    if (this.#isSoon(event, clicks, withinMs) && this.#isNear(event)) return;
    const changesBefore = this.#tableChanges;
    act();
    if (this.#tableChanges !== changesBefore) this.#first = { event, at: event.timeStamp };
  }

  /** Call this for a click that acted through no control and on no card. */
  noteBareClick(event: MouseEvent): void {
    this.#first = { event, at: event.timeStamp };
  }

  #onPointerDown(event: PointerEvent): void {
    this.#pointerType = event.pointerType;
    if (!this.#isNear(event)) this.#first = undefined;
  }

  #onKeyDown({ key, repeat, timeStamp }: KeyboardEvent): void {
    if (key !== 'Enter' && key !== ' ') this.#first = undefined;
    // A key that is held down is still its first press.
    else if (repeat && this.#first) this.#first.at = timeStamp;
  }

  #onFocusIn(event: FocusEvent): void {
    if (this.#first?.control?.checkVisibility() === false) this.#first.heir ??= event.composedPath()[0];
  }

  #onClick(event: MouseEvent): void {
    // A script means each of its clicks.
    const control = event.isTrusted ? controlOf(event) : undefined;
    if (!control) return;
    const name = nameOf(control);
    const first = this.#first;
    const isSame = control === first?.control && name === first.name;
    const isUnderPress = event.detail ? this.#isNear(event) : control === first?.control || control === first?.heir;
    if (!isSame && isUnderPress && this.#isSoon(event, event.detail, SECOND_PRESS_MS)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      this.#first = { event, at: event.timeStamp, control, name };
    }
  }

  /** The browser's count follows the player's own double-click speed. */
  #isSoon({ timeStamp }: Event, clicks: number | undefined, withinMs: number): boolean {
    return !!this.#first && (clicks === 2 || timeStamp - this.#first.at < withinMs);
  }

  #isNear({ x, y }: MouseEvent): boolean {
    const first = this.#first?.event;
    return !!first && Math.hypot(x - first.x, y - first.y) < REACH[this.#pointerType === 'touch' ? 'touch' : 'other'];
  }
}

/** A click from a key has no `detail`, and nor may the one that a label hands on to its input. */
function controlOf(event: MouseEvent): Element | undefined {
  const selector = event.detail ? 'button, label, .backdrop' : 'button';
  return (event.composedPath() as Element[]).find((node) => node.matches?.(selector));
}

/** Lit keeps a button's element while its job or its row changes. The stock's name only counts its rows. */
function nameOf(control: Element): string {
  const isStock = (control.getRootNode() as ShadowRoot).host?.localName === 'spider-stock';
  if (isStock || !control.matches('button')) return '';
  // A button that steps through numbers, as Speed does, keeps its job.
  return [(control.ariaLabel ?? control.textContent)?.replace(/\d/g, ''), control.closest('li')?.textContent].join();
}
