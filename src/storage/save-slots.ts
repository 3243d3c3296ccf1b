import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isDailySeed, readSeed } from '../deals/seeds.js';
import type { Rules } from '../engine/variants.js';
import { Profile } from './profile.js';
import { SaveSlot } from './save-slot.js';
import type { StorageProblem } from './store.js';

/** The attributes that decide where a game is saved. */
export interface SlotAttributes extends Readonly<Rules> {
  readonly seed: string | number | null;
  readonly storage: string;
  readonly id: string;
}

/** A slot that an element has claimed, and the set-up that chose it. */
export interface Claim {
  profile: Profile;
  slot: SaveSlot;
  name: string;
  setUp: string;
}

export interface SaveSlotsOptions {
  report(problem: StorageProblem): void;
  /** The games that must not share a slot. Unless given, they are all those on this page. */
  neighbours?: Set<SaveSlots>;
}

const ON_THIS_PAGE = new Set<SaveSlots>();

/** Works out which save an element owns. Identical games on one page take numbered slots. */
export class SaveSlots implements ReactiveController {
  readonly #host: SlotAttributes;
  readonly #report: (problem: StorageProblem) => void;
  readonly #neighbours: Set<SaveSlots>;
  #namedProfile?: Profile;
  /** The latest claim, which is ahead of the one in use while a winnable deal is looked for. */
  #latest?: Claim;
  #inUse?: Claim;

  constructor(host: ReactiveControllerHost & SlotAttributes, { report, neighbours = ON_THIS_PAGE }: SaveSlotsOptions) {
    this.#host = host;
    this.#report = report;
    this.#neighbours = neighbours;
    host.addController(this);
  }

  hostConnected(): void {
    this.#neighbours.add(this);
  }

  hostDisconnected(): void {
    this.#neighbours.delete(this);
  }

  /** Unlike `isConnected`, this is false while WebKit's parser is still handing over attributes, with microtasks between. */
  get isOnPage(): boolean {
    return this.#neighbours.has(this);
  }

  /** Where the game on the table is saved. */
  get inUse(): Claim | undefined {
    return this.#inUse;
  }

  /** The profile of the game on the table or, before there is one, the profile that `storage` names. */
  get profile(): Profile {
    return this.#inUse?.profile ?? this.#profileOfAttribute();
  }

  /** Text that changes when the host asks for another game, and not at midnight. */
  get setUp(): string {
    const { storage, variant, suits, seed } = this.#host;
    return [variant, suits, isDailySeed(seed) ? 'daily' : readSeed(seed), storage].join();
  }

  /** Whether another element took this one's slot while it was out of the page. */
  get slotTaken(): boolean {
    return !!this.#latest && this.#isTaken(this.#latest.profile, this.#latest.name);
  }

  /** Claims the slot for the attributes as they are now. That is the last one, if it still fits and is still free. */
  claim(): Claim {
    const { setUp } = this;
    const { variant, suits, seed, id } = this.#host;
    const profile = this.#profileOfAttribute();
    const prefix = `${variant}:${suits}:${readSeed(seed) ?? 'random'}:`;
    const latest = this.#latest;
    if (latest?.setUp === setUp && latest.name.startsWith(prefix) && !this.slotTaken) return latest;
    let place = 0;
    while (this.#isTaken(profile, `${prefix}${place}:${id}`)) place++;
    const name = `${prefix}${place}:${id}`;
    this.#latest = { profile, name, setUp, slot: new SaveSlot(profile.store, name) };
    return this.#latest;
  }

  use(claim: Claim): void {
    this.#inUse = claim;
  }

  #profileOfAttribute(): Profile {
    const { storage } = this.#host;
    if (this.#namedProfile?.store.name !== storage) this.#namedProfile = new Profile(storage, this.#report);
    return this.#namedProfile;
  }

  #isTaken({ store }: Profile, name: string): boolean {
    return [...this.#neighbours].some((other) => {
      const claim = other.#latest;
      if (other === this || claim?.name !== name || claim.profile.store.name !== store.name) return false;
      // An element whose attributes have just changed is about to give its slot up.
      return claim.setUp === other.setUp;
    });
  }
}
