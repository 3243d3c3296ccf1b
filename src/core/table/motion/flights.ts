import { RUN_LENGTH } from '../../../engine/cards.js';
import type { Card, Step } from '../../../engine/types.js';
import type { Flight } from './animator.js';
import { CardView, type CardViews } from '../art/card-view.js';
import type { Geometry, Point } from '../layout/geometry.js';
import * as keyframes from './keyframes.js';
import type { Place, Scene } from '../layout/scene.js';

const Z_INDEX = { turning: 50, flying: 100, run: 114 };
/** A finished run takes this many beats to reach its pile. */
const RUN_BEATS = 4;

/** What has become of the table, with each card's place before and after by its id. */
export interface SceneChange {
  last: Scene;
  scene: Scene;
  before: Map<number, Place>;
  after: Map<number, Place>;
  steps: readonly Step[];
}

/** The elements that flights move. */
export interface FlightElements {
  views: CardViews;
  runPile(index: number): HTMLElement | undefined;
}

function ghost(face: Card | undefined, geometry: Geometry, view = new CardView()): Pick<Flight, 'element' | 'isGhost'> {
  view.element.style.top = '';
  return { element: view.show({ face, geometry }), isGhost: true };
}

function outOfPile(views: CardViews, from: Point & { scale: number }, to: Place, delay: number): Flight {
  const { element } = views.get(to.card.id);
  const waiting = keyframes.waitInPile(from, to);
  return { element, waiting, keyframes: keyframes.fly(from, to), delay, length: 1.4, zIndex: Z_INDEX.flying };
}

/** A column that closes up shifts many cards by a few pixels each, which is not worth an animation apiece. */
function betweenSpots(views: CardViews, from: Place, to: Place, { strip }: Geometry): Flight[] {
  const changesColumn = from.x !== to.x;
  if (!changesColumn && Math.abs(from.y - to.y) <= strip / 2) return [];
  const zIndex = changesColumn ? Z_INDEX.flying : undefined;
  return [{ element: views.get(to.card.id).element, keyframes: keyframes.fly(from, to), length: 1, zIndex }];
}

/** A ghost of the old side narrows to its edge, and then the card itself widens from there. */
function turnOver(views: CardViews, from: Place, to: Place, geometry: Geometry, delay: number): Flight[] {
  const oldSide = ghost(from.up ? from.card : undefined, geometry);
  return [
    { ...oldSide, keyframes: keyframes.turnAway(from, to, geometry), delay, length: 0.5, zIndex: Z_INDEX.turning },
    { element: views.get(to.card.id).element, keyframes: keyframes.turnUp(geometry), delay: delay + 0.5, length: 0.5 },
  ];
}

/** The card goes to the pile of finished runs by way of its run's column, or else back to the stock. */
function offTable(views: CardViews, from: Place, to: Place, { last, scene }: SceneChange, lift?: Step): Flight {
  const { id, rank } = to.card;
  const card = ghost(to.card, scene.geometry, views.get(id));
  if (!lift) return { ...card, keyframes: keyframes.returnToStock(from, to), length: 1.2, zIndex: Z_INDEX.flying };
  const { column } = lift;
  const indexInRun = scene.position.columns[column].cards.length + RUN_LENGTH - rank;
  const via = last.pointOf({ column, index: Math.min(indexInRun, last.offsets[column].length - 1) });
  const path = keyframes.liftToPile(from, via, to, rank, Z_INDEX.run);
  return { ...card, keyframes: path, length: RUN_BEATS, zIndex: Z_INDEX.run - rank };
}

/** The cards of a new game leave the stock one by one, a row at a time. */
export function openingFlights(views: CardViews, scene: Scene, places: Map<number, Place>): Flight[] {
  const stock = { ...scene.stockTop, scale: scene.geometry.stock.scale };
  const columns = scene.position.columns.length;
  return [...places.values()].flatMap((place) =>
    place.spot ? [outOfPile(views, stock, place, (place.spot.index * columns + place.spot.column) / 18)] : [],
  );
}

/** Takes each card from its place in the last scene to its place in this one. */
export function changeFlights({ views, runPile }: FlightElements, change: SceneChange): Flight[] {
  const { last, scene, before, after, steps } = change;
  const lifts = steps.filter(({ kind }) => kind === 'lifted');

  function flightsOf(to: Place): Flight[] {
    const from = before.get(to.card.id);
    if (!from) return [];
    if (!to.spot) {
      const staysInPile = !from.spot && from.up === to.up;
      const lift = lifts.find(({ cards }) => cards.includes(to.card));
      return staysInPile ? [] : [offTable(views, from, to, change, lift)];
    }
    // A run that is undone comes back king first, and a row is dealt from the left.
    if (!from.spot)
      return [outOfPile(views, from, to, from.up ? (RUN_LENGTH - to.card.rank) / 12 : to.spot.column / 6)];
    if (from.up === to.up) return betweenSpots(views, from, to, scene.geometry);
    const liesUnderRun = lifts.some(({ column }) => column === to.spot?.column);
    const delay = liesUnderRun ? RUN_BEATS - 1 : to.up ? 0.2 : 0;
    return turnOver(views, from, to, scene.geometry, delay);
  }

  const flights = [...after.values()].flatMap(flightsOf);
  if (!lifts.length) return flights;
  for (let index = last.position.runs.length; index < scene.position.runs.length; index++) {
    const element = runPile(index);
    if (element) flights.push({ element, keyframes: keyframes.APPEAR_AT_END, length: RUN_BEATS });
  }
  return flights;
}

export const shakeFlights = (views: CardViews, cards: readonly Card[]): Flight[] =>
  cards.map(({ id }) => ({ element: views.get(id).element, keyframes: keyframes.SHAKE, length: 1.2 }));
