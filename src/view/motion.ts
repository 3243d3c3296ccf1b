import type { Card, Step } from '../engine/types.js';
import { CardView } from './card.js';
import { fanPoint, type Point, type Table } from './geometry.js';
import { moveTo, toss } from './ghosts.js';
import type { Place, Scene, Spot } from './scene.js';

/** The elements that motion moves. */
export interface Stage {
  readonly ghostLayer: HTMLElement;
  readonly deck: (id: number) => CardView;
  /** The elements of a card and of those on it. */
  cardsFrom(spot: Spot): HTMLElement[];
  runPile(index: number): Element | undefined;
}

const EASE = 'cubic-bezier(.25,.8,.3,1)';
const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

/**
 * Animates each card from its place in the last scene to its place in this one. The places come from geometry,
 * so nothing is measured, and the DOM is already right: cutting an animation short loses nothing.
 */
export class Motion {
  /** The length of one move in milliseconds. At 0 nothing is animated. */
  beat = 0;
  readonly #stage: Stage;
  readonly #running = new Map<Animation, () => void>();
  #scene?: Scene;
  #places = new Map<number, Place>();
  #steps: readonly Step[] = [];
  #arrival?: 'deal' | 'appear' = 'appear';
  #released = false;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get busy(): boolean {
    return this.#running.size > 0;
  }

  /** The next scene is another game's. */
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
      if (place) Object.assign(place, { x: place.x + shift.x, y: place.y + shift.y });
    }
    this.#released = true;
  }

  stop(): void {
    for (const [animation, tidy] of this.#running) {
      animation.cancel();
      tidy();
    }
  }

  show(scene: Scene): void {
    if (scene === this.#scene && !this.#released) return;
    const [last, before, arrival] = [this.#scene, this.#places, this.#arrival];
    this.stop();
    this.#scene = scene;
    this.#places = scene.places();
    if (this.beat && arrival === 'deal') this.#dealOut(scene);
    if (this.beat && !arrival && last?.table === scene.table) this.#follow(before, scene, last);
    this.#arrival = undefined;
    this.#released = false;
    this.#steps = [];
  }

  shake(spot: Spot): void {
    const translate = [0, -4, 4, -2, 0].map((x) => `${x}px`);
    if (this.beat) for (const card of this.#stage.cardsFrom(spot)) this.#run(card, { translate }, 0, 1.2);
  }

  /** Slides a faint copy of some cards to where a hint would put them. */
  preview(scene: Scene, from: Spot, to: number): void {
    const { columns } = scene.position;
    const { strip } = scene.table;
    const base = scene.pointOf({ column: to, index: columns[to].cards.length - 1 });
    this.stop();
    if (!this.beat) return;
    columns[from.column].cards.slice(from.index).forEach((card, at) => {
      const start = moveTo(scene.pointOf({ column: from.column, index: from.index + at }));
      const end = moveTo({ x: base.x, y: base.y + strip * (at + Math.sign(columns[to].cards.length)) });
      const keyframes = { transform: [start, end, end], opacity: [0.9, 0.9, 0], easing: EASE };
      this.#run(this.#ghost(card, scene.table), keyframes, 0, 5, 200);
    });
  }

  #dealOut(scene: Scene): void {
    const from = { ...scene.stockTop, scale: scene.table.trayScale };
    for (const place of this.#places.values()) {
      if (place.spot) this.#fly(from, place, (place.spot.index * scene.offsets.length + place.spot.column) / 18, true);
    }
  }

  /** A column that closes up shifts many cards by a few pixels each, which is not worth an animation apiece. */
  #follow(before: Map<number, Place>, scene: Scene, last: Scene): void {
    const lifts = this.#steps.filter(({ kind }) => kind === 'lifted');
    for (const [id, to] of this.#places) {
      const from = before.get(id);
      if (!from || (!from.spot && !to.spot && from.up === to.up)) continue;
      const lift = lifts.find(({ cards }) => cards.includes(to.card));
      if (!to.spot) this.#leave(from, to, scene, lift && last.pointOf(this.#landing(lift, to, last, scene)));
      else if (!from.spot) this.#fly(from, to, from.up ? (13 - to.card.rank) / 12 : to.spot.column / 6, true);
      else if (from.up !== to.up) this.#turn(from, to, scene, lifts);
      else if (from.x !== to.x || Math.abs(from.y - to.y) > scene.table.strip / 2) this.#fly(from, to, 0, false);
    }
    const { runs, stock, columns } = scene.position;
    for (let at = last.position.runs.length; lifts.length && at < runs.length; at++) {
      const pile = this.#stage.runPile(at);
      if (pile) this.#run(pile, { opacity: [0, 0] }, 0, 4);
    }
    if (lifts.length && !stock.length && columns.every(({ cards }) => !cards.length)) this.#celebrate(scene);
  }

  /** Where a card of a finished run lay, or would have, on the column that it leaves from. */
  #landing({ column }: Step, { card }: Place, last: Scene, scene: Scene): Spot {
    const index = scene.position.columns[column].cards.length + 13 - card.rank;
    return { column, index: Math.min(index, last.offsets[column].length - 1) };
  }

  #fly(from: Point & { scale: number }, to: Place, delay: number, appears: boolean): void {
    const card = this.#stage.deck(to.card.id).element;
    const keyframes: Keyframe[] = [{ transform: moveTo(minus(from, to), from.scale) }, { transform: 'none' }];
    if (appears) keyframes.splice(0, 1, { ...keyframes[0], opacity: 0 }, { opacity: 1, offset: 0.05 });
    // A card that only closes up within its column keeps its place in the pile.
    this.#run(card, keyframes, delay, appears ? 1.4 : 1, appears || from.x !== to.x ? 100 : undefined, EASE);
  }

  #turn(from: Place, to: Place, { table }: Scene, lifts: Step[]): void {
    const card = this.#stage.deck(to.card.id).element;
    const edgeOn = `translateX(${table.cardWidth / 2}px) scaleX(0)`;
    const afterRun = lifts.some(({ column }) => column === to.spot?.column);
    const delay = afterRun ? 3 : to.up ? 0.2 : 0;
    const ghost = this.#ghost(from.up ? from.card : undefined, table);
    this.#run(ghost, { transform: [moveTo(from), `${moveTo(to)} ${edgeOn}`] }, delay, 0.5, 50, 'ease-in');
    this.#run(card, { transform: [edgeOn, 'none'] }, delay + 0.5, 0.5, undefined, 'ease-out');
  }

  /** Off the table: back to the stock, or by way of the run's column to the finished pile, ace first. */
  #leave(from: Place, to: Place, { table }: Scene, via?: Point): void {
    const ghost = this.#ghost(to.card, table, this.#stage.deck(to.card.id));
    const [start, end] = [moveTo(from, from.scale), moveTo(to, to.scale)];
    if (!via) return this.#run(ghost, { transform: [start, end], opacity: [1, 1, 1, 0] }, 0, 1.2, 100, 'ease-in-out');
    const { rank } = to.card;
    const gathered = moveTo(via);
    const leaves = 0.25 + rank / 32;
    const keyframes: Keyframe[] = [
      { transform: start, easing: EASE },
      { transform: gathered, offset: 0.22 },
      { transform: gathered, offset: leaves, zIndex: 114 - rank, easing: 'ease-in-out' },
      { transform: end, offset: leaves + 0.33, zIndex: 114 + rank },
      { transform: end, zIndex: 114 + rank },
    ];
    this.#run(ghost, keyframes, 0, 4, 114 - rank);
  }

  #celebrate({ position: { runs }, table }: Scene): void {
    for (let index = 0; index < 52; index++) {
      const pile = index % runs.length;
      const ghost = this.#ghost(runs[pile][index % 13], table);
      ghost.style.transformOrigin = 'center';
      this.#run(ghost, toss(fanPoint(table.runs, pile), index, table), 4 + index / 6, 7, 100);
    }
  }

  /** Draws a card that no column holds, until its animation ends. */
  #ghost(card: Card | undefined, table: Table, view = new CardView()): HTMLElement {
    view.element.style.top = '';
    return this.#stage.ghostLayer.appendChild(view.showing(card, table));
  }

  /** Delay and length are in beats. */
  #run(
    element: Element,
    keyframes: Keyframe[] | PropertyIndexedKeyframes,
    delay: number,
    length: number,
    zIndex?: number,
    easing?: string,
  ): void {
    const { style } = element as HTMLElement;
    const timing = { delay: delay * this.beat, duration: length * this.beat, easing, fill: 'backwards' } as const;
    const animation = element.animate(keyframes, timing);
    const tidy = (): void => {
      this.#running.delete(animation);
      if (element.parentNode === this.#stage.ghostLayer) element.remove();
      if (zIndex) style.zIndex = style.pointerEvents = '';
    };
    // A card in flight must not take a press that is meant for what lies under it, such as the stock.
    if (zIndex) Object.assign(style, { zIndex, pointerEvents: 'none' });
    this.#running.set(animation, tidy);
    animation.onfinish = tidy;
  }
}
