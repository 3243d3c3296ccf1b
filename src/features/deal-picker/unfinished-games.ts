import type { Result } from '../../core/storage/results/results.js';
import { isUnderWay, type SavedGame } from '../../core/storage/saves/saved-games.js';
import type { Claim } from '../../core/storage/widget-storage.js';

/** The games under way. There may be thousands, so the save of an older one is read only when it is to be shown. */
export class UnfinishedGames {
  readonly #read: (game: { id: string }) => SavedGame[];
  /** Those that were last moved in, and those that the statistics don't count as open. */
  readonly #known: SavedGame[] = [];
  /** The results of the rest, the latest first. */
  readonly #older: Result[];

  constructor(claim?: Claim) {
    const keysById = claim?.slot.games.keysById;
    const results = claim?.profile.results;
    const moved = new Set(claim?.slot.last?.moved);
    const isOlder = (result?: Result): boolean => result?.outcome === 'open' && !moved.has(result.id);
    this.#read = ({ id }) => claim?.slot.games.savedUnder(keysById?.get(id) ?? []).filter(isUnderWay) ?? [];
    this.#older = results?.all.filter(isOlder).reverse() ?? [];
    for (const id of keysById?.keys() ?? []) if (!isOlder(results?.get(id))) this.#known.push(...this.#read({ id }));
  }

  /** Those that were played last, the latest first. */
  latest(count: number): SavedGame[] {
    const found: SavedGame[] = [];
    for (const result of this.#older) if (found.push(...this.#read(result)) >= count) break;
    return [...this.#known, ...found].sort((a, b) => b.savedAt - a.savedAt).slice(0, count);
  }

  /** Those that are daily deals of a day, given as `YYYY-MM-DD`, or of a month, given as `YYYY-MM`. */
  ofDate(date: string): SavedGame[] {
    const fits = ({ day }: { day?: string }): boolean => !!day?.startsWith(date);
    return [...this.#known, ...this.#older.filter(fits).flatMap(this.#read)].filter(fits);
  }
}
