import type { ReactiveController } from 'lit';
import { minutesToNextDay } from '../core/deals/days.js';
import { whileConnected, windowOf, type HostElement } from '../core/page/connection.js';
import { WIN_SENT } from '../shared/leaderboard-client/win-sent.js';
import { fetchTotals, type Answer } from './totals.js';

type Host = HostElement & { readonly timezone: string | null };

/** Keeps the totals at an address loaded, and loads them again whenever they are likely to have changed. */
export class TotalsController implements ReactiveController {
  /** This is empty until the address has answered. */
  answer: Answer = {};
  readonly #host: Host;
  readonly #address: () => string | undefined;
  #asked?: string;
  #request?: AbortController;
  #midnight?: ReturnType<typeof setTimeout>;

  constructor(host: Host, address: () => string | undefined) {
    this.#host = host;
    this.#address = address;
    host.addController(this);
    whileConnected(host, (signal) => {
      const page = host.ownerDocument;
      const refresh = (): void => this.refresh();
      page.addEventListener(WIN_SENT, refresh, { signal });
      page.addEventListener('visibilitychange', () => page.hidden || refresh(), { signal });
      windowOf(host).addEventListener('online', refresh, { signal });
      refresh();
    });
  }

  /** The rows stay until the new ones are there. */
  refresh(): void {
    this.#request?.abort();
    this.#request = undefined;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const address = this.#address();
    if (address !== this.#asked) {
      this.#asked = address;
      this.answer = {};
      this.refresh();
    }
    if (!address || !this.#host.isConnected) return;
    if (!this.#request) void this.#load(address);
    clearTimeout(this.#midnight);
    this.#midnight = setTimeout(() => this.#host.requestUpdate(), minutesToNextDay(this.#host.timezone) * 60_000);
  }

  hostDisconnected(): void {
    this.#request?.abort();
    clearTimeout(this.#midnight);
  }

  async #load(address: string): Promise<void> {
    const { signal } = (this.#request = new AbortController());
    const { totals = this.answer.totals, problem } = await fetchTotals(address, signal);
    if (signal.aborted) return;
    this.answer = { totals, problem };
    this.#host.requestUpdate();
  }
}
