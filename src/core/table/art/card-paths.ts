// The art's paths use only the absolute commands M, L, Q, C and Z, so each pair of numbers in one is a point.

/** How a path is painted. Each has a class in `card-inks.styles.ts`. */
export type Ink =
  | 'suit'
  | 'red'
  | 'blue'
  | 'gold'
  | 'green'
  | 'white'
  | 'steel'
  | 'brown'
  | 'skin'
  | 'lips'
  | 'pupils'
  | 'line'
  | 'gold-line'
  | 'threads'
  | 'legs'
  | 'pearls'
  | 'spots'
  | 'bars'
  | 'rank'
  | 'frame'
  | 'pips';

/** Paths in the order in which they are painted. */
export type Drawing = [ink: Ink, path: string][];

/** Gives one coordinate of a point's new place. */
type Coordinate = (x: number, y: number) => number;

/** A deal maps some thousand points before this code is warm, so it makes no array or object for a point. */
export function mapPath(path: string, newX: Coordinate, newY: Coordinate): string {
  const pieces = path.split(/(-?[\d.]+) (-?[\d.]+)/);
  let mapped = pieces[0];
  for (let at = 1; at < pieces.length; at += 3) {
    const x = Number(pieces[at]);
    const y = Number(pieces[at + 1]);
    mapped += `${Math.round(newX(x, y) * 10) / 10} ${Math.round(newY(x, y) * 10) / 10}${pieces[at + 2]}`;
  }
  return mapped;
}

const mirrorImage = (path: string): string =>
  mapPath(
    path,
    (x) => -x,
    (_, y) => y,
  );

/** A path together with its mirror image. */
export const pair = (path: string): string => path + mirrorImage(path);

/** A shape that is drawn around the origin, put at a point. A negative scale turns it upside down. */
export const placed = (shape: string, atX: number, atY: number, scale: number): string =>
  mapPath(
    shape,
    (x) => atX + scale * x,
    (_, y) => atY + scale * y,
  );

export const mirrored = (drawing: Drawing): Drawing => drawing.map(([ink, path]) => [ink, mirrorImage(path)]);

export const shifted = (drawing: Drawing, right: number, down = 0): Drawing =>
  drawing.map(([ink, path]) => [ink, placed(path, right, down, 1)]);

const DISC = 'M-1 0C-1 -1.33 1 -1.33 1 0C1 1.33 -1 1.33 -1 0Z';

export const disc = (x: number, y: number, radius: number): string => placed(DISC, x, y, radius);

/** A shape that points up from the origin, repeated all the way round it. */
export const rosette = (shape: string, count: number): string =>
  Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    return mapPath(
      shape,
      (x, y) => x * cos - y * sin,
      (x, y) => x * sin + y * cos,
    );
  }).join('');
