import { demand } from '../../engine/checks.js';
import { withVersion, type Format } from '../../core/storage/format.js';
import { randomId } from '../../core/storage/random-id.js';
import { keyPart, type Store } from '../../core/storage/store.js';

const MOST_KEPT = 20;

/** Texts by name, the oldest first. */
type Pairs = [name: string, text: string][];

interface Answers {
  /** The public id of each account, by its `sub`, and of the guest under the empty name. */
  players: Pairs;
  /** Why a win was refused, by its record's id. */
  refusals: Pairs;
}

const isPairs = (value: unknown): value is Pairs =>
  Array.isArray(value) && value.every((pair) => Array.isArray(pair) && typeof pair[1] === 'string');

const GUEST: Format<string> = {
  migrations: [],
  parse({ key }) {
    demand(typeof key === 'string' && /^[\w-]{22,64}$/.test(key), 'key');
    return key;
  },
};

const ANSWERS: Format<Answers> = {
  migrations: [],
  parse({ players, refusals }) {
    demand(isPairs(players) && isPairs(refusals), 'answers');
    return { players, refusals };
  },
};

/** What this browser keeps for one server, whatever the board: the guest's key, and what the server has answered. */
export class ServerNotes {
  readonly #store: Store;
  readonly #server: string;

  constructor(store: Store, address: string) {
    this.#store = store;
    this.#server = keyPart(address.replace(/\/*([?#].*)?$/, ''));
  }

  /** There is none until a guest has sent a win. */
  get key(): string | undefined {
    return this.#store.read(`guest:${this.#server}`, GUEST);
  }

  /** A key that ended with the page would make a new player of each visit, so `storage="none"` has none. */
  keyToSend(): string | undefined {
    if (this.#store.outlastsPage && !this.key) {
      this.#store.write(`guest:${this.#server}`, withVersion(GUEST, { key: randomId() + randomId() }));
    }
    return this.key;
  }

  playerOf(sub = ''): string | undefined {
    return new Map(this.#answers.players).get(sub);
  }

  refusalOf(recordId: string): string | undefined {
    return new Map(this.#answers.refusals).get(recordId);
  }

  note(list: keyof Answers, name: string, text: string): void {
    const answers = this.#answers;
    const pairs = [...answers[list].filter(([other]) => other !== name), [name, text]].slice(-MOST_KEPT);
    this.#store.write(`answers:${this.#server}`, withVersion(ANSWERS, { ...answers, [list]: pairs }));
  }

  get #answers(): Answers {
    return this.#store.read(`answers:${this.#server}`, ANSWERS) ?? { players: [], refusals: [] };
  }
}
