export type Suit = 'C' | 'S' | 'H' | 'D';
export type Suits = 1 | 2 | 4;
export type Variant = 'spider' | 'traditional' | 'spiderette' | 'will-o-the-wisp';
export type Status = 'playing' | 'won' | 'lost';

export interface Card {
  /** The id tells twins apart, so that a view can follow a card about the table. */
  readonly id: number;
  /** Ranks run from 1 for the ace to 13 for the king. */
  readonly rank: number;
  readonly suit: Suit;
}

export interface Column {
  /** The most buried card comes first. */
  readonly cards: readonly Card[];
  /** How many of the first cards lie face down. */
  readonly down: number;
}

/** An immutable table. Its fields are not public: read it with `toLayout`. */
export interface Position {
  readonly columns: readonly Column[];
  /** The next card to be dealt comes first. */
  readonly stock: readonly Card[];
  /** The finished runs, each from king to ace. */
  readonly runs: readonly (readonly Card[])[];
}

export interface Move {
  from: number;
  to: number;
  count: number;
}

export type Action = 'deal' | Move;

export type Refusal =
  'game-over' | 'bad-action' | 'face-down' | 'not-a-sequence' | 'wrong-rank' | 'stock-empty' | 'empty-column';

/** One thing that an action did to a column. Events, animation, sound and speech all read these. */
export interface Step {
  readonly kind: 'moved' | 'dealt' | 'turned' | 'lifted';
  readonly column: number;
  readonly cards: readonly Card[];
}

export type Played = { ok: true; position: Position; steps: readonly Step[] } | { ok: false; reason: Refusal };

/** Columns from the most buried card, with "|" before the first face-up one; the stock in dealing order. */
export interface Layout {
  columns: string[];
  stock: string;
}

/** Where a game starts: a numbered deal, or a custom layout with the other three null. */
export interface Origin {
  variant: Variant | null;
  suits: Suits | null;
  seed: number | null;
  layout?: Layout;
}

/** A record holds enough to replay a game and work out its score. */
export interface GameRecord extends Origin {
  v: 1;
  /** Each attempt at a deal has an id of its own. */
  id: string;
  actions: Action[];
  seconds: number;
  undos: number;
  hints: number;
  assisted: boolean;
}

export type Verified =
  { ok: true; status: Status; score: number; moves: number; runs: number } | { ok: false; message: string };
