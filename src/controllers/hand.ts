import { pickUpRefusal } from '../engine/rules.js';
import type { Column, Refusal } from '../engine/types.js';
import { legalTargets, tapTarget } from '../game/targets.js';
import type { Point } from '../view/geometry.js';
import type { Surface } from '../view/pointer.js';
import type { Scene, Spot } from '../view/scene.js';
import { sequenceName } from '../view/translator.js';
import type { App } from './app.js';

/** A card that is let go this much over its own column was put back, whatever its edge touches. */
const HOME_SHARE = 0.75;

/** Turns taps, drags and Enter into moves, and remembers what the player holds. */
export class Hand implements Surface {
  revision = 0;
  /** The card that was picked up by a tap or by Enter. */
  chosen?: Spot;
  spreadAt?: Spot;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  get board(): HTMLElement {
    return this.#app.board.element;
  }

  get scene(): Scene | undefined {
    return this.#app.board.scene;
  }

  tableChanged(): void {
    this.revision++;
    this.chosen = this.spreadAt = undefined;
  }

  targets(spot: Spot): number[] {
    const { game } = this.#app;
    return game ? legalTargets(game.position, spot.column, this.#count(spot)) : [];
  }

  spotOf(event: Event): Spot | undefined {
    const { board } = this.#app;
    // A card in flight is not where the game has it, and must not catch a press meant for another.
    if (board.motion.busy && event.type !== 'click') return;
    const path = event.composedPath();
    const column = board.columns.findIndex((element) => path.includes(element));
    if (column >= 0)
      return { column, index: board.cardsFrom({ column, index: 0 }).findIndex((card) => path.includes(card)) };
  }

  spread(spot: Spot | undefined): void {
    if (spot?.column === this.spreadAt?.column && spot?.index === this.spreadAt?.index) return;
    this.spreadAt = spot;
    this.#app.host.requestUpdate();
  }

  lift(spot: Spot): HTMLElement[] {
    const { board } = this.#app;
    if (!this.#canPickUp(spot)) return [];
    this.putBack();
    board.motion.stop();
    // Set by hand, because nothing is rendered during a drag.
    for (const target of this.targets(spot)) board.columns[target].toggleAttribute('data-target', true);
    return board.cardsFrom(spot);
  }

  drop(spot: Spot, shift: Point, at?: Point): void {
    const { board, host } = this.#app;
    const { scene } = this;
    if (!scene) return;
    for (const column of board.columns) column.removeAttribute('data-target');
    const held = scene.position.columns[spot.column]?.cards.slice(spot.index) ?? [];
    // In WebKit a spring back that begins outside the page leaves the cards astray.
    if (host.isConnected) board.motion.release(held, shift);
    host.requestUpdate();
    const under = at ? scene.overlaps(at) : [];
    if (!under.length || (under[0].column === spot.column && under[0].share > HOME_SHARE)) return;
    const legal = this.targets(spot);
    const { column } = under.find((overlap) => legal.includes(overlap.column)) ?? under[0];
    if (column !== spot.column) this.#move(spot, column);
  }

  tap(spot: Spot | undefined): void {
    const { game, settings } = this.#app;
    if (!spot || !game) return void this.putBack();
    if (this.chosen || settings.tap === 'choose') return this.choose(spot, true);
    if (!this.#canPickUp(spot)) return;
    const to = tapTarget(game.position, spot.column, this.#count(spot));
    if (to === undefined) this.#reject(spot, 'noTarget');
    else this.#move(spot, to);
  }

  /** Picks a card up, or puts down what was picked up. A tap on another card of the same column takes that instead. */
  choose(spot: Spot, byTap = false): void {
    const { chosen } = this;
    const { notices, t } = this.#app;
    if (chosen && chosen.column !== spot.column) {
      this.putBack();
      return this.#move(chosen, spot.column);
    }
    if (chosen && (!byTap || chosen.index === spot.index || spot.index < 0)) return void this.putBack(true);
    if (!byTap && spot.index < 0) return notices.say(['empty']);
    if (!this.#canPickUp(spot)) return;
    this.chosen = spot;
    notices.say(['pickedUp', { cards: sequenceName(t, this.#column(spot).cards.slice(spot.index)) }]);
  }

  /** Says whether anything was held. */
  putBack(spoken = false): boolean {
    if (!this.chosen) return false;
    this.chosen = undefined;
    if (spoken) this.#app.notices.say(['putBack']);
    this.#app.host.requestUpdate();
    return true;
  }

  #column({ column }: Spot): Column {
    return this.#app.game?.position.columns[column] ?? { cards: [], down: 0 };
  }

  #count(spot: Spot): number {
    return this.#column(spot).cards.length - spot.index;
  }

  /** If it can't be, the player is told why. */
  #canPickUp(spot: Spot): boolean {
    if (!this.#column(spot).cards[spot.index]) return false;
    const refusal = pickUpRefusal(this.#column(spot), this.#count(spot));
    if (refusal) this.#reject(spot, refusal);
    else this.#app.playback.stop();
    return !refusal;
  }

  #reject(spot: Spot, reason: Refusal | 'noTarget'): void {
    const { notices, board } = this.#app;
    notices.show({ say: [reason] });
    board.afterDrawing(() => board.motion.shake(spot));
  }

  #move(spot: Spot, to: number): void {
    this.#app.session.play({ from: spot.column, to, count: this.#count(spot) });
  }
}
