import { allows } from '../../core/chrome/commands/controls.js';
import type { Core } from '../../core/element/core.js';
import { play } from '../../engine/rules.js';
import type { Position } from '../../engine/types.js';
import { columnCode, dropOf } from './drops.js';

const FEWEST_MOVES = 3;
const MOST_MOVES = 25;

/** Whether one drop, which the plain rules would refuse, leads from the first table to the second. */
function isOneDrop(before: Position, after: Position): boolean {
  const codes = after.columns.map(columnCode);
  const changed = codes.flatMap((code, at) => (code === columnCode(before.columns[at]) ? [] : at));
  if (changed.length !== 2) return false;
  return [changed, changed.toReversed()].some(([from, to]) =>
    before.columns[from].cards.some((_, at) => {
      const move = { from, to, count: at + 1 };
      const isMade = dropOf(before, move)?.goal.every((column, index) => columnCode(column) === codes[index]);
      return isMade && !play(before, move).ok;
    }),
  );
}

/** Offers routes once, if the last of these tables ends a manoeuvre that the player has made by hand. */
export function offerRoutes({ host, profile, messages }: Core, byHand: readonly Position[]): void {
  const { shortcuts, routeTip } = profile.settings;
  if (shortcuts || routeTip || messages.current) return;
  // Help brings the tips, and Settings is the way to turn routes off again.
  if (!allows(host.controls, 'help') || !allows(host.controls, 'settings')) return;
  const [now, ...earlier] = byHand.slice(-1 - MOST_MOVES).reverse();
  const n = 1 + earlier.findIndex((before, at) => at + 1 >= FEWEST_MOVES && isOneDrop(before, now));
  if (!n) return;
  const take = (): void => {
    profile.pick({ shortcuts: true });
    messages.show({ text: ['routesOn'] });
  };
  profile.pick({ routeTip: true });
  messages.show({ text: ['routeTip', { n }], offers: [{ label: ['turnOn'], take }], outlastsMoves: true });
}
