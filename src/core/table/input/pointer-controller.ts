import type { ReactiveController } from 'lit';
import { whileConnected, windowOf, type HostElement } from '../../page/connection.js';
import type { DoubleClickGuard } from './double-click-guard.js';
import type { Point } from '../layout/geometry.js';
import type { Scene, Spot } from '../layout/scene.js';
import type { SpreadController } from './spread-controller.js';
import { missingZoom } from './zoom.js';

export interface PointerOptions {
  spread: SpreadController;
  doubleClicks(): DoubleClickGuard;
  scene(): Scene | undefined;
  /** The card that an event names, where the DOM can be trusted to say. */
  spotOf(event: Event): Spot | undefined;
  onTap(spot: Spot | undefined): void;
  /** Gives the elements to drag, or none if the card can't be picked up. */
  onDragStart(spot: Spot): HTMLElement[];
  /** The cards lie `shift` away from where they began. `corner` is missing when the drag was called off. */
  onDragEnd(spot: Spot, shift: Point, corner?: Point): void;
}

/** A press on a column, from the button going down until it comes up. */
interface Gesture {
  spot: Spot;
  start: Point;
  /** Where the card is held, in card widths, which a resize leaves alone. */
  grip: Point;
  latest: PointerEvent;
  /** What was pressed, and all that it lies in. */
  path: EventTarget[];
  listeners: AbortController;
  /** The browser's count of the clicks in a row. */
  clicks?: number;
  /** These are set once the press has become a drag. */
  cards?: HTMLElement[];
  isLongPress?: boolean;
}

/** The click that ends a press comes within this many milliseconds. */
const CLICK_DELAY_MS = 500;

/** A press becomes a drag once it has travelled a few pixels. */
const hasTravelled = (start: Point, { x, y, pointerType }: PointerEvent): boolean =>
  Math.hypot(x - start.x, y - start.y) >= (pointerType === 'mouse' ? 4 : 9);

/** On a Mac, Ctrl and a click open the context menu. */
const isMainPress = ({ button, isPrimary, ctrlKey, pointerType }: PointerEvent): boolean =>
  button === 0 && isPrimary && !(ctrlKey && pointerType === 'mouse');

/** Turns presses on the board into taps, drags and long presses, and a resting mouse into a spread column. */
export class PointerController implements ReactiveController {
  readonly #board: HostElement;
  readonly #options: PointerOptions;
  #gesture?: Gesture;
  #zoom = 1;
  #lastPress?: { pointerId: number; isOnCard: boolean; endedAt?: number };

