// A beginner at one suit, who moves whole sequences, plans nothing and never undoes. Millions of games are played,
// so the table is a few arrays of ranks that each game writes over.
import { RUN_LENGTH } from '../../src/engine/cards.js';
import type { Position } from '../../src/engine/types.js';

const COLUMNS = 10;
const MAX_HEIGHT = 104;
/** The most careless player deals with a move still open this often. */
const MOST_OVERSIGHT = 0.04;

const ranks = new Uint8Array(COLUMNS * MAX_HEIGHT);
const heights = new Int32Array(COLUMNS);
const hidden = new Int32Array(COLUMNS);
/** How many cards at the end of each column move together. */
const lengths = new Int32Array(COLUMNS);
/** The rank of each column's last card, or 0 for a space. */
const ends = new Int32Array(COLUMNS);
/** For each rank, a bit for each column that ends in it. */
const endingIn = new Int32Array(RUN_LENGTH + 2);
const generator = new Int32Array(1);
let runs = 0;

function random(): number {
  generator[0] = Math.imul(generator[0], 1664525) + 1013904223;
  return (generator[0] >>> 8) / 2 ** 24;
}

/** How much a player is drawn to each thing about a move, beside a whim of up to 1. */
interface Habits {
  turnsCard: number;
  emptiesColumn: number;
  highCard: number;
  fewHidden: number;
  leftmost: number;
  longTarget: number;
  usesSpace: number;
  /** The chance, after each move, of dealing without looking for another. */
  oversight: number;
}

/** Each game has a player of its own. */
const drawHabits = (): Habits => ({
  turnsCard: 2 * random(),
  emptiesColumn: 2 * random(),
  highCard: (random() - 0.3) / 8,
  fewHidden: (random() - 0.3) / 3,
  leftmost: (random() - 0.3) / 6,
  longTarget: (random() - 0.2) / 4,
  usesSpace: -3 * random() ** 2,
  oversight: MOST_OVERSIGHT * random(),
});

/** Turns a card and lifts a run, where the column calls for it. */
function settle(column: number): void {
  const height = heights[column];
  if (height && hidden[column] === height) hidden[column]--;
  const last = column * MAX_HEIGHT + height - 1;
  let length = Math.min(height, 1);
  while (length < height - hidden[column] && ranks[last - length] === ranks[last] + length) length++;
  if (length === RUN_LENGTH) {
    runs++;
    heights[column] -= RUN_LENGTH;
    return settle(column);
  }
  lengths[column] = length;
  endingIn[ends[column]] &= ~(1 << column);
  ends[column] = height && ranks[last];
  endingIn[ends[column]] |= 1 << column;
}

function put(column: number, rank: number): void {
  ranks[column * MAX_HEIGHT + heights[column]++] = rank;
}

function move(from: number, to: number, count: number): void {
  for (let above = count - 1; above >= 0; above--) put(to, ends[from] + above);
  heights[from] -= count;
  settle(from);
  settle(to);
}

const firstOf = (columns: number): number => 31 - Math.clz32(columns & -columns);

/** Makes the move that appeals most, and says whether there was one. */
function moveSequence(habits: Habits): boolean {
  let most = -Infinity;
  let bestFrom = -1;
  let bestTo = -1;
  for (let from = 0; from < COLUMNS; from++) {
    if (!heights[from]) continue;
    const rest = heights[from] - lengths[from];
    const wanted = ends[from] + lengths[from];
    let targets = endingIn[wanted] | (rest ? endingIn[0] & -endingIn[0] : 0);
    if (!targets) continue;
    const gain = rest ? (rest === hidden[from] ? habits.turnsCard : 0) : habits.emptiesColumn;
    const leaving = gain + habits.highCard * wanted - habits.fewHidden * hidden[from] - habits.leftmost * from;
    for (; targets; targets &= targets - 1) {
      const to = firstOf(targets);
      const appeal = leaving + (heights[to] ? habits.longTarget * lengths[to] : habits.usesSpace) + random();
      if (appeal <= most) continue;
      most = appeal;
      bestFrom = from;
      bestTo = to;
    }
  }
  if (bestFrom >= 0) move(bestFrom, bestTo, lengths[bestFrom]);
  return bestFrom >= 0;
}

/** No column may be empty for a deal, so each space gets the last card of some other column. */
function fillSpaces(): void {
  if (heights.reduce((sum, height) => sum + height) < COLUMNS) return;
  while (endingIn[0]) {
    const from = Math.floor(random() * COLUMNS);
    if (heights[from] > 1) move(from, firstOf(endingIn[0]), 1);
  }
}

/** Gives the function that says whether the player of a seed wins this deal. */
export function playerOf({ columns, stock }: Position): (seed: number) => boolean {
  const columnRanks = columns.map(({ cards }) => cards.map(({ rank }) => rank));
  const stockRanks = stock.map(({ rank }) => rank);
  const runsToWin = (columnRanks.flat().length + stock.length) / RUN_LENGTH;

  return (seed) => {
    generator[0] = Math.imul(seed, 0x9e3779b1);
    const habits = drawHabits();
    runs = 0;
    for (let column = 0; column < COLUMNS; column++) {
      heights[column] = 0;
      hidden[column] = columns[column].down;
      for (const rank of columnRanks[column]) put(column, rank);
      settle(column);
    }
    for (let dealt = 0; dealt < stockRanks.length; dealt += COLUMNS) {
      while (moveSequence(habits)) if (!endingIn[0] && random() < habits.oversight) break;
      if (endingIn[0]) fillSpaces();
      for (let column = 0; column < COLUMNS; column++) {
        put(column, stockRanks[dealt + column]);
        settle(column);
      }
    }
    while (moveSequence(habits));
    return runs === runsToWin;
  };
}
