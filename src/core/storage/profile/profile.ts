import { moveFirstRelease } from '../first-release.js';
import { ResultStore } from '../results/result-store.js';
import { DEFAULT_SETTINGS, readSettings, writeSettings, type Settings } from './settings.js';
import { Store, type StorageProblem } from '../store.js';

/** The settings that the host can also give as attributes. */
export type HostSettings = Pick<Settings, 'theme' | 'sound' | 'winnable'>;

/** The results and settings that belong to one `storage` name. */
export class Profile {
  readonly store: Store;
  readonly results: ResultStore;
  #picks: Partial<Settings> = {};
  readonly #ignored = new Set<string>();

  constructor(name: string, report: (problem: StorageProblem) => void) {
    this.store = new Store(name, report);
    this.results = new ResultStore(this.store);
    this.sync();
    this.syncPicks();
  }

  /** Takes in what other pages have stored. */
  sync(): void {
    moveFirstRelease(this.store, this.results.sync());
  }

  /** Takes in what the player has picked in other tabs. */
  syncPicks(): void {
    this.#picks = { ...this.#picks, ...readSettings(this.store) };
    for (const name of this.#ignored) this.ignorePick(name);
  }

  /** The player's picks stand over the host's attributes, and those over the defaults. */
  settingsOver({ theme, sound, winnable }: HostSettings): Settings {
    return { ...DEFAULT_SETTINGS, theme, sound, winnable, ...this.#picks };
  }

  pick(change: Partial<Settings>): void {
    this.#picks = { ...this.#picks, ...change };
    for (const name of Object.keys(change)) this.#ignored.delete(name);
    writeSettings(this.store, change);
  }

  /** Ignores the player's pick of this name, if there is one, until the page is next loaded. */
  ignorePick(name: string): void {
    this.#ignored.add(name);
    Reflect.deleteProperty(this.#picks, name);
  }
}
