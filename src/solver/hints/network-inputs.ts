import { RUN_LENGTH } from '../../engine/cards.js';
import { ACE, FACE_DOWN, KING, rankOf, SUIT_STEP, UNKNOWN } from '../search/encoded-card.js';
import type { EncodedPosition } from '../search/encode.js';
import { EMPTY, type Stacks } from '../search/stacks.js';
import type { Tree } from '../search/tree.js';

/**
 * What the network is told about a line. A pile is cards in falling order of any suits, and a gap is where one pile lies
 * on another. A column is open once it has no face-down card. A card's reach falls with each sequence that covers it.
 */
const enum Feature {
  // These are the same for every line from a position.
  NoDealLeft,
  OneDealLeft,
  TwoDealsLeft,
  DealsLeft,
  OneSuit,
  TwoSuits,
  Columns,
  RankShortage,

  // These describe the table as the line turns its first card, and are 0 for a line that deals.
  Turns,
  SpaceAtTurn,
  HomeAtTurn,
  ReceivesAtTurn,
  GainAfterTurn,

  // The rest describe the table at the end of the line.
  Cost,
  Cards,
  Hidden,
  HiddenSpread,
  Turned,
  TurnedLast,
  Space,
  Spaces,
  OpenColumns,
  LoneSequences,
  KingPiles,
  OffSuits,
  OffSuitsInReach,
  OffSuitsOnKings,
  Gaps,
  GapsInReach,
  GapsOverHidden,
  KingGaps,
  HiddenUnderKings,
  Pairs,
  PairsInReach,
  PairsFromKings,
  LongestSequence,
  EaseOfSpaces,
  EasiestSpace,
  ChanceOfSpaces,
  BestChanceOfSpace,
  EaseOfTurns,
  ChanceOfTurns,
  LastAces,
  LastRanks,
  Home,
  Receives,
  HomesInReach,
  HeadsAwaitingUnseen,
  RanksInReach,
  JoinsInReach,
  WholeSuits,
  SuitInReach,
  WholeSuitInReach,
  RanksOfBestSuit,
  Count,
}

export const FEATURE_COUNT: number = Feature.Count;

/** Reach falls by these factors under a card of another suit, and under a gap. */
const PAST_OFF_SUIT = 0.8;
const PAST_GAP = 0.6;
/** This is a rough chance of moving any one sequence or face-down card. */
const EASE = 0.6;
/** A custom layout may have fewer columns than any game that the network has learnt from. */
const FEWEST_COLUMNS = 7;

export interface Features {
  /** Counts the cards that can't be seen from a position. Call it before describing the lines from there. */
  reset(start: EncodedPosition, stockSize: number): void;
  /** Describes a line by its last node, and the node where it turns its first card, if any. The array is used again. */
  describe(end: number, turn: number): Float32Array;
}

/** The number of suits that have a card face up. */
export const countSuits = ({ columns }: EncodedPosition): number =>
  new Set(columns.flat().flatMap((card) => (card < FACE_DOWN ? Math.floor(card / SUIT_STEP) : []))).size;

