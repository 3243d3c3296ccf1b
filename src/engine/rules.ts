import { makeColumn, makePosition, RUN_LENGTH, sequenceLength } from './cards.js';
import { isObject, isWhole } from './checks.js';
import { memoize } from './memoize.js';
import type { Action, Column, Played, Position, Refusal, Status, Step } from './types.js';

const cardsOnTable = ({ columns }: Position): number => columns.reduce((sum, { cards }) => sum + cards.length, 0);

export const isWon = (position: Position): boolean => !position.stock.length && !cardsOnTable(position);

export const dealsLeft = ({ stock, columns }: Position): number => Math.ceil(stock.length / columns.length);

/** How many runs the game's cards make in all. */
export const runsToWin = (position: Position): number =>
  position.runs.length + (cardsOnTable(position) + position.stock.length) / RUN_LENGTH;

export const copyAction = (action: Action): Action => (action === 'deal' ? action : { ...action });

/** A plain copy of an action, or undefined if the value is not shaped like one. */
export function readAction(value: unknown): Action | undefined {
  if (value === 'deal') return value;
  try {
    if (!isObject(value)) return;
    const { from, to, count } = value;
    if (isWhole(from) && isWhole(to) && isWhole(count)) return { from, to, count };
  } catch {
    // A getter that throws makes no action either.
  }
}

/** Why the last `count` cards of a column can't be picked up, if they can't. */
export function pickUpRefusal(column: Column, count: number): Refusal | undefined {
  if (count > column.cards.length - column.down) return 'face-down';
  if (count > sequenceLength(column)) return 'not-a-sequence';
}

function refusal(position: Position, action: Action): Refusal | undefined {
  const { columns, stock } = position;
  if (action === 'deal') {
    if (!stock.length) return 'stock-empty';
    const spacesCanBeFilled = cardsOnTable(position) >= columns.length;
    return spacesCanBeFilled && columns.some(({ cards }) => !cards.length) ? 'empty-column' : undefined;
  }
  const { from, to, count } = action;
  const source = columns[from];
  if (!source || !columns[to] || from === to || count < 1 || count > source.cards.length) return 'bad-action';
  const base = columns[to].cards.at(-1);
  const fits = !base || base.rank === source.cards[source.cards.length - count].rank + 1;
  return pickUpRefusal(source, count) ?? (fits ? undefined : 'wrong-rank');
}

/** Every legal move, by source column, then target, then size; and last the deal. */
export function legalActions(position: Position): Action[] {
  const actions: Action[] = [];
  position.columns.forEach((source, from) => {
    const movable = sequenceLength(source);
    position.columns.forEach(({ cards }, to) => {
      if (to === from) return;
      for (let count = 1; count <= movable; count++) {
        const headRank = source.cards[source.cards.length - count].rank;
        if (!cards.length || cards[cards.length - 1].rank === headRank + 1) actions.push({ from, to, count });
      }
    });
  });
  if (!refusal(position, 'deal')) actions.push('deal');
  return actions;
}

export const status = memoize((position: Position): Status => {
  if (isWon(position)) return 'won';
  return legalActions(position).length ? 'playing' : 'lost';
});

/** Turns cards and lifts runs until the column is at rest. A custom layout can bury one whole run under another. */
function turnAndLift(changed: Column, column: number, steps: Step[]): Column {
  const { cards, down } = changed;
  if (down && down === cards.length) {
    steps.push({ kind: 'turned', column, cards: cards.slice(-1) });
    return makeColumn([...cards], down - 1);
  }
  if (sequenceLength(changed) < RUN_LENGTH) return changed;
  steps.push({ kind: 'lifted', column, cards: Object.freeze(cards.slice(-RUN_LENGTH)) });
  return turnAndLift(makeColumn(cards.slice(0, -RUN_LENGTH), down), column, steps);
}

/** The position after an action and the steps that led there, or the reason for refusing it. */
export function play(position: Position, wanted: Action): Played {
  if (isWon(position)) return { ok: false, reason: 'game-over' };
  const action = readAction(wanted);
  if (!action) return { ok: false, reason: 'bad-action' };
  const reason = refusal(position, action);
  if (reason) return { ok: false, reason };

  const columns = [...position.columns];
  let { stock } = position;
  let steps: Step[];
  if (action === 'deal') {
    steps = stock.slice(0, columns.length).map((card, column) => ({ kind: 'dealt', column, cards: [card] }));
    stock = stock.slice(columns.length);
  } else {
    const { cards, down } = columns[action.from];
    // A frozen array is far slower to slice than to copy.
    const left = [...cards];
    steps = [{ kind: 'moved', column: action.to, cards: left.splice(-action.count) }];
    columns[action.from] = makeColumn(left, down);
  }
  for (const { column, cards } of steps) {
    columns[column] = makeColumn([...columns[column].cards, ...cards], columns[column].down);
  }
  const atRest = columns.map((each, column) =>
    each === position.columns[column] ? each : turnAndLift(each, column, steps),
  );
  const lifted = steps.filter(({ kind }) => kind === 'lifted').map(({ cards }) => cards);
  const runs = lifted.length ? [...position.runs, ...lifted] : position.runs;
  return { ok: true, position: makePosition(atRest, stock, runs), steps };
}
