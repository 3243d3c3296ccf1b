// The player whose games the daily puzzles come from. It is frozen, since any change would give past days other puzzles.
import { deal } from '../engine/deal.js';
import {
  afterMove,
  endsFaceDown,
  isFaceDown,
  liftRuns,
  listMoves,
  rankOf,
  toPile,
  toPiles,
  turnCards,
  type Piles,
} from '../engine/piles.js';

/** A table of a game, as it stands between two of the player's plans. */
export interface Stage {
  piles: Piles;
  stock: string;
}

/** The player follows this many lines at once, each for this many moves. */
const WIDTH = 4;
const DEPTH = 6;

/** A face-up card costs one of these, by what it lies on, unless it continues a sequence. */
const ON_FLOOR = 9;
const ON_OTHER_SUIT = 6;
const ON_WRONG_RANK = 9;
const ON_FACE_DOWN = 14;
const HIDDEN_CARD = 8;

function pileCost(pile: string): number {
  let cost = 0;
  for (let place = 0, under = 0; place < pile.length; place++) {
    const card = pile.charCodeAt(place);
    if (isFaceDown(card)) cost += HIDDEN_CARD;
    else if (!under) cost += ON_FLOOR;
    else if (isFaceDown(under)) cost += ON_FACE_DOWN;
    else if (under !== card + 1) cost += rankOf(under) === rankOf(card) + 1 ? ON_OTHER_SUIT : ON_WRONG_RANK;
    under = card;
  }
  return cost;
}

/** How far the columns are from being in order. It takes no notice of what the face-down cards are. */
export const disorder = (piles: Piles): number => piles.reduce((sum, pile) => sum + pileCost(pile), 0);

/** The tidiest columns within reach, if any are tidier than these. A line ends where it uncovers a card. */
function tidier(start: Piles): Piles | undefined {
  let best = { piles: start, cost: disorder(start) };
  let lines = [best];
  const seen = new Set([start.join('\0')]);
  for (let depth = 0; depth < DEPTH; depth++) {
    const reached = lines.flatMap(({ piles, cost }) =>
      listMoves(piles).map((move) => {
        const next = afterMove(piles, move);
        const { from, to } = move;
        const change = disorder([next[from], next[to]]) - disorder([piles[from], piles[to]]);
        return { piles: next, cost: cost + change };
      }),
    );
    lines = [];
    for (const line of reached.sort((one, other) => one.cost - other.cost)) {
      if (line.cost < best.cost) best = line;
      const key = line.piles.join('\0');
      if (seen.has(key) || line.piles.some(endsFaceDown)) continue;
      seen.add(key);
      if (lines.push(line) === WIDTH) break;
    }
  }
  return best.piles === start ? undefined : best.piles;
}

/** Fills the empty columns as cheaply as it can, and deals. */
function afterDeal({ piles, stock }: Stage): Stage | undefined {
  if (!stock) return;
  if (!piles.includes('')) {
    return {
      piles: turnCards(piles.map((pile, column) => liftRuns(pile + stock[column]))),
      stock: stock.slice(piles.length),
    };
  }
  const [filled] = listMoves(piles)
    .filter(({ to }) => !piles[to])
    .map((move) => afterMove(piles, move))
    .sort((one, other) => disorder(one) - disorder(other));
  return filled && afterDeal({ piles: turnCards(filled), stock });
}

/** Plays the Spider deal of that number to its end: with two suits if the number is odd, and else with four. */
export function* stagesOfGame(seed: number): Generator<Stage> {
  const start = deal({ seed, suits: seed % 2 ? 2 : 4 });
  let stage: Stage | undefined = { piles: toPiles(start), stock: toPile(start.stock) };
  while (stage) {
    yield stage;
    const piles = tidier(stage.piles);
    stage = piles ? { piles: turnCards(piles), stock: stage.stock } : afterDeal(stage);
  }
}
