import { whileConnected, windowOf, type HostElement } from '../page/connection.js';
import type { HostSettings } from './profile.js';
import type { Result } from './results.js';
import type { SaveSlots } from './save-slots.js';
import type { Settings } from './settings.js';

/** The player's settings and results, for what shows them. The host renders again whenever they change. */
export class ProfileController {
  readonly #host: HostElement & HostSettings;
  readonly #slots: SaveSlots;

  constructor(host: HostElement & HostSettings, { slots }: { slots: SaveSlots }) {
    this.#host = host;
    this.#slots = slots;
    // Another tab has written, perhaps over a win of this one's.
    whileConnected(host, (signal) => windowOf(host).addEventListener('storage', () => this.syncResults(), { signal }));
  }

  get settings(): Settings {
    return this.#slots.profile.settingsOver(this.#host);
  }

  get results(): readonly Result[] {
    return this.#slots.profile.results.all;
  }

  pick(change: Partial<Settings>): void {
    this.#slots.profile.pick(change);
    this.#host.requestUpdate();
  }

  /** Takes in what other tabs have stored, and returns all results. */
  syncResults(): readonly Result[] {
    const before = this.results;
    const after = this.#slots.profile.results.sync().all;
    if (after !== before) this.#host.requestUpdate();
    return after;
  }

  /** Returns how many of them were new. */
  addResults(results: readonly Result[]): number {
    this.#host.requestUpdate();
    return this.#slots.profile.results.add(results);
  }

  resetResults(): void {
    this.#slots.profile.results.reset();
    this.#host.requestUpdate();
  }
}
