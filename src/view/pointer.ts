import { listenUntil, whileConnected, type Host } from './connected.js';
import { Echo } from './echo.js';
import type { Point } from './geometry.js';
import type { Scene, Spot } from './scene.js';
import { missingZoom } from './zoom.js';

/** What the pointer acts on. It knows no rules: it is told what may be lifted, and where that may go. */
export interface Surface {
  readonly board: HTMLElement | undefined;
  /** What is drawn. */
  readonly scene: Scene | undefined;
  /** Differs after every change to the table, even before that is drawn. */
  readonly revision: number;
  /** The card that an event names, where the DOM can be trusted to say. */
  spotOf(event: Event): Spot | undefined;
  /** The elements to drag, or none if the card can't be picked up. */
  lift(spot: Spot): HTMLElement[];
  /** The end of a drag, `shift` away from where it began. `at` is missing when it was called off. */
  drop(spot: Spot, shift: Point, at?: Point): void;
  tap(spot: Spot | undefined): void;
  spread(spot: Spot | undefined): void;
}

interface Gesture {
  spot: Spot;
  start: Point;
  /** Where the card is held, in card widths, which a resize leaves alone. */
  grip: Point;
  last: PointerEvent;
  listeners: AbortController;
  clicks?: number;
  cards?: HTMLElement[];
  heldLong?: boolean;
}

const REST_MS = 400;

const slop = ({ pointerType }: PointerEvent): number => (pointerType === 'mouse' ? 4 : 9);
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns presses into taps, drags and long presses, and a resting mouse into a spread column. */
export class Pointer {
  readonly #surface: Surface;
  readonly #echo = new Echo();
  #gesture?: Gesture;
  #zoom = 1;
  #rest?: ReturnType<typeof setTimeout>;

