import { parseAs, type Format } from '../format.js';
import { RESULT_PAGE, type ResultPage } from './result-page.js';
import type { Store } from '../store.js';

const KEY = 'stats';

/** A list of more characters than this is cut short once it is taken in, to give its room back. */
const LONG_LIST = 200_000;
const RESULTS_LEFT = 200;

/** The list stays at version 1, so that the script which wrote it can go on reading it. */
const LIST: Format<ResultPage> = { migrations: [], parse: (data) => parseAs(RESULT_PAGE, data) };

/** The one list in which version 1 keeps all results. Another page of the site may still be adding to it. */
export class Version1Results {
  readonly #store: Store;
  #seen?: string;

  constructor(store: Store) {
    this.#store = store;
  }

  get isLong(): boolean {
    return (this.#seen?.length ?? 0) > LONG_LIST;
  }

  /** The list, if it has changed since it was last read. */
  readIfChanged(): ResultPage | undefined {
    if (this.#store.text(KEY) === this.#seen) return undefined;
    const list = this.#store.read(KEY, LIST);
    this.#seen = this.#store.text(KEY);
    return list;
  }

  /** The new epoch stops an open tab of version 1 from putting the rest back. */
  shorten({ epoch, results, unknown }: ResultPage): void {
    this.write({ epoch: epoch + 1, results: results.slice(-RESULTS_LEFT), unknown });
  }

  reset(): void {
    const list = this.#store.read(KEY, LIST);
    if (list) this.write({ epoch: list.epoch + 1, results: [], unknown: [] });
  }

  write({ epoch, results, unknown }: ResultPage): void {
    this.#store.write(KEY, { v: 1, epoch, results: [...results, ...unknown] });
    this.#seen = this.#store.text(KEY);
  }
}
