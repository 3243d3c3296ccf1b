import type { SaveSlot } from '../../core/storage/saves/save-slot.js';
import type { ListedGame, SavedGame } from '../../core/storage/saves/saved-games.js';

/** The games under way at one moment. There may be thousands, so only those that are asked for are read. */
export class UnfinishedGames {
  readonly #listed: ListedGame[];
  readonly #lastMoved: ListedGame[];
  readonly #byDay = new Map<string | undefined, ListedGame[]>();

  constructor(slot?: SaveSlot) {
    const movedIds = new Set(slot?.last?.moved);
    this.#listed = slot?.games.listed ?? [];
    this.#lastMoved = this.#listed.filter(({ id }) => movedIds.has(id));
    for (const game of this.#listed) {
      if (!this.#byDay.get(game.day)?.push(game)) this.#byDay.set(game.day, [game]);
    }
  }

  /** Those that were played last, the latest first. */
  latest(count: number): SavedGame[] {
    const found = new Set(this.#lastMoved.flatMap((game) => game.read() ?? []));
    for (const game of this.#listed) {
      if (found.size >= count + this.#lastMoved.length) break;
      const saved = game.read();
      if (saved) found.add(saved);
    }
    return [...found].sort((a, b) => b.savedAt - a.savedAt).slice(0, count);
  }

  /** A daily deal that was begun before its day is not listed under that day, so the last ones moved in are read too. */
  ofDay(day: string): SavedGame[] {
    const likely = [...this.#lastMoved, ...(this.#byDay.get(day) ?? [])];
    return likely.flatMap((game) => game.read() ?? []).filter((saved) => saved.day === day);
  }
}
