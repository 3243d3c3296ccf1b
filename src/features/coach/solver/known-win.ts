import type { Session } from '../../../core/game/session.js';
import { toLayout } from '../../../engine/layout.js';
import type { Action, Position } from '../../../engine/types.js';
import { positionsOf } from '../../../solver/worker/program.js';

const cardsOf = (position: Position): string => JSON.stringify(toLayout(position));

/** Remembers the last win that the solver found, so that the hints can lead a player along it. */
export class KnownWin {
  readonly #session: Session;
  #win?: { start: Position; line: readonly Action[]; tables?: string[] };

  constructor(session: Session) {
    this.#session = session;
  }

  /** The rest of the win, if the table is on it. Only an assisted game may be told what the solver has seen. */
  get lineHere(): Action[] | undefined {
    const { game } = this.#session;
    const win = this.#win;
    if (!win || !game?.assisted) return undefined;
    win.tables ??= positionsOf(win.start, win.line).map(cardsOf);
    const at = win.tables.lastIndexOf(cardsOf(game.position));
    return at < 0 ? undefined : win.line.slice(at);
  }

  remember(start: Position, line: readonly Action[]): void {
    this.#win = { start, line };
  }
}
