import { seedText } from '../engine/seed.js';
import { readSeed } from '../game/new-game.js';
import { Profile } from '../game/profile.js';
import { SaveSlot } from '../game/save-slot.js';
import type { StorageProblem } from '../game/store.js';
import { whileConnected } from '../view/connected.js';
import type { GameHost } from './host.js';

/** Where a game is kept, and the attributes that chose that place. */
export interface Seat {
  profile: Profile;
  slot: SaveSlot;
  name: string;
  setUp: string;
}

const onPage = new Set<Seating>();

/** Works out which save an element owns. Identical games on one page take numbered places. */
export class Seating {
  readonly #host: GameHost;
  readonly #report: (problem: StorageProblem) => void;
  #profile?: Profile;
  #claim?: Seat;

  constructor(host: GameHost, report: (problem: StorageProblem) => void) {
    this.#host = host;
    this.#report = report;
    whileConnected(host, () => {
      onPage.add(this);
      return () => onPage.delete(this);
    });
  }

  /** Unlike `isConnected`, false while WebKit's parser is still handing over attributes, with microtasks between. */
  get present(): boolean {
    return onPage.has(this);
  }

  /** That of the host's `storage` name. */
  get profile(): Profile {
    const { storage } = this.#host;
    if (this.#profile?.store.name !== storage) this.#profile = new Profile(storage, this.#report);
    return this.#profile;
  }

  /** Changes when the host asks for another game, and not at midnight. */
  get setUp(): string {
    const { storage, variant, suits, seed } = this.#host;
    return [variant, suits, seedText(seed ?? '') === 'daily' ? 'daily' : readSeed(seed), storage].join();
  }

  /** The seat for the attributes as they are now: the last one claimed, if that still fits and is still free. */
  claim(): Seat {
    const { profile, setUp } = this;
    const { variant, suits, seed, id } = this.#host;
    const game = `${variant}:${suits}:${readSeed(seed) ?? 'random'}:`;
    const isFree = (name: string): boolean => !this.#isTaken(profile, name);
    const last = this.#claim;
    if (last?.setUp === setUp && last.name.startsWith(game) && isFree(last.name)) return last;
    let place = 0;
    while (!isFree(`${game}${place}:${id}`)) place++;
    const name = `${game}${place}:${id}`;
    return (this.#claim = { profile, name, setUp, slot: new SaveSlot(profile.store, name) });
  }

  /** Whether another element took this one's seat while it was out of the page. */
  get ousted(): boolean {
    return !!this.#claim && this.#isTaken(this.#claim.profile, this.#claim.name);
  }

  #isTaken({ store }: Profile, name: string): boolean {
    return [...onPage].some((other) => {
      const seat = other.#claim;
      // An element whose attributes have just changed is about to give its seat up.
      return (
        other !== this && seat?.name === name && seat.profile.store.name === store.name && seat.setUp === other.setUp
      );
    });
  }
}
