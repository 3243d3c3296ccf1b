// Moves what the first release stored into today's keys. An old key goes only once all that it held is written, and
// until there is room for that, the new values wait in memory. Two tabs that move one key at once leave copies of a
// save or a result, which is no more than any two tabs may do.
import { dealNumber } from '../../engine/seed.js';
import { addDays, today } from '../deals/days.js';
import { parseAs, type Format } from './format.js';
import { makeResultPage, RESULT_PAGE } from './results/result-page.js';
import type { ResultStore } from './results/result-store.js';
import { originOf, readLastGame, writeLastGame } from './saves/last-game.js';
import { SAVE, type Save } from './saves/save-format.js';
import { SavedGames } from './saves/saved-games.js';
import type { Store } from './store.js';

const RESULTS_KEY = 'stats';
/** The whole key is `game:VARIANT:SUITS:DEAL:PLACE:ID`, from the attributes of the page. */
const SAVE_KEYS = 'game:';

/** Any later version under an old key is of a release that this one does not know, and is left alone. */
const version1Of = <Value>(format: Format<Value>): Format<Value> => ({
  migrations: [],
  parse: (data, key) => parseAs(format, data, key),
});

export function moveFirstRelease(store: Store, results: ResultStore): void {
  // What only waits in memory must not pass for a stored copy.
  if (store.hasFailedWrites) return;
  moveResults(store, results);
  for (const key of store.keys(SAVE_KEYS)) moveSave(store, results, key);
}

function moveResults(store: Store, results: ResultStore): void {
  const list = store.read(RESULTS_KEY, version1Of(RESULT_PAGE));
  if (!list) return;
  if (results.add(list) !== undefined) return store.remove(RESULTS_KEY);
  // The list may be what fills the storage. Packed where it is, it takes a third of the room and is never missing.
  const { epoch, names, rows } = makeResultPage(list);
  store.writeNow(RESULTS_KEY, { v: 1, epoch, names, results: rows });
  results.keep(list, [RESULTS_KEY]);
}

function moveSave(store: Store, results: ResultStore, key: string): void {
  const save = store.read(key, version1Of(SAVE));
  if (!save) return;
  const [, variant, suits, deal, place, ...idParts] = key.split(':');
  const id = idParts.join(':');
  // A daily page went by the number of the player's own date, and yesterday's game may still be under way.
  const isDaily = [today(), addDays(today(), -1)].some((day) => String(dealNumber(day)) === deal);
  for (const seed of isDaily ? [deal, 'daily'] : [deal]) {
    noteAsLast(store, `${variant}.${suits}.${seed}.:${place}:${id}`, save);
  }
  new SavedGames(store, { place: Number(place), id, results }).adopt(save, key);
}

/** The widget opens this game next, unless the player has gone on to another since. */
function noteAsLast(store: Store, widget: string, save: Save): void {
  const { id, savedAt: at } = save;
  const last = readLastGame(store, widget);
  if (last && last.at >= at) writeLastGame(store, widget, { ...last, moved: [...last.moved, id] });
  else writeLastGame(store, widget, { id, origin: originOf(save), at, moved: [id, ...(last?.moved ?? [])] });
}
