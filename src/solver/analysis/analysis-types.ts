import type { Action, Card } from '../../engine/types.js';

/** A choice that cost part of the chance of a win. */
export interface Mistake {
  /** How many actions of the record came before it. */
  at: number;
  /** The record's actions from there, up to the next turned card, deal or end. */
  played: Action[];
  /** What following the first hint plays from there, with the same history, equally far. */
  better: Action[];
  /** The chance that was lost, judged before the next card was seen. */
  cost: number;
  reason: 'missed-run' | 'missed-space' | 'missed-card' | 'spent-space' | 'mixed-suits' | 'early-deal' | 'other';
}

/** A game, judged by the cards that had been face up at each point. */
export interface Analysis {
  /** How often the hints win, from 0 to 1, before each action and after the last. */
  chances: number[];
  /** The mistakes that are worth a player's attention, costliest first. */
  mistakes: Mistake[];
  /** The change in the chance that the player's choices made. */
  skill: number;
  /** The change that the cards made. With `skill`, it adds up to the last chance less the first. */
  luck: number;
}

export interface AnalysisOptions {
  signal?: AbortSignal;
  /** This is called with the analysis so far. The chances fill in from the start, and then the mistakes come. */
  onProgress?(analysis: Analysis): void;
}

/** Something that a choice cost or missed, or the way to begin a better one. Its cards were face up before the choice. */
export type Point =
  /** These could have been done. `moves` is the fewest that it takes, and is given only if a player could find them. */
  | { kind: 'missed-run'; run: readonly Card[]; moves?: number }
  | { kind: 'missed-card' | 'missed-space'; card: Card; moves?: number }
  | { kind: 'missed-join' | 'split'; card: Card; base: Card }
  /** The player put `card` into a space, and it stayed there. */
  | { kind: 'last-space' | 'spent-space'; card: Card }
  /** The player covered `base`, which `card` needed: to go on at all, to turn a card or to empty its column. */
  | { kind: 'covered' | 'covered-card' | 'covered-space'; card: Card; base: Card }
  /** The player covered the last free card of a rank. */
  | { kind: 'last-rank'; base: Card }
  /** The player put `card` on `base`, which is of another suit. It could have gone on `own`, or left `base` free to move. */
  | { kind: 'wrong-suit'; card: Card; base: Card; own: Card }
  | { kind: 'blocked'; card: Card; base: Card }
  /** The player left `card` on `base`, which the better moves leave free. */
  | { kind: 'left-covered'; card: Card; base: Card }
  /** The better moves begin by getting `card` onto `base` or into a space, or by emptying its column. */
  | { kind: 'start-onto'; card: Card; base: Card }
  | { kind: 'start-into' | 'start-emptying'; card: Card }
  | { kind: 'start-dealing' };

export interface Explanation {
  cause: Point;
  /** The first idea in better moves that are too many to find. */
  idea?: Point;
}

export interface FullMistake extends Mistake {
  /** The chance fell from `before`, which is that of the graph, to `after`. */
  before: number;
  after: number;
  /** Whether the chance is 0 from its last action on. */
  lostGame: boolean;
  /** It is missing if the cards show no plain reason. A choice that lost the game always has one. */
  explanation?: Explanation;
}

export type ExplainedMistake = FullMistake & { explanation: Explanation };

/** The element's own analysis also has what its panel says. */
export interface FullAnalysis extends Analysis {
  mistakes: FullMistake[];
  /** The share of the work that is done, from 0 to 1. Until it is 1, the other fields may yet change. */
  done: number;
}

export interface FullAnalysisOptions extends AnalysisOptions {
  onProgress?(analysis: FullAnalysis): void;
}

/** How a player's own line compares with those of a mistake. */
export interface JudgedTry {
  /** This is on the scale of the mistake's `before` and `after`. */
  chance: number;
  /** `best` is as good as the better line. The others compare the try with what was played. */
  verdict: 'best' | 'better' | 'same' | 'worse';
  /** Whether the try stopped short of a turned card or a deal, so that the hints went on with it. */
  isUnfinished: boolean;
}
