import { formatDay, sequenceName } from '../core/i18n/names.js';
import type { Move } from '../engine/types.js';
import { listMoves, toPiles } from '../engine/piles.js';
import type { Result } from './progress.js';
import type { Sitting } from './sitting.js';
import type { PuzzleTranslator } from './text.js';

const GOAL_KEYS = { 'turn-card': 'turnCard', 'empty-column': 'emptyColumn', 'complete-run': 'completeRun' } as const;
const HELP_KEYS = { nudge: 'withNudge', solution: 'withSolution' } as const;

/** A shared result shows no more moves than this as squares. */
const MAX_SQUARES = 20;

/** What the line under the table says. */
export interface Status {
  text: string;
  /** A result has a second, smaller line. */
  detail?: string;
}

const listed = (parts: (string | false | null)[]): string => parts.filter(Boolean).join(' \u00b7 ');

export const goalText = (t: PuzzleTranslator, { puzzle }: Sitting): string =>
  t(GOAL_KEYS[puzzle.goal], { n: puzzle.par });

export const caption = (t: PuzzleTranslator, day: string | null): string =>
  listed([t('puzzle'), day && formatDay(t, day, { weekday: 'short', day: 'numeric', month: 'short' })]);

function detailOf(t: PuzzleTranslator, { tries, help }: Result, streak: number): string {
  return listed([
    t('tryCount', { n: tries }),
    help !== 'none' && t(HELP_KEYS[help]),
    streak > 0 && t('puzzleStreak', { n: streak }),
  ]);
}

function resultStatus(t: PuzzleTranslator, sitting: Sitting, result: Result): Status {
  const { par } = sitting.puzzle;
  const atPar = result.help === 'solution' ? 'solvedIn' : 'madePar';
  return {
    text: t(result.moves > par ? 'overPar' : atPar, { n: result.moves, par }),
    detail: sitting.isUnsaved ? t('puzzleNotSaved') : detailOf(t, result, sitting.streak),
  };
}

function nudgeStatus(t: PuzzleTranslator, sitting: Sitting): Status {
  const { line, opening, puzzle, progress } = sitting;
  const { from, count } = puzzle.solution[0] as Move;
  const [first] = line.moves;
  const cards = sequenceName(t, opening.position.columns[from].cards.slice(-count));
  const inTry = first?.from === from && first.count === count ? 'puzzleStartWasRight' : 'puzzleStartAgainWith';
  const text = t(first ? inTry : 'puzzleStartWith', { cards, column: from + 1 });
  return progress.help === 'solution' ? { text, detail: t('withSolution') } : { text };
}

export function statusOf(t: PuzzleTranslator, sitting: Sitting): Status {
  const { puzzle, line, progress } = sitting;
  const { best } = progress;
  const moves = line.moves.length;
  if (sitting.showsSolution) return { text: t(line.isSolved ? 'puzzleWatched' : 'puzzleWatching') };
  if (line.isSolved) return resultStatus(t, sitting, best?.moves === moves ? best : { ...progress, moves });
  if (sitting.litMove || sitting.isNudging) return nudgeStatus(t, sitting);
  if (!listMoves(toPiles(line.position)).length) return { text: t('lost') };
  if (line.uncovered) return { text: t('staysDown') };
  if (moves >= puzzle.par) return { text: t('pastPar') };
  if (best && !moves) return resultStatus(t, sitting, best);
  return { text: t(puzzle.goal === 'complete-run' ? 'runTip' : 'puzzleTip') };
}

/** It counts moves and tries, and names no card or column. */
export function shareText(t: PuzzleTranslator, { day, puzzle: { par }, progress, streak }: Sitting): string {
  const puzzle = listed([t('puzzle'), day && formatDay(t, day, { dateStyle: 'medium' })]);
  const { best } = progress;
  if (!best || best.help === 'solution') return t('shareWatched', { puzzle });
  const squares = Array.from({ length: Math.min(best.moves, MAX_SQUARES) }, (_, move) =>
    move < par ? '\u{1f7e9}' : '\u{1f7e8}',
  );
  return [t('sharePuzzle', { puzzle, n: best.moves, par }), squares.join(''), detailOf(t, best, streak)].join('\n');
}
