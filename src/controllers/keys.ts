import { whileConnected } from '../view/connected.js';
import { keyIntent, type KeyIntent } from '../view/keyboard.js';
import type { Spot } from '../view/scene.js';
import type { App } from './app.js';

/** Carries out what keys ask for, and keeps the keyboard's place on the table. */
export class Keys {
  readonly #app: App;
  #column = 0;
  /** Cards up from the end of the column, which stays meaningful as columns change. */
  #depth = 0;
  #ringShows = false;

  constructor(app: App) {
    this.#app = app;
    whileConnected(app.host, (listen) => {
      listen(app.host, 'keydown', (event) => {
        const intent = keyIntent(event);
        if (!intent || !this.#obey(intent, event)) return;
        event.preventDefault();
        event.stopPropagation();
      });
      return undefined;
    });
  }

  /** Always a face-up card, or an empty column. */
  get cursor(): Spot {
    const columns = this.#app.game?.position.columns;
    if (!columns) return { column: 0, index: -1 };
    const column = Math.min(this.#column, columns.length - 1);
    const { cards, down } = columns[column];
    return { column, index: cards.length ? Math.max(down, cards.length - 1 - this.#depth) : -1 };
  }

  /** The cursor, while the focus ring is on it. */
  get focused(): Spot | undefined {
    return this.#ringShows ? this.cursor : undefined;
  }

  tableChanged(): void {
    this.#depth = 0;
  }

  columnFocused(column: number, ringShows: boolean): void {
    if (column !== this.#column) this.#depth = 0;
    this.#column = column;
    this.#ringShows = ringShows;
    // Focus can move in the middle of a render, when a request for another would be lost.
    queueMicrotask(() => this.#app.host.requestUpdate());
  }

  /** Says whether the key was the game's. */
  #obey(intent: KeyIntent, event: KeyboardEvent): boolean {
    const { session, dialogs, pointer, hand, hinter, notices, game } = this.#app;
    if (intent === 'cancel') return pointer.cancel() || dialogs.close() || hand.putBack(true) || notices.close();
    if (dialogs.panel || !game) return false;
    const shortcuts = {
      deal: () => event.repeat || session.play('deal'),
      hint: () => hinter.next(),
      undo: () => session.undo(),
      redo: () => session.redo(),
      help: () => dialogs.open('help'),
    };
    if (intent in shortcuts) {
      const name = intent as keyof typeof shortcuts;
      if (name !== 'deal' && !this.#app.allows(name === 'redo' ? 'undo' : name)) return false;
      dialogs.showMenu(false);
      shortcuts[name]();
    } else if (!event.repeat || intent !== 'choose') {
      this.#steer(intent, game.position.columns.length);
    }
    return true;
  }

  #steer(intent: KeyIntent, columns: number): void {
    const { hand, focus, game, dialogs, pointer } = this.#app;
    const { column, index } = this.cursor;
    pointer.cancel();
    dialogs.showMenu(false);
    hand.spread(undefined);
    // The first key after the pointer only brings the cursor into view.
    if (!focus.isOnColumn) return focus.toCursor();
    if (intent === 'choose') return hand.choose({ column, index });
    const sideways: Partial<Record<KeyIntent, number>> = { left: column - 1, right: column + 1, first: 0, last: -1 };
    const depth = (game?.position.columns[column].cards.length ?? 0) - 1 - index;
    const next = sideways[intent];
    this.#depth = next === undefined ? Math.max(0, depth + (intent === 'up' ? 1 : -1)) : 0;
    this.#column = ((next ?? column) + columns) % columns;
    this.columnFocused(this.#column, true);
    focus.toCursor();
  }
}
