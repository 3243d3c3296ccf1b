// Plays games as a player would who always takes the first hint.
import { type Action, deal, play, type Position } from '../../src/engine/index.js';
import { isWon } from '../../src/engine/rules.js';
import { kindOfTable, termsOf } from '../../src/solver/analysis/correction-terms.js';
import { firstLine } from '../../src/solver/hints/hinted-lines.js';
import type { NumberedDeal } from './self-play.js';

export interface HintedGame {
  won: boolean;
  /** These are the terms of the correction for each line that was followed. */
  estimates: { kind: number; terms: number[] }[];
}

/** Gives the network's log odds before each action as well. */
export function playFirstHints(start: Position): { history: Position[]; actions: Action[]; odds: number[] } {
  const history = [start];
  const actions: Action[] = [];
  const odds: number[] = [];
  for (let line = firstLine(history); line; line = firstLine(history)) {
    const [{ action }] = line.steps;
    const played = play(history[actions.length], action);
    if (!played.ok) throw new Error(`A hint was refused: ${played.reason}`);
    history.push(played.position);
    actions.push(action);
    odds.push(line.odds);
  }
  return { history, actions, odds };
}

export function hintedGame(numbered: NumberedDeal): HintedGame {
  const { history, odds } = playFirstHints(deal(numbered));
  const estimates = odds.flatMap((each, index) =>
    Number.isFinite(each) && each !== odds[index - 1]
      ? { kind: kindOfTable(history[index]), terms: termsOf(history[index], each) }
      : [],
  );
  return { won: history.some(isWon), estimates };
}
