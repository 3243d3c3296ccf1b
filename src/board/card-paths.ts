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

type PointMap = (x: number, y: number) => [x: number, y: number];

const rounded = (length: number): number => Math.round(length * 100) / 100;

export const mapPath = (path: string, map: PointMap): string =>
  path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => map(Number(x), Number(y)).map(rounded).join(' '));

export const mapDrawing = (drawing: Drawing, map: PointMap): Drawing =>
  drawing.map(([ink, path]) => [ink, mapPath(path, map)]);

export const mirrored = (drawing: Drawing): Drawing => mapDrawing(drawing, (x, y) => [-x, y]);

export const shifted = (drawing: Drawing, right: number, down = 0): Drawing =>
  mapDrawing(drawing, (x, y) => [x + right, y + down]);

/** A path together with its mirror image. */
export const pair = (path: string): string => path + mapPath(path, (x, y) => [-x, y]);

/** A shape that is drawn around the origin, put at a point. A negative scale turns it upside down. */
export const placed = (shape: string, atX: number, atY: number, scale: number): string =>
  mapPath(shape, (x, y) => [atX + scale * x, atY + scale * y]);

const DISC = 'M-1 0C-1 -1.33 1 -1.33 1 0C1 1.33 -1 1.33 -1 0Z';

export const disc = (x: number, y: number, radius: number): string => placed(DISC, x, y, radius);

/** A shape that points up from the origin, repeated all the way round it. */
export const rosette = (shape: string, count: number): string =>
  Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    return mapPath(shape, (x, y) => [x * cos - y * sin, x * sin + y * cos]);
  }).join('');