  constructor(board: HostElement, options: PointerOptions) {
    this.#board = board;
    this.#options = options;
    board.addController(this);
    whileConnected(board, (signal) => {
      board.addEventListener('pointerdown', (event) => this.#press(event), { signal });
      board.addEventListener('pointermove', (event) => this.#hover(event), { signal });
      board.addEventListener('pointerleave', (event) => this.#hover(event), { signal });
      board.addEventListener('pointerup', (event) => this.#noteRelease(event), { signal });
      board.addEventListener('touchmove', (event) => this.#keepFromFlinging(event), { signal, passive: false });
      board.addEventListener('click', (event) => this.#click(event), { signal });
    });
  }

  hostDisconnected(): void {
    this.cancel();
  }

  /** Calls off the gesture, and says whether there was one. */
  cancel(): boolean {
    const gesture = this.#gesture;
    if (gesture) this.#end(gesture, { dropped: false });
    return gesture !== undefined;
  }

  /** Puts dragged cards under the pointer. This is needed again whenever the board is laid out anew. */
  followPointer(): void {
    const gesture = this.#gesture;
    if (!gesture?.cards) return;
    const { x, y } = this.#shift(gesture);
    for (const { style } of gesture.cards) style.transform = `translate(${x}px,${y}px)`;
  }

  #press(event: PointerEvent): void {
    const { spread, spotOf, onTap } = this.#options;
    const scene = this.#options.scene();
    if (!scene || !isMainPress(event)) return;
    this.cancel();
    spread.stopWaiting();
    this.#zoom = missingZoom(this.#board, event);
    const point = this.#onBoard(event);
    // A browser bends a touch towards what it takes for the target, often the next card.
    const spot = (event.pointerType === 'touch' ? undefined : spotOf(event)) ?? scene.spotAt(point);
    this.#lastPress = { pointerId: event.pointerId, isOnCard: !!spot && spot.index >= 0 };
    if (scene.spread?.column !== spot?.column) spread.set(undefined);
    if (!spot) return onTap(undefined);

    const corner = scene.pointOf(spot);
    const { cardWidth } = scene.geometry;
    const grip = { x: (point.x - corner.x) / cardWidth, y: (point.y - corner.y) / cardWidth };
    const gesture: Gesture = {
      spot,
      grip,
      start: event,
      latest: event,
      path: event.composedPath(),
      listeners: new AbortController(),
    };
    this.#gesture = gesture;
    this.#listenDuring(gesture);
    if (event.pointerType !== 'mouse' && spot.index >= 0 && scene.isSqueezed(spot.column)) {
      spread.setAfterRest(spot, () => {
        gesture.isLongPress = true;
      });
    }
  }

  /** An open spread follows the mouse at once, while a closed one waits for it to rest. */
  #hover(event: PointerEvent): void {
    const { spread } = this.#options;
    const scene = this.#options.scene();
    if (!scene || this.#gesture || event.pointerType === 'touch') return;
    spread.stopWaiting();
    const spot = event.type === 'pointerleave' ? undefined : scene.closed.spotAt(this.#onBoard(event));
    const squeezed = spot && spot.index >= 0 && scene.isSqueezed(spot.column) ? spot : undefined;
    if (squeezed && squeezed.column === scene.spread?.column) return spread.set(squeezed);
    spread.set(undefined);
    if (squeezed) spread.setAfterRest(squeezed);
  }

  #noteRelease({ pointerId, timeStamp }: PointerEvent): void {
    if (this.#lastPress?.pointerId === pointerId) this.#lastPress.endedAt = timeStamp;
  }

  /** Chromium takes a flicked card for a fling, though nothing scrolls, and spends the next tap on stopping it. */
  #keepFromFlinging(event: TouchEvent): void {
    const { latest, start } = this.#gesture ?? {};
    // A finger that only slips still makes its click, by which a double tap is counted.
    const isSlip = latest && start && !hasTravelled(start, latest);
    const isPinch = event.touches.length > 1;
    if (this.#lastPress?.isOnCard && !isSlip && !isPinch && event.cancelable) event.preventDefault();
  }

  /** A screen reader clicks without a pointer, though Firefox counts its click as a mouse's. */
  #click(event: PointerEvent): void {
    const endedAt = this.#lastPress?.endedAt ?? -Infinity;
    const endsPress = (event.detail || event.pointerType) && event.timeStamp - endedAt < CLICK_DELAY_MS;
    this.#lastPress = undefined;
    const spot = endsPress ? undefined : this.#options.spotOf(event);
    if (spot) this.#options.onTap(spot);
  }

  #listenDuring(gesture: Gesture): void {
    const view = windowOf(this.#board);
    const { signal } = gesture.listeners;
    const first = { signal, capture: true };
    const { pointerId, pointerType } = gesture.latest;
    const cancel = (): void => void this.cancel();
    const onMove = (event: PointerEvent): void => {
      if (event.pointerId === pointerId) this.#move(gesture, event);
    };
    const onUp = (event: PointerEvent): void => {
      if (event.pointerId === pointerId) this.#release(gesture, event);
    };
    const countClicks = ({ detail }: MouseEvent): void => {
      gesture.clicks = detail;
    };
    // A long press asks for a menu too, and that must not end it.
    const onContextMenu = (event: Event): void => (pointerType === 'mouse' ? cancel() : event.preventDefault());

    view.addEventListener('pointermove', onMove, first);
    view.addEventListener('pointerup', onUp, first);
    view.addEventListener('pointerdown', cancel, first);
    view.addEventListener('pointercancel', cancel, first);
    view.addEventListener('mousedown', countClicks, first);
    view.addEventListener('contextmenu', onContextMenu, first);
    view.addEventListener('blur', cancel, { signal });
    view.document.addEventListener('visibilitychange', cancel, { signal });
  }

  #move(gesture: Gesture, event: PointerEvent): void {
    // Another button has gone down, or this one came up where we could not see it.
    if (event.pointerType !== 'touch' && event.buttons !== 1) return this.#end(gesture, { dropped: false });
    gesture.latest = event;
    if (!gesture.cards && hasTravelled(gesture.start, event)) this.#startDrag(gesture, event);
    this.followPointer();
  }

  #startDrag(gesture: Gesture, event: PointerEvent): void {
    this.#options.spread.stopWaiting();
    const cards = this.#options.onDragStart(gesture.spot);
    if (!cards.length) return this.#end(gesture, { dropped: false });
    gesture.cards = cards;
    for (const card of cards) card.toggleAttribute('data-held', true);
    // A scroll neither bubbles nor leaves its shadow root.
    for (const node of gesture.path) {
      node.addEventListener('scroll', () => this.followPointer(), { signal: gesture.listeners.signal });
    }
    // Without capture the pointer would be lost over an iframe, and outside the one that holds the game.
    if (event.isTrusted) cards[0].setPointerCapture(event.pointerId);
  }

  #release(gesture: Gesture, event: PointerEvent): void {
    gesture.latest = event;
    this.#end(gesture, { dropped: true });
    if (gesture.cards || gesture.isLongPress) return;
    this.#options.doubleClicks().tap(event, gesture.clicks, () => this.#options.onTap(gesture.spot));
  }

  #end(gesture: Gesture, { dropped }: { dropped: boolean }): void {
    this.#gesture = undefined;
    gesture.listeners.abort();
    this.#options.spread.stopWaiting();
    if (!gesture.cards) return;
    const shift = this.#shift(gesture);
    const corner = dropped ? this.#corner(gesture) : undefined;
    for (const card of gesture.cards) {
      card.removeAttribute('data-held');
      card.style.transform = '';
    }
    this.#options.onDragEnd(gesture.spot, shift, corner);
  }

  /** Where the first dragged card's corner is. */
  #corner({ latest, grip }: Gesture): Point {
    const { x, y } = this.#onBoard(latest);
    const width = this.#options.scene()?.geometry.cardWidth ?? 0;
    return { x: x - grip.x * width, y: y - grip.y * width };
  }

  #shift(gesture: Gesture): Point {
    const corner = this.#corner(gesture);
    const home = this.#options.scene()?.pointOf(gesture.spot) ?? corner;
    return { x: corner.x - home.x, y: corner.y - home.y };
  }

  /** Turns a point of the viewport into the board's own pixels, whatever scale or zoom its ancestors have. */
  #onBoard({ x, y }: Point): Point {
    const geometry = this.#options.scene()?.geometry;
    const box = this.#board.getBoundingClientRect();
    if (!box.width || !geometry) return { x: 0, y: 0 };
    return {
      x: ((x / this.#zoom - box.x) * geometry.width) / box.width,
      y: ((y / this.#zoom - box.y) * geometry.height) / box.height,
    };
  }
}
