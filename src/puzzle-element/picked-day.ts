// The day that the player last went to in this tab. A reload or Back returns to it, whatever day the address links to.
import { isDay } from '../core/deals/days.js';
import { windowOf } from '../core/page/connection.js';
import { historyEntryOf, loadOf, loadTimeOf } from '../core/page/visit.js';
import { withVersion, type Format } from '../core/storage/format.js';
import { Store } from '../core/storage/store.js';
import { demand } from '../engine/checks.js';

export interface PickedDay {
  day: string;
  pickedOn: string;
}

type Host = HTMLElement & { readonly storage: string };

const KEYS = 'picked:';
const KEPT_PICKS = 30;

const FORMAT: Format<PickedDay & { loadedAt: unknown; entry: unknown }> = {
  migrations: [],
  parse({ day, pickedOn, loadedAt, entry }) {
    demand(isDay(day) && isDay(pickedOn), 'picked day');
    return { day, pickedOn, loadedAt, entry };
  },
};

function storeOf(host: Host): Store {
  const area = (): Storage => windowOf(host).sessionStorage;
  return new Store(host.storage, () => undefined, area);
}

const keyOf = (host: Host, link = ''): string => `${KEYS}${link}:${windowOf(host).location.pathname}`;

export function notePick(host: Host, link: string | undefined, picked: PickedDay): void {
  const [view, store] = [windowOf(host), storeOf(host)];
  const visit = { at: Date.now(), loadedAt: loadTimeOf(view), entry: historyEntryOf(view) };
  store.write(keyOf(host, link), withVersion(FORMAT, { ...picked, ...visit }));
  store.keepLatest(KEYS, KEPT_PICKS);
}

/** A new visit has none, and forgets that of an earlier one. */
export function pickToReturnTo(host: Host, link: string | undefined): PickedDay | undefined {
  const [view, store, key] = [windowOf(host), storeOf(host), keyOf(host, link)];
  const picked = store.read(key, FORMAT);
  if (picked?.loadedAt === loadTimeOf(view) ? picked.entry === historyEntryOf(view) : loadOf(view).isReturn)
    return picked;
  store.remove(key);
}
