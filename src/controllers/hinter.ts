import type { Action } from '../engine/types.js';
import { copyAction } from '../game/game.js';
import { hints } from '../solver/hints.js';
import type { Hint } from '../solver/types.js';
import type { Spot } from '../view/scene.js';
import { cardName } from '../view/translator.js';
import type { App } from './app.js';
import { waysOn } from './feedback.js';
import type { Notice } from './notices.js';

/** How much of the board's foot a message covers. */
const MESSAGE_HEIGHT = 56;

/** Shows the hints for a position one after another. */
export class Hinter {
  readonly #app: App;
  #hints?: Hint[];
  #asked = 0;
  #shown?: { action: Action; from?: Spot; notice: Notice };

  constructor(app: App) {
    this.#app = app;
  }

  /** The hint that is marked on the table, which lasts as long as its message. */
  get shown(): { action: Action; from?: Spot } | undefined {
    return this.#shown?.notice === this.#app.notices.current ? this.#shown : undefined;
  }

  tableChanged(): void {
    this.#hints = this.#shown = undefined;
    this.#asked = 0;
  }

  next(): Hint | null {
    const { game, notices, session, board, t } = this.#app;
    if (!game || game.won) return null;
    this.#hints ??= hints(game.line);
    if (!this.#hints.length) {
      notices.show({ say: ['noHint'], offers: waysOn(this.#app) });
      return null;
    }

    const { action, reason } = this.#hints[this.#asked++ % this.#hints.length];
    if (action === 'deal') {
      this.#shown = { action, notice: notices.show({ say: ['deal'] }) };
    } else {
      const { cards } = game.position.columns[action.from];
      const from = { column: action.from, index: cards.length - action.count };
      // The refusal 'empty-column' has the same code, and other words.
      const why = t(reason === 'empty-column' ? 'make-space' : reason);
      const values = { cards: cardName(t, cards[from.index]), from: action.from + 1, column: action.to + 1, why };
      const high = [action.from, action.to].some((column) => board.roomUnder(column) < MESSAGE_HEIGHT);
      this.#shown = { action, from, notice: notices.show({ say: ['hintMove', values], high }) };
      board.afterDrawing(
        (scene) => scene.position === game.position && this.shown && board.motion.preview(scene, from, action.to),
      );
    }
    session.amend(game, { hints: game.hints + 1 });
    return { action: copyAction(action), reason };
  }
}
