import { linkTextOf } from '../deals/links.js';
import { watchAddress } from '../page/address-watcher.js';
import { whileConnected, windowOf, type HostElement } from '../page/connection.js';
import { historyEntryOf, loadOf, loadTimeOf } from '../page/visit.js';
import { readLeftTable, removeLeftTable, writeLeftTable, type LeftTable } from '../storage/saves/left-table.js';
import { progressOf, replaySave, type Save } from '../storage/saves/save-format.js';
import { Store } from '../storage/store.js';
import type { Claim, WidgetStorage } from '../storage/widget-storage.js';
import { Game } from './game.js';
import type { Session } from './session.js';

export interface TabMemoryOptions {
  session: Session;
  storage: WidgetStorage;
  /** The page has gone to an address that may have another table, and the element has stayed. */
  onVisit(): void;
}

/** The table that a reload or Back returns to. */
export interface Returned {
  game: Game;
  paused: boolean;
  /** The site's storage had no room for its last moves. */
  wasUnsaved: boolean;
}

/** An address, and where it stands in the tab's history. */
interface Place {
  address: string;
  entry?: string;
  historyLength: number;
}

/** A `#` that only scrolls the page makes no other address of it. A route or a deal link does. */
const withoutAnchor = (address: string): string => address.replace(/#(?!!?\/|.*spider-deal=).*/, '');

/** Nothing but a win is further than a game that is over. */
const isFurther = (save: Save, other: Save): boolean =>
  other.status === 'abandoned' ? save.status === 'won' : progressOf(save) > progressOf(other);

/** Remembers the table that this tab has at each address, for a reload or Back. */
export class TabMemory {
  readonly #host: HostElement;
  readonly #options: TabMemoryOptions;
  /** Where the table belongs. A router changes the page's address before it takes the element away. */
  #place?: Place;

  constructor(host: HostElement, options: TabMemoryOptions) {
    this.#host = host;
    this.#options = options;
    const { session } = options;
    session.onRest(() => this.remember());
    session.onTableChange(({ kind }) => kind === 'start' && this.remember(), 'first');
    watchAddress(host, (mayBeBack) => {
      if (mayBeBack || this.#here.address !== this.#place?.address) this.#followAddress({ mayBeBack });
    });
    whileConnected(host, (signal) =>
      windowOf(host).addEventListener('pagehide', () => this.#followAddress(), { signal }),
    );
  }

  /** From now on the table belongs to the page's present address. */
  arrive(): void {
    this.#place = this.#here;
  }

  /** The table that a reload or Back returns to. A page that switches its attributes back asks for their game anew. */
  returned(claim: Claim, { isSwitch }: { isSwitch: boolean }): Returned | undefined {
    const left = this.#leftHere(claim);
    if (!left || (isSwitch && left.loadedAt === loadTimeOf(windowOf(this.#host)))) return undefined;
    const { games } = claim.slot;
    const { unsaved, paused } = left;
    const stored = games.get(left.id);
    const isAhead = !!unsaved && !games.isOver(unsaved) && (!stored || isFurther(unsaved, stored));
    if (!isAhead && stored?.status === 'abandoned') return undefined;
    const game = Game.fromSave(isAhead ? replaySave(unsaved) : stored && games.open(stored));
    return game && { game, paused, wasUnsaved: isAhead && game.begun };
  }

  remember(): void {
    const { session, storage } = this.#options;
    const { game, pausedByPlayer: paused } = session;
    const claim = storage.inUse;
    if (!game || !claim) return;
    const { address, entry } = (this.#place ??= this.#here);
    const save = game.toSave();
    const { store } = claim.profile;
    // A win that a Reset has erased must not come back as one that found no room.
    const wasErased = game.won && !store.hasFailedWrites;
    const isStored = game.isAsLoaded || wasErased || store.isStored(claim.slot.games.keyOf(save));
    writeLeftTable(this.#storeOf(claim), `${claim.name}:${address}`, {
      id: game.id,
      paused,
      unsaved: isStored ? undefined : save,
      loadedAt: loadTimeOf(windowOf(this.#host)),
      entry,
    });
  }

  get #here(): Place {
    const view = windowOf(this.#host);
    return {
      address: withoutAnchor(view.location.href),
      entry: historyEntryOf(view),
      historyLength: view.history.length,
    };
  }

  /** How a document was loaded tells only of its first table. After that, a return is to the same history entry. */
  #leftHere(claim: Claim): LeftTable | undefined {
    const view = windowOf(this.#host);
    const { address, entry } = this.#here;
    const left = readLeftTable(this.#storeOf(claim), `${claim.name}:${address}`);
    const load = loadOf(view);
    const isFirst = left?.loadedAt !== loadTimeOf(view) && withoutAnchor(load.address ?? '') === address;
    return (isFirst ? load.isReturn : left?.entry === entry) ? left : undefined;
  }

  /** The table goes along to an address that asks for no other, as when a page tidies its own. */
  #followAddress({ mayBeBack } = { mayBeBack: false }): void {
    const { storage, onVisit } = this.#options;
    const [from, to] = [this.#place, this.#here];
    if (!from || !storage.inUse) return;
    if (from.address !== to.address) {
      const link = linkTextOf(to.address);
      const wasReplaced = to.entry ? to.entry === from.entry : !mayBeBack && to.historyLength === from.historyLength;
      const wasTidied = link === undefined && wasReplaced;
      // A link that is followed again opens its deal again, though only an entry's key could tell that from Back.
      if (link !== undefined && !to.entry && !mayBeBack) this.#forget(storage.inUse, to);
      if (!wasTidied && (link !== linkTextOf(from.address) || this.#leftHere(storage.inUse))) return onVisit();
      // Back can't reach an address that was replaced. The length of the history is too weak a sign of that.
      if (wasReplaced && to.entry) this.#forget(storage.inUse, from);
    }
    this.#place = to;
    this.remember();
  }

  #forget(claim: Claim, { address }: Place): void {
    removeLeftTable(this.#storeOf(claim), `${claim.name}:${address}`);
  }

  /** Losing this loses no saved game, so the player is not told of trouble with it. */
  #storeOf({ profile }: Claim): Store {
    const area = (): Storage => windowOf(this.#host).sessionStorage;
    return new Store(profile.store.name, () => undefined, area);
  }
}
