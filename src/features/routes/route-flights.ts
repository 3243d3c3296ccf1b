import type { Point } from '../../core/table/layout/geometry.js';
import { Scene, type Place } from '../../core/table/layout/scene.js';
import type { Flight } from '../../core/table/motion/animator.js';
import { changeFlights, type FlightElements, type SceneChange } from '../../core/table/motion/flights.js';
import type { Column, Move } from '../../engine/types.js';

const Z_INDEX = { waiting: 130, flying: 230 };
/** A step takes this many beats, or fewer if the whole route would take more than `MOST_BEATS`. */
const STEP_BEATS = 0.9;
const MOST_BEATS = 10;

/** The columns before each move and after the last, as if no card turned and no run left. */
function columnsAlong(first: readonly Column[], moves: readonly Move[]): (readonly Column[])[] {
  const tables = [first];
  for (const { from, to, count } of moves) {
    const columns = tables[tables.length - 1];
    const [source, target] = [columns[from], columns[to]];
    const grown = { ...target, cards: [...target.cards, ...source.cards.slice(-count)] };
    tables.push(columns.with(from, { ...source, cards: source.cards.slice(0, -count) }).with(to, grown));
  }
  return tables;
}

/** Keyframes that take a card through these places in turn. It is drawn from `origin`. */
function through(places: Place[], origin: Point): Keyframe[] {
  const pose = ({ x, y }: Point): string => `translate(${x - origin.x}px,${y - origin.y}px) scale(1)`;
  return places.slice(1).flatMap((to, at, legs) => {
    const from = places[at];
    const zIndex = (from.x === to.x ? Z_INDEX.waiting : Z_INDEX.flying) + (to.spot?.index ?? 0);
    return [
      { transform: pose(from), zIndex, offset: at / legs.length, easing: 'ease-in-out' },
      { transform: pose(to), zIndex, offset: (at + 1) / legs.length },
    ];
  });
}

/** The cards take a route's steps one after another. Only then does a card turn, or a run leave. */
export function routeFlights(elements: FlightElements, change: SceneChange, moves: readonly Move[]): Flight[] {
  const { position, geometry } = change.last;
  const scenes = columnsAlong(position.columns, moves).map((columns) => new Scene({ ...position, columns }, geometry));
  const stops = scenes.map((scene) => scene.places());
  // Dragged cards first go back to where the route begins.
  if ([...change.before].some(([id, { x }]) => x !== stops[0].get(id)?.x)) stops.unshift(change.before);
  const length = Math.min(MOST_BEATS, STEP_BEATS * (stops.length - 1));
  const ending = { ...change, last: scenes[moves.length], before: stops[stops.length - 1] };
  const flights = changeFlights(elements, ending).map((flight): Flight => ({
    ...flight,
    delay: length + (flight.delay ?? 0),
  }));

  for (const [id, end] of change.after) {
    const places = stops.flatMap((stop) => stop.get(id) ?? []);
    if (places.every(({ x }) => x === places[0].x)) continue;
    const { element } = elements.views.get(id);
    const lift = flights.find((flight) => flight.element === element && flight.isGhost);
    if (lift) {
      Object.assign(lift, joined(through(places, { x: 0, y: 0 }), length, lift));
    } else {
      const keyframes = through([...places.slice(0, -1), end], end);
      const isUncovered = scenes.some((scene) => scene.position.columns.some(({ cards }) => cards.at(-1)?.id === id));
      flights.push({ element, keyframes, length, zIndex: Z_INDEX.waiting, isUncovered });
    }
  }
  return flights;
}

/** One flight of these keyframes and then of the flight that waited for them, since an element can have only one. */
function joined(first: Keyframe[], beats: number, { keyframes, length }: Flight): Partial<Flight> {
  const total = beats + length;
  const early = first.map((frame) => ({ ...frame, offset: ((frame.offset ?? 0) * beats) / total }));
  const late = keyframes.map((frame, at) => ({
    ...frame,
    offset: (beats + (frame.offset ?? Math.sign(at)) * length) / total,
  }));
  return { keyframes: [...early, ...late], delay: 0, length: total };
}
