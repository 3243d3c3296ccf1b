import type { GameRecord } from '../../../engine/types.js';
import { whileConnected, windowOf, type HostElement } from '../../page/connection.js';
import type { HostSettings } from './profile.js';
import { ImportError, makeExport, parseExport, type ExportedStats } from '../results/results-file.js';
import type { Result } from '../results/results.js';
import type { WidgetStorage } from '../widget-storage.js';
import { SavedGames } from '../saves/saved-games.js';
import type { Settings } from './settings.js';

/** The player's settings and results, for what shows them. The host renders again whenever they change. */
export class ProfileController {
  readonly #host: HostElement & HostSettings;
  readonly #storage: WidgetStorage;

  constructor(host: HostElement & HostSettings, { storage }: { storage: WidgetStorage }) {
    this.#host = host;
    this.#storage = storage;
    const followOtherTab = ({ key }: StorageEvent): void => {
      if (!key?.endsWith(':settings')) return void this.syncResults();
      storage.profile.syncPicks();
      host.requestUpdate();
    };
    whileConnected(host, (signal) => windowOf(host).addEventListener('storage', followOtherTab, { signal }));
  }

  get settings(): Settings {
    return this.#storage.profile.settingsOver(this.#host);
  }

  get results(): readonly Result[] {
    return this.#storage.profile.results.all;
  }

  /** The last 20 games that were won or given up, the latest first. It reads them from storage each time. */
  get finishedGames(): GameRecord[] {
    return new SavedGames(this.#storage.profile.store).finished;
  }

  /** With `storage="none"` nothing is there after the page is closed. */
  get outlastsPage(): boolean {
    return this.#storage.profile.store.outlastsPage;
  }

  pick(change: Partial<Settings>): void {
    this.#storage.profile.pick(change);
    this.#host.requestUpdate();
  }

  /** Takes in what other tabs have stored, and returns all results. */
  syncResults(): readonly Result[] {
    const before = this.results;
    this.#storage.profile.sync();
    const after = this.results;
    if (after !== before) this.#host.requestUpdate();
    return after;
  }

  exportResults(): ExportedStats {
    return makeExport({ results: this.syncResults(), unknown: this.#storage.profile.results.unknown });
  }

  /** Returns how many games were new or changed. Throws an ImportError, and changes nothing, unless all are stored. */
  importResults(data: unknown): number {
    const added = this.#storage.profile.results.add(parseExport(data));
    if (added === undefined) throw new ImportError('noRoom');
    this.#host.requestUpdate();
    return added;
  }

  resetResults(): void {
    const { results, store } = this.#storage.profile;
    this.#storage.profile.sync();
    new SavedGames(store).dropOldGames(0);
    results.reset();
    this.#host.requestUpdate();
  }
}
