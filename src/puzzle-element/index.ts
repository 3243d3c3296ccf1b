import { define } from '../core/ui/define.js';
import { SpiderPuzzle, type SolvedDetail } from './puzzle.js';

export { SpiderPuzzle, type SolvedDetail };
export type { Goal } from '../engine/goals.js';
export type { OwnPuzzle } from '../puzzle-engine/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'spider-puzzle': SpiderPuzzle;
  }

  // The event bubbles, so any element, the document and the window can hear it.
  interface GlobalEventHandlersEventMap {
    'spider-solved': CustomEvent<SolvedDetail>;
  }
}

define('spider-puzzle', SpiderPuzzle);
