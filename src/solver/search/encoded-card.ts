// The search encodes a card as one small number: rank + 16 * suit, plus 64 while it is face down.

export const ACE = 1;
export const KING = 13;
/** The rank of a card that may not be looked at. */
export const UNKNOWN = 15;

/** The difference between two cards of one rank in neighbouring suits. */
export const SUIT_STEP = 16;
export const FACE_DOWN = 64;

const RANK_BITS = 0b001111;
const SUIT_BITS = 0b110000;

export const rankOf = (card: number): number => card & RANK_BITS;

export const isSameSuit = (card: number, other: number): boolean => ((card ^ other) & SUIT_BITS) === 0;

/** Whether a card is face up and has this rank. */
export const showsRank = (card: number, rank: number): boolean => (card & (FACE_DOWN | RANK_BITS)) === rank;
