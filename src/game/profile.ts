import { Ledger } from './ledger.js';
import { Outbox } from './outbox.js';
import { readSettings, writeSettings, type Settings } from './settings.js';
import { Store, type StorageProblem } from './store.js';

/** Everything that belongs to one `storage` name. */
export class Profile {
  readonly store: Store;
  readonly ledger: Ledger;
  readonly outbox: Outbox;
  /** The settings that the player has picked. */
  picks: Partial<Settings>;

  constructor(name: string, report: (problem: StorageProblem) => void) {
    this.store = new Store(name, report);
    this.ledger = new Ledger(this.store).sync();
    this.outbox = new Outbox(this.store);
    this.picks = readSettings(this.store);
  }

  pick(change: Partial<Settings>): void {
    this.picks = { ...this.picks, ...change };
    writeSettings(this.store, change);
  }
}
