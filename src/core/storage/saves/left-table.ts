import { demand } from '../../../engine/checks.js';
import { parseAs, withVersion, type Format, type Stored } from '../format.js';
import type { Store } from '../store.js';
import { replaySave, SAVE, type Save } from './save-format.js';

const KEYS = 'table:';

/** A page may go through any number of addresses, and Back reaches only the last few dozen. */
const KEPT_TABLES = 30;

/** The table that a tab had at one address. It is kept in the tab's own storage. */
export interface LeftTable {
  id: string;
  paused: boolean;
  /** The game itself, where the site's storage lacks it: nobody has moved in it, or there was no room. */
  unsaved?: Save;
  /** The `timeOrigin` of the document that had the table. */
  loadedAt: number;
  /** The key of the history entry that had it. */
  entry?: string;
}

const LEFT_TABLE: Format<LeftTable> = {
  migrations: [],
  parse(data) {
    demand(typeof data.id === 'string' && typeof data.paused === 'boolean', 'left table');
    const unsaved = data.unsaved ? parseAs(SAVE, data.unsaved as Stored) : undefined;
    if (unsaved) replaySave(unsaved);
    return { ...(data as unknown as LeftTable), unsaved };
  },
};

export const readLeftTable = (store: Store, place: string): LeftTable | undefined =>
  store.read(KEYS + place, LEFT_TABLE);

export function writeLeftTable(store: Store, place: string, table: LeftTable): void {
  const unsaved = table.unsaved && withVersion(SAVE, table.unsaved);
  // Unlike the date, this differs between two writes in one millisecond.
  const at = performance.timeOrigin + performance.now();
  store.write(KEYS + place, withVersion(LEFT_TABLE, { ...table, unsaved, at }));
  store.keepLatest(KEYS, KEPT_TABLES);
}

export const removeLeftTable = (store: Store, place: string): void => store.remove(KEYS + place);
