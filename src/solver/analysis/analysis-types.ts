import type { Action } from '../../engine/types.js';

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

/** What a line does, as far as a player can tell before its last action shows a card. A deal counts only in `deals`. */
export interface LineFacts {
  moves: number;
  deals: boolean;
  turnsCard: boolean;
  /** How many runs it finishes. */
  runs: number;
  /** How many spaces it leaves, and how many more that is than it found. */
  spaces: number;
  spacesGained: number;
  /** How many of its moves it takes to have more spaces than it found, or 0 if it never has. */
  movesToSpace: number;
  /** How many more cards than before lie on the next rank of another suit. */
  mixedGained: number;
}

export interface FullMistake extends Mistake {
  /** The chance fell from `before`, which is that of the graph, to `after`. */
  before: number;
  after: number;
  facts: { played: LineFacts; better: LineFacts };
}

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
  facts: LineFacts;
}
