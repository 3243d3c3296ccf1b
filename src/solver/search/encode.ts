import type { Card, Position } from '../../engine/types.js';
import { FACE_DOWN, SUIT_STEP, UNKNOWN } from './encoded-card.js';

/** A position as lists of encoded cards. It is plain data, so it can be posted to a worker. */
export interface EncodedPosition {
  columns: number[][];
  stock: number[];
}

const encodeCard = ({ rank, suit }: Card): number => rank + SUIT_STEP * 'SHDC'.indexOf(suit);

/** Encodes every card, for the solver. */
export const encode = ({ columns, stock }: Position): EncodedPosition => ({
  columns: columns.map(({ cards, down }) =>
    cards.map((card, index) => encodeCard(card) + (index < down ? FACE_DOWN : 0)),
  ),
  stock: stock.map(encodeCard),
});

/** Encodes only what a player sees, for hints. */
export const encodeVisible = ({ columns }: Position): EncodedPosition => ({
  columns: columns.map(({ cards, down }) =>
    cards.map((card, index) => (index < down ? UNKNOWN + FACE_DOWN : encodeCard(card))),
  ),
  stock: [],
});