  constructor(host: Host, surface: Surface) {
    this.#surface = surface;
    whileConnected(host, () => () => {
      this.cancel();
      clearTimeout(this.#rest);
    });
  }

  get dragging(): boolean {
    return !!this.#gesture?.cards;
  }

  readonly press = (event: PointerEvent): void => {
    const { scene, board } = this.#surface;
    if (!scene || !board || event.button || !event.isPrimary || (event.ctrlKey && event.pointerType === 'mouse'))
      return;
    this.cancel();
    clearTimeout(this.#rest);
    this.#zoom = missingZoom(board, event);
    const point = this.#onBoard(event);
    // A browser bends a touch towards what it takes for the target, often the next card.
    const spot = (event.pointerType !== 'touch' && this.#surface.spotOf(event)) || scene.spotAt(point);
    if (scene.spread?.column !== spot?.column) this.#surface.spread(undefined);
    if (!spot) return this.#surface.tap(undefined);

    const corner = scene.pointOf(spot);
    const { cardWidth } = scene.table;
    const grip = { x: (point.x - corner.x) / cardWidth, y: (point.y - corner.y) / cardWidth };
    const gesture: Gesture = { spot, grip, start: event, last: event, listeners: new AbortController() };
    this.#gesture = gesture;
    this.#follow(gesture, board.ownerDocument.defaultView ?? window);
    if (event.pointerType === 'mouse' || spot.index < 0 || !scene.isSqueezed(spot.column)) return;
    this.#rest = setTimeout(() => {
      gesture.heldLong = true;
      this.#surface.spread(spot);
    }, REST_MS);
  };

  /** A spread follows the mouse at once, but waits for it to rest before it opens. */
  readonly hover = (event: PointerEvent): void => {
    const { scene } = this.#surface;
    if (!scene || this.#gesture || event.pointerType === 'touch') return;
    clearTimeout(this.#rest);
    const spot = event.type === 'pointerleave' ? undefined : scene.closed.spotAt(this.#onBoard(event));
    const squeezed = spot && spot.index >= 0 && scene.isSqueezed(spot.column) ? spot : undefined;
    if (squeezed && squeezed.column === scene.spread?.column) return this.#surface.spread(squeezed);
    this.#surface.spread(undefined);
    if (squeezed) this.#rest = setTimeout(() => this.#surface.spread(squeezed), REST_MS);
  };

  /** Listens twice to each click in the game: on its way down to stop an echo, and on its way up to note it. */
  readonly click = (event: PointerEvent): void => {
    const { revision } = this.#surface;
    const control = event.composedPath().find((node) => (node as Element).matches?.('button,label,.backdrop'));
    if (!event.detail || !control) return;
    if (event.eventPhase !== Event.CAPTURING_PHASE) return this.#echo.note(event, revision, control);
    if (!this.#echo.repeats(event, event.detail, revision, control)) return;
    event.stopPropagation();
    event.preventDefault();
  };

  /** Calls off the gesture, and says whether there was one. */
  cancel(): boolean {
    return !!this.#end(false);
  }

  /** Puts dragged cards under the pointer. Needed again whenever the table is laid out anew. */
  track(): void {
    const gesture = this.#gesture;
    if (!gesture?.cards) return;
    const { x, y } = this.#shift(gesture);
    for (const { style } of gesture.cards) style.transform = `translate(${x}px,${y}px)`;
  }

  #follow(gesture: Gesture, view: Window): void {
    const listen = listenUntil(gesture.listeners.signal);
    const isOurs = (event: PointerEvent): boolean => event.pointerId === gesture.last.pointerId;
    const cancel = (): boolean => this.cancel();
    listen(view, 'pointermove', (event) => isOurs(event) && this.#move(gesture, event), true);
    listen(view, 'pointerup', (event) => isOurs(event) && this.#release(gesture, event), true);
    listen(view, 'pointerdown', cancel, true);
    listen(view, 'pointercancel', cancel, true);
    listen(view, 'mousedown', ({ detail }) => (gesture.clicks = detail), true);
    // A scroll neither bubbles nor leaves its shadow root.
    for (const node of gesture.last.composedPath()) listen(node, 'scroll', () => this.track());
    listen(view, 'blur', cancel);
    listen(view.document, 'visibilitychange', cancel);
    // A long press asks for a menu too, and that must not end it.
    listen(
      view,
      'contextmenu',
      (event) => (gesture.last.pointerType === 'mouse' ? cancel() : event.preventDefault()),
      true,
    );
  }

  #move(gesture: Gesture, event: PointerEvent): void {
    // Another button has gone down, or this one came up where we could not see it.
    if (event.pointerType !== 'touch' && event.buttons !== 1) return void this.cancel();
    gesture.last = event;
    if (!gesture.cards) {
      if (distance(event, gesture.start) < slop(event)) return;
      clearTimeout(this.#rest);
      const cards = this.#surface.lift(gesture.spot);
      if (!cards.length) return void this.cancel();
      gesture.cards = cards;
      for (const card of cards) card.toggleAttribute('data-held', true);
      // Or the pointer would be lost over an iframe, and outside the one that holds the game.
      if (event.isTrusted) cards[0].setPointerCapture(event.pointerId);
    }
    this.track();
  }

  #release(gesture: Gesture, event: PointerEvent): void {
    gesture.last = event;
    this.#end(true);
    if (gesture.cards || gesture.heldLong) return;
    const surface = this.#surface;
    const { revision } = surface;
    if (this.#echo.repeats(event, gesture.clicks, revision)) return;
    surface.tap(gesture.spot);
    if (surface.revision !== revision) this.#echo.note(event, surface.revision);
  }

  #end(dropped: boolean): Gesture | undefined {
    const gesture = this.#gesture;
    if (!gesture) return;
    this.#gesture = undefined;
    gesture.listeners.abort();
    clearTimeout(this.#rest);
    if (gesture.cards) {
      const shift = this.#shift(gesture);
      for (const card of gesture.cards) {
        card.removeAttribute('data-held');
        card.style.transform = '';
      }
      this.#surface.drop(gesture.spot, shift, dropped ? this.#corner(gesture) : undefined);
    }
    return gesture;
  }

  #corner({ last, grip }: Gesture): Point {
    const { x, y } = this.#onBoard(last);
    const width = this.#surface.scene?.table.cardWidth ?? 0;
    return { x: x - grip.x * width, y: y - grip.y * width };
  }

  #shift(gesture: Gesture): Point {
    const corner = this.#corner(gesture);
    const home = this.#surface.scene?.pointOf(gesture.spot) ?? corner;
    return { x: corner.x - home.x, y: corner.y - home.y };
  }

  /** In the board's own pixels, whatever scale or zoom its ancestors have. */
  #onBoard({ x, y }: Point): Point {
    const { board, scene } = this.#surface;
    const box = board?.getBoundingClientRect();
    if (!box?.width || !scene) return { x: 0, y: 0 };
    const { width, height } = scene.table;
    return { x: ((x / this.#zoom - box.x) * width) / box.width, y: ((y / this.#zoom - box.y) * height) / box.height };
  }
}
