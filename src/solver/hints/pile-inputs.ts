import { ACE, KING } from '../search/encoded-card.js';

/** What the network is told of where the piles could go, and of what moving them would uncover. */
const enum Feature {
  HomesInReach,
  HeadsAwaitingUnseen,
  RanksInReach,
  HeadsInWant,
  ScarcestHome,
  RisingGaps,
  OwnHomesCovered,
  RanksOfGaps,
  RanksOfFloors,
  LonePiles,
  TwoPiles,
  PilesOnHidden,
  FreePiles,
  StuckHidden,
  WorstColumn,
  Turns,
  BestTurn,
  NextTurn,
  ThirdTurn,
  Spaces,
  BestSpace,
  NextSpace,
  ThirdSpace,
  Count,
}

export const PILE_FEATURE_COUNT: number = Feature.Count;

const MAX_PILES = 104;
const MAX_COLUMNS = 10;
/** This is a rough chance of moving a card that is now face down. */
const PAST_HIDDEN = 0.55;

export interface PileInputs {
  /** Notes a pile by the ranks that it starts and ends with. A column's piles come from its last card back. */
  add(head: number, end: number, sequences: number, reach: number): void;
  /** Ends a column that has cards, with the number of unknown ones under its piles. */
  endColumn(hidden: number): void;
  /** Describes the piles that were noted, and forgets them. */
  describe(spaces: number): void;
}

/** `unseen` has each rank's share of the cards that are face down or in the stock. */
export function createPileInputs(values: Float32Array, unseen: Float32Array): PileInputs {
  const heads = new Uint8Array(MAX_PILES);
  const ends = new Uint8Array(MAX_PILES);
  const sizes = new Uint8Array(MAX_PILES);
  /** For each column, these are the number of its first pile, and of its unknown cards. */
  const firstPiles = new Uint8Array(MAX_COLUMNS + 1);
  const hiddenCards = new Uint8Array(MAX_COLUMNS);
  /** For each rank, these add up the reach of the piles that start with it, and of those that end in it. */
  const headReach = new Float64Array(KING + 1);
  const endReach = new Float64Array(KING + 1);
  /** For each rank, these are the best reach of a pile that ends in it, its column, and the best in another column. */
  const bestHome = new Float64Array(KING + 1);
  const homeColumn = new Uint8Array(KING + 1);
  const otherHome = new Float64Array(KING + 1);
  let piles = 0;
  let columns = 0;

  /** Adds a chance to a total, and keeps the three best in order in the features that follow it. */
  function rank(total: Feature, chance: number): void {
    values[total] += chance;
    let place = total + 3;
    if (chance <= values[place]) return;
    for (; place > total + 1 && chance > values[place - 1]; place--) values[place] = values[place - 1];
    values[place] = chance;
  }

  /** A rough chance that a pile can soon be moved, once it is uncovered. */
  function chanceOfMove(pile: number, column: number, spaces: number): number {
    const wanted = heads[pile] + 1;
    let stays = 0.9 / (1 + 0.7 * spaces);
    if (wanted <= KING) {
      const home = homeColumn[wanted] === column ? otherHome[wanted] : bestHome[wanted];
      stays *= (1 - 0.75 * home) / (1 + 7 * unseen[wanted]);
    }
    return (1 - stays) / (1 + (0.4 * (sizes[pile] - 1)) / (1 + spaces));
  }

  function describeColumn(column: number, spaces: number): void {
    const first = firstPiles[column];
    const last = firstPiles[column + 1] - 1;
    const hidden = hiddenCards[column];
    let chance = 1;
    let wantedRanks = 0;
    for (let pile = first; pile <= last; pile++) {
      if (wantedRanks & (1 << ends[pile])) values[Feature.OwnHomesCovered]++;
      wantedRanks |= 2 << heads[pile];
      if (pile < last && heads[pile] > ends[pile + 1]) values[Feature.RisingGaps]++;
      const isFloor = pile === last && !hidden;
      if (heads[pile] < KING) values[isFloor ? Feature.RanksOfFloors : Feature.RanksOfGaps] += heads[pile] - 6.5;
      if (isFloor && 1 - chance > values[Feature.WorstColumn]) values[Feature.WorstColumn] = 1 - chance;
      chance *= chanceOfMove(pile, column, spaces);
      if (!isFloor) values[Feature.FreePiles] += chance;
    }
    if (hidden) {
      if (first === last) values[Feature.PilesOnHidden]++;
      if (1 - chance > values[Feature.WorstColumn]) values[Feature.WorstColumn] = 1 - chance;
      values[Feature.StuckHidden] += hidden * (1 - chance);
      if (first <= last) rank(Feature.Turns, chance);
    } else if (heads[last] < KING && last - first < 2) {
      values[Feature.LonePiles + last - first]++;
    }
    for (let card = 0; card < hidden; card++) chance *= PAST_HIDDEN;
    rank(Feature.Spaces, chance);
  }

  /** Describes how well the piles that need a home match those that offer one. */
  function describeRanks(): void {
    let scarcest = 2;
    for (let head = ACE; head < KING; head++) {
      const homes = endReach[head + 1];
      const supply = homes + 6 * unseen[head + 1];
      values[Feature.HomesInReach] += Math.min(headReach[head], homes);
      values[Feature.HeadsAwaitingUnseen] += Math.min(1, headReach[head]) * unseen[head + 1];
      values[Feature.RanksInReach] += Math.min(1, homes);
      values[Feature.HeadsInWant] += headReach[head] / (1 + 3 * supply);
      if (headReach[head] > 0 && supply < scarcest) scarcest = supply;
    }
    values[Feature.ScarcestHome] = scarcest;
  }

  return {
    add(head, end, sequences, reach) {
      heads[piles] = head;
      ends[piles] = end;
      sizes[piles] = sequences;
      piles++;
      headReach[head] += reach;
      endReach[end] += reach;
      if (reach > bestHome[end]) {
        otherHome[end] = bestHome[end];
        bestHome[end] = reach;
        homeColumn[end] = columns;
      } else if (homeColumn[end] !== columns && reach > otherHome[end]) {
        otherHome[end] = reach;
      }
    },

    endColumn(hidden) {
      hiddenCards[columns] = hidden;
      columns++;
      firstPiles[columns] = piles;
    },

    describe(spaces) {
      for (let column = 0; column < columns; column++) describeColumn(column, spaces);
      describeRanks();
      for (let each = ACE; each <= KING; each++)
        headReach[each] = endReach[each] = bestHome[each] = otherHome[each] = 0;
      piles = columns = 0;
    },
  };
}
