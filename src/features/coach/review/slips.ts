import { legalActions } from '../../../engine/rules.js';
import type { Action, Move, Position } from '../../../engine/types.js';
import { hintedLine } from '../../../solver/hints/hints.js';
import { isSameAction } from '../../../solver/search/lines.js';
import { headOf } from '../move-words.js';

export const SLIP_KINDS = ['slipSuit', 'slipSpace', 'slipDeal'] as const;

export interface Slip {
  /** The kind is also the key of its name. */
  kind: (typeof SLIP_KINDS)[number];
  /** How many actions came before it. */
  at: number;
  /** The move that was passed over. */
  instead: Move;
}

const SLICE_MS = 8;

function classicSlip(position: Position, action: Action): Omit<Slip, 'at'> | undefined {
  const { columns } = position;
  const moves = legalActions(position).filter((legal) => legal !== 'deal');
  const slip = (kind: Slip['kind'], instead?: Move): Omit<Slip, 'at'> | undefined => instead && { kind, instead };
  if (action === 'deal') {
    const turnsCard = ({ from, count }: Move): boolean =>
      columns[from].down > 0 && columns[from].down + count === columns[from].cards.length;
    return slip('slipDeal', moves.find(turnsCard));
  }
  const { suit } = headOf(position, action);
  const base = columns[action.to].cards.at(-1);
  const homes = moves.filter(
    ({ from, to, count }) => from === action.from && count === action.count && columns[to].cards.length,
  );
  const ownSuit = homes.find(({ to }) => columns[to].cards.at(-1)?.suit === suit);
  if (!base) return slip('slipSpace', ownSuit ?? homes[0]);
  return base.suit === suit ? undefined : slip('slipSuit', ownSuit);
}

/** Gives the slip that an action is, unless the hints would have made it too, now or later in their plan. */
export function slipAt(positions: readonly Position[], actions: readonly Action[], at: number): Slip | undefined {
  const action = actions[at];
  const slip = classicSlip(positions[at], action);
  if (!slip) return undefined;
  const hinted = hintedLine(positions[at]);
  // The same cards may go to another space, or to another card of the wrong suit.
  const isAlike = (step: Action): boolean =>
    step !== 'deal' &&
    action !== 'deal' &&
    isSameAction({ ...step, to: action.to }, action) &&
    classicSlip(positions[at], step)?.kind === slip.kind;
  const isHinted =
    action === 'deal' ? hinted[0] === action : hinted.some((step) => isSameAction(step, action) || isAlike(step));
  return isHinted ? undefined : { ...slip, at };
}

/** Goes through a game a few milliseconds at a time, since each slip costs a hint's search. */
export async function findSlips(
  positions: readonly Position[],
  actions: readonly Action[],
  signal: AbortSignal,
): Promise<Slip[]> {
  const slips: Slip[] = [];
  let sliceEnd = 0;
  for (let at = 0; at < actions.length && !signal.aborted; at++) {
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
    const slip = slipAt(positions, actions, at);
    if (slip) slips.push(slip);
  }
  return slips;
}
