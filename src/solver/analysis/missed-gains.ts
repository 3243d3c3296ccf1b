import { continuesSequence } from '../../engine/cards.js';
import type { Work } from '../search/work.js';
import type { Point } from './analysis-types.js';
import {
  baseOf,
  canStillMove,
  coverOf,
  isSpace,
  isTurned,
  joinsOf,
  pairsOf,
  spacesOf,
  type Comparison,
} from './piles.js';
import { emptying, finishingRun, shortWay, turningCard } from './short-ways.js';

export function* missedRun({ start, played, better, canGoOn }: Comparison): Work<Point | undefined> {
  if (better.runs.length <= played.runs.length) return undefined;
  // A run that is only put off has not been missed.
  if (canGoOn && (yield* shortWay(played, [finishingRun]))) return undefined;
  const way = played.runs.length ? undefined : yield* shortWay(start, [finishingRun]);
  const isOwn = (run: readonly unknown[]): boolean => played.runs.some(([king]) => king === run[0]);
  const [run] = way?.end.runs ?? better.runs.filter((each) => !isOwn(each));
  return { kind: 'missed-run', run, moves: way?.moves };
}

/** The better moves may tidy up at length before they turn a card, so the nearest card is the one to name. */
export function* missedCard({ start, played, better }: Comparison): Work<Point | undefined> {
  const turned = better.piles.findIndex(isTurned);
  if (turned < 0 || played.piles.some(isTurned)) return undefined;
  const others = start.piles.flatMap(({ down }, column) => (down && column !== turned ? [column] : []));
  const columns = [turned, ...others];
  const way = yield* shortWay(start, columns.map(turningCard));
  return { kind: 'missed-card', card: start.piles[columns[way?.goal ?? 0]].up[0], moves: way?.moves };
}

/** Both sides turn a card, but not the same one. */
export function otherCard({ start, played, better }: Comparison): Point | undefined {
  const column = better.piles.findIndex((pile, index) => isTurned(pile) && !isTurned(played.piles[index]));
  return column < 0 ? undefined : { kind: 'missed-card', card: start.piles[column].up[0] };
}

export function* missedSpace({ start, played, better, canGoOn }: Comparison): Work<Point | undefined> {
  if (spacesOf(better) <= Math.max(spacesOf(played), spacesOf(start))) return undefined;
  const column = better.piles.findIndex(
    (pile, index) => isSpace(pile) && !isSpace(start.piles[index]) && !isSpace(played.piles[index]),
  );
  if (column < 0 || (canGoOn && (yield* shortWay(played, [emptying(column, spacesOf(played))])))) return undefined;
  // If the player made a space too, the quickest way to this one may not leave both.
  const isOnlyGain = spacesOf(played) <= spacesOf(start);
  const way = isOnlyGain ? yield* shortWay(start, [emptying(column, spacesOf(start))]) : undefined;
  return { kind: 'missed-space', card: start.piles[column].up[0], moves: way?.moves };
}

export function missedJoin(tables: Comparison): Point | undefined {
  const { start, played, better } = tables;
  if (joinsOf(better) <= joinsOf(played)) return undefined;
  const lifted = played.runs.flat();
  const join = pairsOf(better).find(({ card, base }) => {
    const [under, over] = [baseOf(played, card), coverOf(played, base)];
    const isJoinedOtherwise = (under && continuesSequence(under, card)) || (over && continuesSequence(base, over));
    const isGone = lifted.includes(card) || lifted.includes(base);
    return continuesSequence(base, card) && !isJoinedOtherwise && !isGone && !canStillMove(tables, card, base);
  });
  return join && { kind: baseOf(start, join.card) === join.base ? 'split' : 'missed-join', ...join };
}
