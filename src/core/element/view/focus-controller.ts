import type { ReactiveController } from 'lit';
import { createRef, type Ref } from 'lit/directives/ref.js';
import { windowOf, type HostElement } from '../../page/connection.js';
import { deepActiveElement, isUnfocused, mayAutofocus } from '../../page/focus.js';
import type { Dialog, DialogController } from '../../chrome/dialog/dialog-controller.js';

const QUIETLY = { preventScroll: true };

type FocusHost = HostElement & { readonly isUpdatePending: boolean };

export interface FocusControllerOptions {
  board: Ref<HTMLElement & { hideRing(): void }>;
  dialogs: Pick<DialogController, 'current'>;
  session: { readonly paused: boolean };
  /** Whether a game and its text have been drawn yet. */
  isFullyDrawn(): boolean;
}

/** A button that has just been hidden or made inert still counts as focused until the next frame. */
const isHiddenButton = (element: HTMLElement): boolean => element.localName === 'button' && !element.offsetWidth;

/** Keeps the focus in the game when what held it goes away, and never takes it from the page unasked. */
export class FocusController implements ReactiveController {
  /** The element that takes the focus where keys should work and no ring should show. */
  readonly table = createRef<HTMLElement>();
  readonly dialogFrame = createRef<HTMLElement>();
  readonly #host: FocusHost;
  readonly #options: FocusControllerOptions;
  /** What had the focus before the render that is under way. */
  #before?: { element: HTMLElement; byKeyboard: boolean };
  #drawnDialog?: Dialog;
  #opener?: HTMLElement;
  #wanted?: FocusOptions;
  #hasShown = false;
  #takesFromPage = false;

  constructor(host: FocusHost, options: FocusControllerOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  get #active(): HTMLElement | null {
    return deepActiveElement(this.#host.shadowRoot);
  }

  hostUpdate(): void {
    const element = this.#active;
    // An inactive window shows no ring, but outside a dialog no pointer focuses a column or a button.
    if (element)
      this.#before = { element, byKeyboard: element.matches(':focus-visible, [role=listbox], button:not(dialog *)') };
  }

  /** Focuses the cursor or the open dialog, as soon as there is one. */
  focus(options: FocusOptions): void {
    const { board, session, isFullyDrawn } = this.#options;
    const target = this.#dialogOr(session.paused ? this.table : board);
    // A pause that has just ended leaves the board inert until the next render.
    const isReady = isFullyDrawn() && !(this.#host.isUpdatePending && target?.closest('[inert]'));
    if (isReady) target?.focus(options);
    else if (this.#host.isConnected) this.#wanted = options;
  }

  /** A dialog that the player has just opened with one of the page's own controls takes the focus from there. */
  followCommand(): void {
    const { current } = this.#options.dialogs;
    this.#takesFromPage =
      !!current && current !== this.#drawnDialog && windowOf(this.#host).navigator.userActivation.isActive;
  }

  blur(): void {
    this.#active?.blur();
  }

  focusTable(): void {
    const target = this.#dialogOr(this.table);
    // Focusing brings the page's style and layout up to date, even when nothing changes.
    if (target !== this.#active || !this.#host.ownerDocument.hasFocus()) target?.focus(QUIETLY);
  }

  /** Call this once the host and its children have rendered. */
  restore(): void {
    const before = this.#before;
    this.#before = undefined;
    const { ownerDocument } = this.#host;
    // The page may have moved the focus elsewhere while the children rendered, and a closing dialog may give it back.
    const isStillOurs = (): boolean => !!this.#active || isUnfocused(ownerDocument);
    const inGame = before && isStillOurs() ? (this.#active ?? before.element) : undefined;
    const onPage = this.#takesFromPage ? deepActiveElement(ownerDocument) : undefined;
    this.#takesFromPage = false;
    this.#followDialog(inGame ?? onPage ?? undefined);
    if (before && isStillOurs()) this.#rescue(before.byKeyboard);
    if (this.#options.isFullyDrawn()) this.#focusAsAsked();
  }

  #focusAsAsked(): void {
    const wanted = this.#wanted;
    // The browser's own autofocus passes over an element that is not itself focusable.
    const isAutomatic = !wanted && !this.#hasShown && this.#host.autofocus && mayAutofocus(this.#host.ownerDocument);
    this.#hasShown = true;
    this.#wanted = undefined;
    if (isAutomatic) this.#options.board.value?.hideRing();
    if (wanted || isAutomatic) this.focus(wanted ?? {});
  }

  /** A dialog takes the focus from the game or the page's control, and gives it back to what opened it. */
  #followDialog(focused: HTMLElement | undefined): void {
    const last = this.#drawnDialog;
    const { current } = this.#options.dialogs;
    if (current === last || !this.dialogFrame.value) return;
    this.#drawnDialog = current;
    if (!last) this.#opener = focused;
    if (focused) (current ? this.dialogFrame.value : this.#opener)?.focus(QUIETLY);
    if (!current) this.#opener = undefined;
  }

  #rescue(byKeyboard: boolean): void {
    const active = this.#active;
    const { board, session } = this.#options;
    const isUnderCover = session.paused && board.value?.matches(':focus-within');
    if (active && !isHiddenButton(active) && !isUnderCover) return;
    if (byKeyboard) this.focus(QUIETLY);
    else this.focusTable();
  }

  #dialogOr(other: Ref<HTMLElement>): HTMLElement | undefined {
    return this.#drawnDialog ? this.dialogFrame.value : other.value;
  }
}