export function createFeatures({ below, last, length, height, cost }: Stacks, tree: Tree): Features {
  const { stackAt } = tree;
  const values = new Float32Array(Feature.Count);
  /** For each rank, this is its share of the cards that are face down or in the stock. */
  const unseen = new Float32Array(UNKNOWN + 1);
  /** For each rank, these count the columns that end in it, and those whose last pile starts with it. */
  const lastCards = new Uint8Array(UNKNOWN + 1);
  const lastHeads = new Uint8Array(UNKNOWN + 1);
  /** For each rank, these add up the reach of the piles that start with it, and of those that end in it. */
  const pileHeads = new Float32Array(UNKNOWN + 1);
  const pileEnds = new Float32Array(UNKNOWN + 1);
  /** For each card, these are the best reach of any copy, of one that starts a sequence and of one that ends one. */
  const cardReach = new Float32Array(FACE_DOWN);
  const headReach = new Float32Array(FACE_DOWN);
  const endReach = new Float32Array(FACE_DOWN);

  const isKnown = (stack: number): boolean => stack !== EMPTY && rankOf(last[stack]) !== UNKNOWN;
  const headRank = (stack: number): number => rankOf(last[stack]) + length[stack] - 1;
  const liesInOrder = (stack: number): boolean =>
    isKnown(below[stack]) && rankOf(last[below[stack]]) === headRank(stack) + 1;

  function raise(array: Float32Array, index: number, value: number): void {
    if (value > array[index]) array[index] = value;
  }

  /** Notes how the columns end, and gives the chances that an unseen card has a home, and that it would be one. */
  function readLastCards(node: number, home: Feature, receives: Feature): number {
    lastCards.fill(0);
    lastHeads.fill(0);
    let total = 0;
    for (let column = 0; column < tree.columnCount(); column++) {
      let stack = stackAt(node, column);
      total += cost[stack];
      lastCards[rankOf(last[stack])]++;
      if (!isKnown(stack)) continue;
      while (liesInOrder(stack)) stack = below[stack];
      lastHeads[headRank(stack)]++;
    }
    for (let rank = ACE; rank < KING; rank++) {
      if (lastCards[rank + 1]) values[home] += unseen[rank];
      if (lastHeads[rank]) values[receives] += unseen[rank + 1];
    }
    return total;
  }

  /** A rough chance that a pile which starts with this rank soon finds somewhere to go. */
  const chanceOfHome = (rank: number): number =>
    rank === KING ? 0.15 : Math.min(0.9, 0.25 + 3 * unseen[rank + 1] + (lastCards[rank + 1] ? 0.25 : 0));

  function describeColumn(top: number): void {
    let [reach, ease, chance] = [1, 1, 1];
    let [offSuits, gaps, kings] = [0, 0, 0];
    let head = 0;
    let endsPile = true;
    let stack = top;
    for (; isKnown(stack); stack = below[stack]) {
      const card = last[stack];
      const count = length[stack];
      const pairs = count * (count - 1);
      head = headRank(stack);
      values[Feature.Pairs] += pairs;
      values[Feature.PairsInReach] += pairs * reach;
      if (head === KING) values[Feature.PairsFromKings] += pairs;
      raise(values, Feature.LongestSequence, count);
      for (let each = card; each < card + count; each++) raise(cardReach, each, reach);
      raise(endReach, card, reach);
      raise(headReach, card + count - 1, reach);
      if (endsPile) pileEnds[rankOf(card)] += reach;
      ease *= head === KING ? EASE / 2 : EASE;

      endsPile = !liesInOrder(stack);
      if (!endsPile) {
        offSuits++;
        values[Feature.OffSuitsInReach] += reach;
        reach *= PAST_OFF_SUIT;
        chance *= PAST_OFF_SUIT;
        continue;
      }
      pileHeads[head] += reach;
      chance *= chanceOfHome(head);
      if (head === KING && below[stack] !== EMPTY) kings++;
      if (isKnown(below[stack])) {
        gaps++;
        values[Feature.GapsInReach] += reach;
      }
      reach *= head === KING ? PAST_GAP * PAST_GAP : PAST_GAP;
    }

    const hidden = height[stack];
    values[Feature.Cards] += height[top];
    values[Feature.OffSuits] += offSuits;
    values[Feature.Gaps] += gaps;
    values[Feature.KingGaps] += kings;
    if (hidden) {
      values[Feature.Hidden] += hidden;
      values[Feature.HiddenSpread] += Math.sqrt(hidden);
      values[Feature.GapsOverHidden] += gaps;
      values[Feature.HiddenUnderKings] += kings && hidden;
      values[Feature.EaseOfTurns] += ease;
      values[Feature.ChanceOfTurns] += chance;
      if (height[top] === 1) values[Feature.TurnedLast]++;
    } else {
      values[Feature.OpenColumns]++;
      if (head === KING) {
        values[Feature.OffSuitsOnKings] += offSuits;
        if (!gaps) values[Feature.KingPiles]++;
      } else if (!gaps && !offSuits) {
        values[Feature.LoneSequences]++;
      }
    }
    for (let card = 0; card < hidden; card++) {
      ease *= EASE;
      chance *= EASE;
    }
    values[Feature.EaseOfSpaces] += ease;
    values[Feature.ChanceOfSpaces] += chance;
    raise(values, Feature.EasiestSpace, ease);
    raise(values, Feature.BestChanceOfSpace, chance);
  }

  /** Describes how well the piles that need a home match those that offer one. */
  function describeRanks(): void {
    for (let rank = ACE; rank < KING; rank++) {
      const next = rank + 1;
      if (lastCards[next]) values[Feature.LastRanks]++;
      values[Feature.HomesInReach] += Math.min(pileHeads[rank], pileEnds[next]);
      values[Feature.HeadsAwaitingUnseen] += Math.min(1, pileHeads[rank]) * unseen[next];
      values[Feature.RanksInReach] += Math.min(1, pileEnds[next]);
    }
    values[Feature.LastAces] = lastCards[ACE];
    values[Feature.Turned] = lastCards[UNKNOWN];
    values[Feature.Spaces] = lastCards[0];
    values[Feature.Space] = Math.min(1, lastCards[0]);
  }

  /** Describes how near each suit is to a finished run. */
  function describeSuits(): void {
    for (let ace = ACE; ace < FACE_DOWN; ace += SUIT_STEP) {
      let [ranks, total, least] = [0, 0, 1];
      for (let card = ace; card < ace + RUN_LENGTH; card++) {
        if (cardReach[card]) ranks++;
        total += cardReach[card];
        least = Math.min(least, cardReach[card]);
        values[Feature.JoinsInReach] += headReach[card] * endReach[card + 1];
      }
      raise(values, Feature.RanksOfBestSuit, ranks);
      raise(values, Feature.SuitInReach, total);
      values[Feature.WholeSuitInReach] += least;
      if (least) values[Feature.WholeSuits]++;
    }
  }

  return {
    reset(start, stockSize) {
      const cards = start.columns.flat();
      const faceUp = cards.filter((card) => card < FACE_DOWN);
      // Every game has the same number of cards of each rank, so a player can work these out.
      const counts = new Array<number>(KING + 1).fill((cards.length + stockSize) / RUN_LENGTH);
      for (const card of faceUp) counts[rankOf(card)]--;
      const unseenCards = cards.length + stockSize - faceUp.length;
      const dealsLeft = Math.ceil(stockSize / start.columns.length);
      const suits = countSuits(start);

      values.fill(0);
      for (let rank = ACE; rank <= KING; rank++) {
        unseen[rank] = counts[rank] / Math.max(1, unseenCards);
        if (rank > ACE) values[Feature.RankShortage] += Math.max(0, counts[rank] - counts[rank - 1]);
      }
      if (dealsLeft <= 2) values[Feature.NoDealLeft + dealsLeft] = 1;
      if (suits === 1 || suits === 2) values[Feature.OneSuit + suits - 1] = 1;
      values[Feature.DealsLeft] = Math.min(dealsLeft, 5);
      values[Feature.Columns] = Math.max(start.columns.length, FEWEST_COLUMNS);
    },

    describe(end, turn) {
      values.fill(0, Feature.Turns);
      if (turn) {
        values[Feature.GainAfterTurn] = readLastCards(turn, Feature.HomeAtTurn, Feature.ReceivesAtTurn);
        values[Feature.Turns] = 1;
        values[Feature.SpaceAtTurn] = Math.min(1, lastCards[0]);
        if (lastCards[0]) values[Feature.HomeAtTurn] = 1;
      }
      values[Feature.Cost] = readLastCards(end, Feature.Home, Feature.Receives);
      if (turn) values[Feature.GainAfterTurn] -= values[Feature.Cost];
      for (const array of [pileHeads, pileEnds, cardReach, headReach, endReach]) array.fill(0);
      for (let column = 0; column < tree.columnCount(); column++) {
        if (stackAt(end, column) !== EMPTY) describeColumn(stackAt(end, column));
      }
      describeRanks();
      describeSuits();
      return values;
    },
  };
}
