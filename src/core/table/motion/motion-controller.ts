import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Card, Step } from '../../../engine/types.js';
import { Animator, type Flight } from './animator.js';
import { openingFlights, shakeFlights, type changeFlights, type FlightElements } from './flights.js';
import type { Geometry, Point } from '../layout/geometry.js';
import type { Place, Scene } from '../layout/scene.js';

export interface MotionOptions extends FlightElements {
  ghostLayer(): HTMLElement | undefined;
  /** The length of one move in milliseconds. At 0 nothing is animated. */
  beatMs(): number;
  flights: typeof changeFlights;
}

/** A resize is not animated, while cards that only make room for a message are. */
const isSameTable = (a: Geometry, b: Geometry): boolean =>
  a.width === b.width && a.height === b.height && a.left === b.left && a.pitch === b.pitch;

/**
 * Animates the difference between one scene and the next. The places come from geometry, so nothing is measured.
 * The DOM is already in its final state, so cutting an animation short loses nothing.
 */
export class MotionController implements ReactiveController {
  readonly #options: MotionOptions;
  readonly #animator: Animator;
  #scene?: Scene;
  #places = new Map<number, Place>();
  #steps: readonly Step[] = [];
  #arrival?: 'deal' | 'appear' = 'appear';
  #hasLooseCards = false;

  constructor(host: ReactiveControllerHost, options: MotionOptions) {
    this.#options = options;
    this.#animator = new Animator(options.ghostLayer);
    host.addController(this);
  }

  get busy(): boolean {
    return this.#animator.busy;
  }

  hostDisconnected(): void {
    this.stop();
  }

  /** The next scene belongs to another game, whose cards are dealt out or are simply there. */
  expectGame(arrival: 'deal' | 'appear'): void {
    this.#arrival = arrival;
  }

  expectSteps(steps: readonly Step[]): void {
    this.#steps = steps;
  }

  /** Dragged cards set off from where they were let go. */
  release(cards: readonly Card[], shift: Point): void {
    for (const { id } of cards) {
      const place = this.#places.get(id);
      if (place) this.#places.set(id, { ...place, x: place.x + shift.x, y: place.y + shift.y });
    }
    this.#hasLooseCards = true;
  }

  /** Call this once the scene is in the DOM. */
  show(scene: Scene): void {
    const last = this.#scene;
    if (last?.isSameAs(scene) && !this.#hasLooseCards) return;
    const before = this.#places;
    const after = scene.places();
    this.stop();
    if (this.#arrival === 'deal') {
      this.#play(() => openingFlights(this.#options.views, scene, after));
    } else if (!this.#arrival && last && isSameTable(last.geometry, scene.geometry)) {
      this.#play(() => this.#options.flights(this.#options, { last, scene, before, after, steps: this.#steps }));
    }
    this.#scene = scene;
    this.#places = after;
    this.#arrival = undefined;
    this.#hasLooseCards = false;
    this.#steps = [];
  }

  shake(cards: readonly Card[]): void {
    this.#play(() => shakeFlights(this.#options.views, cards));
  }

  preview(makeFlights: () => Flight[]): void {
    this.stop();
    this.#play(makeFlights);
  }

  stop(): void {
    this.#animator.stop();
  }

  /** Flights may build ghosts, so they are made only if they will be played. */
  #play(makeFlights: () => Flight[]): void {
    const beatMs = this.#options.beatMs();
    if (beatMs) this.#animator.play(makeFlights(), beatMs);
  }
}
