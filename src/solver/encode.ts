import type { Card, Position } from '../engine/types.js';
import type { Table } from './types.js';

export const UNKNOWN = 15;
const FACE_DOWN = 64;

const code = ({ rank, suit }: Card): number => rank + 16 * 'SHDC'.indexOf(suit);

/** Every card, for the solver. */
export const encode = ({ columns, stock }: Position): Table => ({
  columns: columns.map(({ cards, down }) => cards.map((card, index) => code(card) + (index < down ? FACE_DOWN : 0))),
  stock: stock.map(code),
});

/** Only what a player sees, for hints. */
export const encodeVisible = ({ columns }: Position): Table => ({
  columns: columns.map(({ cards, down }) =>
    cards.map((card, index) => (index < down ? UNKNOWN + FACE_DOWN : code(card))),
  ),
  stock: [],
});
