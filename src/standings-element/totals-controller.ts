import type { ReactiveController } from 'lit';
import { whileConnected, windowOf, type HostElement } from '../core/page/connection.js';
import { WIN_SENT } from '../shared/leaderboard-client/win-sent.js';
import { fetchTotals, type Answer } from './totals.js';

const FRESH_MS = 30_000;

/** Keeps the totals at an address loaded, and fresh for as long as the reader can see them. */
export class TotalsController implements ReactiveController {
  /** This is empty until the address has answered. */
  answer: Answer = {};
  /** The reader has pressed Try again, and the server has yet to answer. */
  isRetrying = false;
  readonly #host: HostElement;
  readonly #address: () => string | undefined;
  #asked?: string;
  #request?: AbortController;
  #ageing?: ReturnType<typeof setTimeout>;
  #isStale = false;
  #isInView = false;

  constructor(host: HostElement, address: () => string | undefined) {
    this.#host = host;
    this.#address = address;
    host.addController(this);
    whileConnected(host, (signal) => {
      const page = host.ownerDocument;
      const refresh = (): void => this.#refresh();
      page.addEventListener(WIN_SENT, refresh, { signal });
      page.addEventListener('visibilitychange', () => page.hidden || refresh(), { signal });
      windowOf(host).addEventListener('online', refresh, { signal });
      const view = new (windowOf(host).IntersectionObserver)((changes) => {
        this.#isInView = changes[changes.length - 1].isIntersecting;
        this.#refreshIfStale();
      });
      view.observe(host);
      signal.addEventListener('abort', () => view.disconnect());
      refresh();
    });
  }

  retry(): void {
    if (this.isRetrying) return;
    this.isRetrying = true;
    this.#refresh();
  }

  hostUpdate(): void {
    const address = this.#address();
    if (address !== this.#asked) {
      this.#asked = address;
      this.answer = {};
      this.#refresh();
    }
    if (address && this.#host.isConnected && !this.#request) void this.#load(address);
  }

  hostDisconnected(): void {
    this.#request?.abort();
    clearTimeout(this.#ageing);
  }

  /** The rows stay until the new ones are there. */
  #refresh(): void {
    this.#request?.abort();
    this.#request = undefined;
    this.#isStale = false;
    clearTimeout(this.#ageing);
    this.#host.requestUpdate();
  }

  #refreshIfStale(): void {
    if (this.#isStale && this.#isInView && !this.#host.ownerDocument.hidden) this.#refresh();
  }

  async #load(address: string): Promise<void> {
    const { signal } = (this.#request = new AbortController());
    const { totals = this.answer.totals, problem, waitMs = 0 } = await fetchTotals(address, signal);
    if (signal.aborted) return;
    this.answer = { totals, problem };
    this.isRetrying = false;
    this.#host.requestUpdate();
    const age = (): void => {
      this.#isStale = true;
      this.#refreshIfStale();
    };
    this.#ageing = setTimeout(age, Math.max(FRESH_MS, waitMs));
  }
}
