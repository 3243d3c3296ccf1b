import type { Session } from '../../game/session.js';
import type { ApiOf } from '../../loading/feature-apis.js';
import type { Features } from '../../loading/features.js';
import { windowOf } from '../../page/connection.js';
import type { WidgetStorage } from '../../storage/widget-storage.js';
import type { Message, MessageController, Offer } from './message-controller.js';

/** Nothing tells how far an import has got, so the bar fills in about the time that a slow network takes. */
const PROGRESS_MS = 3000;

export interface DownloadsOptions {
  messages: MessageController;
  storage: WidgetStorage;
  session: Session;
  features: Pick<Features, 'get' | 'load'>;
}

/** Tells the player of a file that they are waiting for, and of any that has failed. */
export class Downloads {
  readonly #host: Node;
  readonly #options: DownloadsOptions;
  readonly #askedFor = new Set<string>();
  #request?: Promise<void>;
  #failure?: Message;
  #isRetrying = false;

  constructor(host: Node, options: DownloadsOptions) {
    this.#host = host;
    this.#options = options;
    // The player has turned to something else, so what they asked for must not spring up later.
    options.session.onTableChange(() => (this.#request = undefined), 'first');
  }

  /** While `whenThere` waits for a file, a promise that resolves when the wait is over. */
  get request(): Promise<void> | undefined {
    return this.#request;
  }

  /** Does something for the player: at once if the feature is there, or else when it comes, if it is still wanted. */
  whenThere<Name extends string>(name: Name, act: (api: ApiOf<Name>) => unknown): void {
    const { features } = this.#options;
    const api = features.get(name);
    this.#request = undefined;
    if (api) return void act(api);
    const retry = (): void => this.whenThere(name, act);
    const request: Promise<void> = this.show(features.load(name), retry).then(
      () => (this.#request === request ? retry() : undefined),
      // The player has been told.
      () => undefined,
    );
    this.#request = request;
  }

  /** Fetches a file once, for a player who has asked for nothing, so only a failure is worth a line. */
  unasked(name: string, load: () => Promise<unknown>): void {
    if (this.#askedFor.has(name)) return;
    this.#askedFor.add(name);
    const retry = (): void => void this.show(load(), retry).catch(() => undefined);
    load().catch(() => this.#reportFailure(retry, false));
  }

  /** Shows that a file is on its way, and offers `retry` if it fails. */
  async show<Value>(download: Promise<Value>, retry: () => void): Promise<Value> {
    const { messages } = this.#options;
    const wasRetry = this.#isRetrying;
    messages.withdraw(this.#failure);
    const progress = messages.show({ text: ['loading'], progressMs: PROGRESS_MS });
    try {
      return await download;
    } catch (error) {
      this.#reportFailure(retry, wasRetry);
      throw error;
    } finally {
      messages.withdraw(progress);
    }
  }

  /** A new release may have replaced the file. A reload mends that, and is offered only if it would lose nothing. */
  #reportFailure(retry: () => void, wasRetry: boolean): void {
    const { messages, storage } = this.#options;
    const { store } = storage.profile;
    const tryAgain: Offer = {
      label: ['retry'],
      take: () => {
        this.#isRetrying = true;
        retry();
        this.#isRetrying = false;
      },
    };
    const reload: Offer = { label: ['reloadPage'], take: () => windowOf(this.#host).location.reload() };
    this.#failure = messages.show(
      wasRetry && store.outlastsPage && !store.hasFailedWrites
        ? { text: ['stillNotLoaded'], offers: [tryAgain, reload] }
        : { text: ['notLoaded'], offers: [tryAgain] },
    );
  }
}
