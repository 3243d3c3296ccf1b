import type { ReactiveControllerHost } from 'lit';
import type { Card, Move } from '../../../engine/types.js';
import type { Destinations, PickUpRefusal } from './destinations.js';
import type { Point } from '../layout/geometry.js';
import type { Scene, Spot } from '../layout/scene.js';

/** A card that is let go this much over its own column was put back, whatever its edge touches. */
const HOME_SHARE = 0.75;

export interface MoveInputOptions {
  scene(): Scene | undefined;
  destinations(from: number, count: number): Destinations | undefined;
  /** Whether a tap only chooses a card, which a second tap then puts down. */
  tapChooses(): boolean;
  onMove(move: Move): void;
  /** The player has taken hold of cards, in any way. */
  onPickUp(): void;
  onRefusal(reason: PickUpRefusal | 'noTarget', cards: readonly Card[]): void;
  /** Something happened that only a screen reader needs to be told. */
  onRemark(remark: 'pickedUp' | 'putBack' | 'empty', cards?: readonly Card[]): void;
}

/** Turns taps, drops and Enter into moves, and remembers what the player holds. It is told where cards may go. */
export class MoveInput {
  readonly #host: ReactiveControllerHost;
  readonly #options: MoveInputOptions;
  #held?: { spot: Spot; by: 'choice' | 'drag'; targets: number[] };

  constructor(host: ReactiveControllerHost, options: MoveInputOptions) {
    this.#host = host;
    this.#options = options;
  }

  /** The card that was picked up by a tap or by Enter. */
  get chosen(): Spot | undefined {
    return this.#held?.by === 'choice' ? this.#held.spot : undefined;
  }

  /** The columns that will take what the player holds. */
  get targets(): number[] {
    return this.#held?.targets ?? [];
  }

  /** Says whether the cards may be dragged. */
  startDrag(spot: Spot): boolean {
    return this.#hold(spot, 'drag');
  }

  /** Ends a drag with the first card's corner at this point, or with no point if it was called off. */
  drop(spot: Spot, corner?: Point): void {
    const under = (corner && this.#options.scene()?.overlaps(corner)) ?? [];
    const isHome = under[0]?.column === spot.column && under[0].share > HOME_SHARE;
    const target = under.find(({ column }) => this.targets.includes(column)) ?? under.at(0);
    if (target && !isHome && target.column !== spot.column) this.#move(spot, target.column);
    this.letGo();
  }

  /** With no spot, the tap was on the bare table. */
  tap(spot: Spot | undefined): void {
    if (!spot) return this.letGo();
    const { chosen } = this;
    const isChangeOfMind = chosen?.column === spot.column && spot.index >= 0 && spot.index !== chosen.index;
    if (isChangeOfMind) this.#choose(spot);
    else if (chosen) this.#putDown(chosen, spot.column);
    else if (this.#options.tapChooses()) this.#choose(spot);
    else this.#moveToBest(spot);
  }

  /** Picks the card up, or puts down what was picked up, as Enter does. */
  toggle(spot: Spot): void {
    if (this.chosen) this.#putDown(this.chosen, spot.column);
    else if (spot.index < 0) this.#options.onRemark('empty');
    else this.#choose(spot);
  }

  /** Puts chosen cards back, and says whether there were any. */
  putBack(): boolean {
    if (!this.chosen) return false;
    this.letGo();
    this.#options.onRemark('putBack');
    return true;
  }

  /** Lets go of whatever is held, without a word. */
  letGo(): void {
    if (!this.#held) return;
    this.#held = undefined;
    this.#host.requestUpdate();
  }

  #cardsFrom(spot: Spot): readonly Card[] {
    return this.#options.scene()?.cardsFrom(spot) ?? [];
  }

  /** Gives the cards' destinations. If they can't be picked up it gives nothing, and the player is told why. */
  #pickUp(spot: Spot): Destinations | undefined {
    const cards = this.#cardsFrom(spot);
    const destinations = cards.length ? this.#options.destinations(spot.column, cards.length) : undefined;
    if (!destinations) return undefined;
    if (destinations.refusal) {
      this.#options.onRefusal(destinations.refusal, cards);
      return undefined;
    }
    this.#options.onPickUp();
    return destinations;
  }

  #hold(spot: Spot, by: 'choice' | 'drag'): boolean {
    const destinations = this.#pickUp(spot);
    if (!destinations) return false;
    this.#held = { spot, by, targets: destinations.columns };
    this.#host.requestUpdate();
    return true;
  }

  #choose(spot: Spot): void {
    if (this.#hold(spot, 'choice')) this.#options.onRemark('pickedUp', this.#cardsFrom(spot));
  }

  #putDown(chosen: Spot, to: number): void {
    if (to === chosen.column) {
      this.putBack();
    } else {
      this.#move(chosen, to);
      this.letGo();
    }
  }

  #moveToBest(spot: Spot): void {
    const destinations = this.#pickUp(spot);
    if (!destinations) return;
    if (destinations.best === undefined) this.#options.onRefusal('noTarget', this.#cardsFrom(spot));
    else this.#move(spot, destinations.best);
  }

  #move(spot: Spot, to: number): void {
    this.#options.onMove({ from: spot.column, to, count: this.#cardsFrom(spot).length });
  }
}
