import type { App } from './app.js';
import type { Panel } from './dialogs.js';

const QUIETLY = { preventScroll: true };

function deepActive(root: DocumentOrShadowRoot | null): HTMLElement | null {
  const active = root?.activeElement as HTMLElement | null;
  return (active?.shadowRoot && deepActive(active.shadowRoot)) ?? active;
}

const isHidden = (element?: HTMLElement | null): boolean => element?.localName === 'button' && !element.offsetWidth;

/** Keeps focus in the game when what held it goes away, and never takes it from the rest of the page. */
export class Focus {
  readonly #app: App;
  #before: HTMLElement | null = null;
  #byKeyboard = false;
  #panel?: Panel;
  #opener: HTMLElement | null = null;

  constructor(app: App) {
    this.#app = app;
    app.host.addController({
      hostUpdate: () => {
        this.#before = this.#active;
        // An inactive window shows no ring, but outside a dialog no pointer focuses a column or a button.
        this.#byKeyboard = !!this.#before?.matches(':focus-visible,[role=listbox],button:not(dialog *)');
      },
    });
  }

  blur(): void {
    this.#active?.blur();
  }

  get isOnColumn(): boolean {
    return this.#active?.getAttribute('role') === 'listbox';
  }

  get #active(): HTMLElement | null {
    return deepActive(this.#app.host.shadowRoot);
  }

  get #dialog(): HTMLElement | null | undefined {
    return this.#app.host.shadowRoot?.querySelector('spider-dialog')?.shadowRoot?.querySelector('dialog');
  }

  /** Where keys work and nothing shows a ring. */
  toTable(): void {
    (this.#dialog ?? this.#app.host.shadowRoot?.querySelector<HTMLElement>('.game'))?.focus(QUIETLY);
  }

  toCursor(options: FocusOptions = QUIETLY): void {
    const { board, keys } = this.#app;
    const column = board.columns[keys.cursor.column]?.shadowRoot?.querySelector<HTMLElement>('[role=listbox]');
    (this.#dialog ?? column)?.focus(options);
  }

  drawn(): void {
    const { panel } = this.#app.dialogs;
    const last = this.#panel;
    this.#panel = panel;
    if (!last) this.#opener = this.#before;
    if (!this.#before) return;
    const wanted = panel === last ? this.#before : panel ? this.#dialog : this.#opener;
    if (panel !== last) wanted?.focus(QUIETLY);
    // A button in a menu that has folded hands over to the menu's own button.
    if (isHidden(wanted)) wanted?.closest('.bar')?.querySelector<HTMLElement>('[aria-expanded]')?.focus(QUIETLY);
    // A button that has just been hidden still counts as focused until the next frame.
    if (this.#active && !isHidden(this.#active)) return;
    if (this.#byKeyboard) this.toCursor();
    else this.toTable();
  }
}
