import type { App } from './app.js';
import type { Panel } from './dialogs.js';

const QUIETLY = { preventScroll: true };

function deepActive(root: DocumentOrShadowRoot | null): HTMLElement | null {
  const active = root?.activeElement as HTMLElement | null;
  return (active?.shadowRoot && deepActive(active.shadowRoot)) ?? active;
}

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
        this.#byKeyboard = !!this.#before?.matches(':focus-visible');
      },
    });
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
    if (panel !== last) (panel ? this.#dialog : this.#opener)?.focus(QUIETLY);
    // A button in a menu that has just folded still counts as focused until the next frame.
    const active = this.#active;
    if (active && !(active.localName === 'button' && !active.offsetWidth)) return;
    if (this.#byKeyboard) this.toCursor();
    else this.toTable();
  }
}
