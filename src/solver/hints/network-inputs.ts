import { RUN_LENGTH } from '../../engine/cards.js';
import { ACE, FACE_DOWN, KING, rankOf, SUIT_STEP, UNKNOWN } from '../search/encoded-card.js';
import type { EncodedPosition } from '../search/encode.js';
import { EMPTY, type Stacks } from '../search/stacks.js';
import type { Tree } from '../search/tree.js';
import { createPileInputs, PILE_FEATURE_COUNT } from './pile-inputs.js';
import { createSuitInputs, SUIT_FEATURE_COUNT } from './suit-inputs.js';

/** What the last cards of the columns offer the next unseen card. Each is a chance, or a sum of chances. */
const enum End {
  Home,
  Homes,
  Receives,
  ReceivesSequence,
  TurnsCard,
  MakesSpace,
  Count,
}

/**
 * What the network is told about a line, besides its piles and suits. A pile is cards in falling order of any suits, and a gap is where one pile lies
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
  ShortDeal,
  UnseenKings,
  UnseenAces,

  // These describe the table as the line turns its first card, and are 0 for a line that deals.
  Turns,
  SpaceAtTurn,
  SpacesAtTurn,
  HiddenUnderTurn,
  GainAfterTurn,
  EndsAtTurn,

  // The rest describe the table at the end of the line.
  /* eslint-disable @typescript-eslint/prefer-literal-enum-member -- Each set of ends takes several places. */
  Ends = EndsAtTurn + End.Count,
  Cost = Ends + End.Count,
  /* eslint-enable @typescript-eslint/prefer-literal-enum-member */
  Cards,
  Hidden,
  HiddenSpread,
  OneHidden,
  TwoHidden,
  Turned,
  TurnedLast,
  Space,
  Spaces,
  OpenColumns,
  LoneSequences,
  LoneCards,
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
  PairsToAces,
  LongestSequence,
  EaseOfSpaces,
  EasiestSpace,
  ChanceOfSpaces,
  BestChanceOfSpace,
  EaseOfTurns,
  ChanceOfTurns,
  LastAces,
  LastRanks,
  Count,
}

export const FEATURE_COUNT: number = Feature.Count + PILE_FEATURE_COUNT + SUIT_FEATURE_COUNT;

/** Reach falls by these factors under a card of another suit, and under a gap. */
const PAST_OFF_SUIT = 0.8;
const PAST_GAP = 0.6;
/** This is a rough chance of moving any one sequence or face-down card. */
const EASE = 0.6;
/** A custom layout may have fewer columns, or more deals, than any game that the network has learnt from. */
const FEWEST_COLUMNS = 7;
const MOST_DEALS = 6;

export interface Features {
  /** Counts the cards that can't be seen from a position. Call it before describing the lines from there. */
  reset(start: EncodedPosition, stockSize: number): void;
  /** Describes a line by its last node, and the node where it turns its first card, if any. The array is used again. */
  describe(end: number, turn: number): Float32Array;
}

/** The number of suits that have a card face up. */
export function countSuits({ columns }: EncodedPosition): number {
  const suits = new Set<number>();
  for (const column of columns) {
    for (const card of column) if (card < FACE_DOWN) suits.add(Math.floor(card / SUIT_STEP));
  }
  return suits.size;
}

