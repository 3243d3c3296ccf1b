import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { DealAttributes } from '../deals/page-deals.js';
import { dateInSeed, isDailySeed } from '../deals/seeds.js';
import { dealNumber } from '../../engine/seed.js';
import { Profile } from './profile/profile.js';
import { SaveSlot } from './saves/save-slot.js';
import type { StorageProblem, Store } from './store.js';

/** The attributes that decide where a game is saved. */
export interface SlotAttributes extends DealAttributes {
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

export interface WidgetStorageOptions {
  report(problem: StorageProblem): void;
  /** The games that must not share a slot. Unless given, they are all those on this page. */
  neighbours?: Set<WidgetStorage>;
}

const ON_THIS_PAGE = new Set<WidgetStorage>();

function widgetName({ variant, suits, seed, difficulty }: DealAttributes): string {
  const number = seed === null ? 'random' : dealNumber(dateInSeed(seed) ?? seed);
  return [variant, suits, isDailySeed(seed) ? 'daily' : number, difficulty].join('.');
}

/** Works out where an element's data lives: its profile, and its save slot. Identical games take numbered slots. */
export class WidgetStorage implements ReactiveController {
  readonly #host: SlotAttributes;
  readonly #report: (problem: StorageProblem) => void;
  readonly #neighbours: Set<WidgetStorage>;
  /** Each stays once `storage` has changed, since it may hold writes that wait for room. */
  readonly #profiles = new Map<string, Profile>();
  /** The latest claim, which is ahead of the one in use while a winnable deal is looked for. */
  #latest?: Claim;
  #inUse?: Claim;

  constructor(
    host: ReactiveControllerHost & SlotAttributes,
    { report, neighbours = ON_THIS_PAGE }: WidgetStorageOptions,
  ) {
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

  /** The stores, of any `storage` name that it has had, whose writes wait for room. */
  get unsavedStores(): Store[] {
    return [...this.#profiles.values()].map(({ store }) => store).filter((store) => store.hasFailedWrites);
  }

  /** Text that changes when the host asks for another game, and not at midnight. */
  get setUp(): string {
    const { storage, seed, timezone } = this.#host;
    return [widgetName(this.#host), isDailySeed(seed) ? timezone : '', storage].join();
  }

  /** Whether another element took this one's slot while it was out of the page. */
  get slotTaken(): boolean {
    return !!this.#latest && this.#isTaken(this.#latest.profile, this.#latest.name);
  }

  /** Claims the slot for the attributes as they are now. That is the last one, if it still fits and is still free. */
  claim(): Claim {
    const { setUp } = this;
    const { id } = this.#host;
    const profile = this.#profileOfAttribute();
    if (this.#latest?.setUp === setUp && !this.slotTaken) return this.#latest;
    const nameAt = (place: number): string => `${widgetName(this.#host)}:${place}:${id}`;
    let place = 0;
    while (this.#isTaken(profile, nameAt(place))) place++;
    const name = nameAt(place);
    this.#latest = { profile, name, setUp, slot: new SaveSlot(profile, name, { place, id }) };
    return this.#latest;
  }

  use(claim: Claim): void {
    if (claim.profile !== this.#inUse?.profile) claim.profile.sync();
    this.#inUse = claim;
  }

  #profileOfAttribute(): Profile {
    const { storage } = this.#host;
    const profile = this.#profiles.get(storage) ?? new Profile(storage, this.#report);
    this.#profiles.set(storage, profile);
    return profile;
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