export function createFeatures({ below, last, length, height, cost }: Stacks, tree: Tree): Features {
  const { stackAt } = tree;
  const values = new Float32Array(FEATURE_COUNT);
  /** For each rank, this is its share of the cards that are face down or in the stock. */
  const unseen = new Float32Array(UNKNOWN + 1);
  /** For each rank, this counts the columns that end in it. */
  const lastCards = new Uint8Array(UNKNOWN + 1);
  const piles = createPileInputs(values.subarray(Feature.Count), unseen);
  const suits = createSuitInputs(values.subarray(Feature.Count + PILE_FEATURE_COUNT));

  const isKnown = (stack: number): boolean => stack !== EMPTY && rankOf(last[stack]) !== UNKNOWN;
  const headRank = (stack: number): number => rankOf(last[stack]) + length[stack] - 1;
  const liesInOrder = (stack: number): boolean =>
    isKnown(below[stack]) && rankOf(last[below[stack]]) === headRank(stack) + 1;

  function raise(feature: Feature, value: number): void {
    if (value > values[feature]) values[feature] = value;
  }

  /** Notes how the columns end, describes that in the features from `first` on, and gives the price of the table. */
  function readLastCards(node: number, first: Feature): number {
    for (let rank = 0; rank <= UNKNOWN; rank++) lastCards[rank] = 0;
    // These have a bit for each rank that starts a last pile, a last sequence, or one whose move turns or empties.
    let pileHeads = 0;
    let sequenceHeads = 0;
    let turning = 0;
    let emptying = 0;
    let total = 0;
    for (let column = 0; column < tree.columnCount(); column++) {
      let stack = stackAt(node, column);
      total += cost[stack];
      lastCards[rankOf(last[stack])]++;
      if (!isKnown(stack)) continue;
      const head = 1 << headRank(stack);
      if (!liesInOrder(stack)) sequenceHeads |= head;
      if (below[stack] === EMPTY) emptying |= head;
      else if (!isKnown(below[stack])) turning |= head;
      while (liesInOrder(stack)) stack = below[stack];
      pileHeads |= 1 << headRank(stack);
    }
    for (let rank = ACE; rank < KING; rank++) {
      const bit = 1 << rank;
      if (lastCards[rank + 1]) values[first + End.Home] += unseen[rank];
      values[first + End.Homes] += lastCards[rank + 1] * unseen[rank];
      if (pileHeads & bit) values[first + End.Receives] += unseen[rank + 1];
      if (sequenceHeads & bit) values[first + End.ReceivesSequence] += unseen[rank + 1];
      if (turning & bit) values[first + End.TurnsCard] += unseen[rank + 1];
      if (emptying & bit) values[first + End.MakesSpace] += unseen[rank + 1];
    }
    return total;
  }

  /** A rough chance that a pile which starts with this rank soon finds somewhere to go. */
  const chanceOfHome = (rank: number): number =>
    rank === KING ? 0.15 : Math.min(0.9, 0.25 + 3 * unseen[rank + 1] + (lastCards[rank + 1] ? 0.25 : 0));

  function describeColumn(top: number): void {
    let reach = 1;
    let ease = 1;
    let chance = 1;
    let offSuits = 0;
    let gaps = 0;
    let kings = 0;
    let head = 0;
    let pileEnd = 0;
    let pileReach = 1;
    let pileSize = 0;
    let stack = top;
    for (; isKnown(stack); stack = below[stack]) {
      const card = last[stack];
      const count = length[stack];
      const pairs = count * (count - 1);
      head = headRank(stack);
      values[Feature.Pairs] += pairs;
      values[Feature.PairsInReach] += pairs * reach;
      if (head === KING) values[Feature.PairsFromKings] += pairs;
      raise(Feature.LongestSequence, count);
      if (rankOf(card) === ACE) values[Feature.PairsToAces] += pairs;
      suits.add(card, count, reach);
      if (!pileSize) {
        pileEnd = rankOf(card);
        pileReach = reach;
      }
      pileSize++;
      ease *= head === KING ? EASE / 2 : EASE;

      if (liesInOrder(stack)) {
        offSuits++;
        values[Feature.OffSuitsInReach] += reach;
        reach *= PAST_OFF_SUIT;
        chance *= PAST_OFF_SUIT;
        continue;
      }
      piles.add(head, pileEnd, pileSize, pileReach);
      pileSize = 0;
      chance *= chanceOfHome(head);
      if (head === KING && below[stack] !== EMPTY) kings++;
      if (isKnown(below[stack])) {
        gaps++;
        values[Feature.GapsInReach] += reach;
      }
      reach *= head === KING ? PAST_GAP * PAST_GAP : PAST_GAP;
    }

    const hidden = height[stack];
    piles.endColumn(hidden);
    values[Feature.Cards] += height[top];
    values[Feature.OffSuits] += offSuits;
    values[Feature.Gaps] += gaps;
    values[Feature.KingGaps] += kings;
    if (hidden) {
      values[Feature.Hidden] += hidden;
      values[Feature.HiddenSpread] += Math.sqrt(hidden);
      if (hidden <= 2) values[Feature.OneHidden + hidden - 1]++;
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
        if (height[top] === 1) values[Feature.LoneCards]++;
      }
    }
    for (let card = 0; card < hidden; card++) {
      ease *= EASE;
      chance *= EASE;
    }
    values[Feature.EaseOfSpaces] += ease;
    values[Feature.ChanceOfSpaces] += chance;
    raise(Feature.EasiestSpace, ease);
    raise(Feature.BestChanceOfSpace, chance);
  }

  function describeTurn(node: number): void {
    values[Feature.GainAfterTurn] = readLastCards(node, Feature.EndsAtTurn);
    values[Feature.Turns] = 1;
    values[Feature.SpaceAtTurn] = Math.min(1, lastCards[0]);
    values[Feature.SpacesAtTurn] = Math.min(3, lastCards[0]);
    for (let column = 0; column < tree.columnCount(); column++) {
      const stack = stackAt(node, column);
      if (last[stack] === UNKNOWN) values[Feature.HiddenUnderTurn] = Math.sqrt(height[stack] - 1);
    }
  }

  function describeEnd(node: number): void {
    values[Feature.Cost] = readLastCards(node, Feature.Ends);
    for (let rank = ACE + 1; rank <= KING; rank++) if (lastCards[rank]) values[Feature.LastRanks]++;
    values[Feature.LastAces] = lastCards[ACE];
    values[Feature.Turned] = lastCards[UNKNOWN];
    values[Feature.Spaces] = lastCards[0];
    values[Feature.Space] = Math.min(1, lastCards[0]);
    for (let column = 0; column < tree.columnCount(); column++) {
      const stack = stackAt(node, column);
      if (stack !== EMPTY) describeColumn(stack);
    }
    piles.describe(lastCards[0]);
    suits.describe();
  }

  return {
    reset(start, stockSize) {
      const faceUp = new Uint8Array(KING + 1);
      let cards = stockSize;
      let unseenCards = stockSize;
      for (const column of start.columns) {
        cards += column.length;
        for (const card of column) {
          if (card < FACE_DOWN) faceUp[rankOf(card)]++;
          else unseenCards++;
        }
      }
      const dealsLeft = Math.ceil(stockSize / start.columns.length);
      const suitCount = countSuits(start);

      values.fill(0);
      for (let rank = ACE; rank <= KING; rank++) {
        // Every game has the same number of cards of each rank, so a player can work this out.
        unseen[rank] = (cards / RUN_LENGTH - faceUp[rank]) / Math.max(1, unseenCards);
        if (rank > ACE) values[Feature.RankShortage] += Math.max(0, faceUp[rank - 1] - faceUp[rank]);
      }
      values[Feature.UnseenKings] = unseen[KING];
      values[Feature.UnseenAces] = unseen[ACE];
      if (stockSize % start.columns.length) values[Feature.ShortDeal] = 1;
      if (dealsLeft <= 2) values[Feature.NoDealLeft + dealsLeft] = 1;
      if (suitCount === 1 || suitCount === 2) values[Feature.OneSuit + suitCount - 1] = 1;
      values[Feature.DealsLeft] = Math.min(dealsLeft, MOST_DEALS);
      values[Feature.Columns] = Math.max(start.columns.length, FEWEST_COLUMNS);
    },

    describe(end, turn) {
      values.fill(0, Feature.Turns);
      if (turn) describeTurn(turn);
      describeEnd(end);
      if (turn) values[Feature.GainAfterTurn] -= values[Feature.Cost];
      return values;
    },
  };
}
