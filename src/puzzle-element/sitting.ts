import { addDays } from '../core/deals/days.js';
import { makeLogText, parseLogText } from '../core/storage/saves/log-text.js';
import type { Store } from '../core/storage/store.js';
import type { Move, Refusal } from '../engine/types.js';
import type { Puzzle } from '../puzzle-engine/types.js';
import { extendLine, replayLine, startLine, type Line } from './line.js';
import { isSaved, mayYetCount, readProgress, streakOn, writeProgress, type Progress, type Result } from './progress.js';

/** Each move of the solution is lit for this long before it is made. */
const WATCH_STEP_MS = 1400;

export type Change = { kind: 'move' | 'restart' | 'nudge' | 'solution' } | { kind: 'undo'; move: Move };

export interface SittingOptions {
  puzzle: Puzzle;
  /** A host's own puzzle has no day. */
  day: string | null;
  store: Store;
  today(): string;
  onChange(change: Change): void;
  onSolved(result: Result): void;
}

/** A solution that the player found stands over one that they copied. */
function betterOf(best: Result | undefined, result: Result): Result {
  const isCopied = result.help === 'solution' && best?.help !== 'solution';
  return best && (best.moves <= result.moves || isCopied) ? best : result;
}

/** A player's time with one puzzle: the try on the table, the help taken and the best result. It needs no DOM. */
export class Sitting {
  readonly puzzle: Puzzle;
  readonly day: string | null;
  readonly #options: SittingOptions;
  readonly #start: Line;
  #line: Line;
  #progress: Progress;
  #streak?: { on: string; days: number };
  #hasActed = false;
  #isNudging = false;
  #showsSolution = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(options: SittingOptions) {
    this.#options = options;
    this.puzzle = options.puzzle;
    this.day = options.day;
    this.#start = startLine(options.puzzle);
    this.#progress = this.#read();
    this.#line = replayLine(this.#start, parseLogText(this.#progress.log));
  }

  get line(): Line {
    return this.#line;
  }

  get progress(): Progress {
    return this.#progress;
  }

  /** Whether the moves on the table are the solution's, and not the player's. */
  get showsSolution(): boolean {
    return this.#showsSolution;
  }

  /** Whether the last thing done was to ask for a nudge. */
  get isNudging(): boolean {
    return this.#isNudging;
  }

  /** Whether storage has yet to take the last change. */
  get isUnsaved(): boolean {
    const { store } = this.#options;
    return this.#hasActed && store.outlastsPage && !isSaved(store, this.day ?? '');
  }

  get mayYetCount(): boolean {
    return !!this.day && mayYetCount(this.#read(), this.day, this.#options.today());
  }

  get opening(): Line {
    return this.#start;
  }

  get isUnderWay(): boolean {
    return this.#line.moves.length > 0 && !this.#line.isSolved;
  }

  get canUndo(): boolean {
    return this.isUnderWay && !this.#showsSolution;
  }

  get hasMadePar(): boolean {
    return this.#progress.best?.moves === this.puzzle.par;
  }

  /** The move of the solution that is to be lit, if any. */
  get litMove(): Move | undefined {
    const made = this.#line.moves.length;
    const isNudged = !made && this.#progress.help !== 'none' && !this.hasMadePar;
    return this.#showsSolution || isNudged ? (this.puzzle.solution.at(made) as Move | undefined) : undefined;
  }

  /** The days in a row up to today, if this is the puzzle of today or yesterday and is one of them. */
  get streak(): number {
    const on = this.#options.today();
    if (!this.#progress.inStreak || !this.day || addDays(this.day, 1) < on) return 0;
    if (this.#streak?.on !== on) this.#streak = { on, days: streakOn(this.#options.store, on) };
    return this.#streak.days;
  }

  /** Makes the player's move, or says why not. */
  play(move: Move): Refusal | undefined {
    const line = this.#showsSolution ? 'game-over' : extendLine(this.#line, move);
    if (typeof line === 'string') return line;
    this.#line = line;
    const { tries, help, reach, best, inStreak } = this.#read();
    const result = { moves: line.moves.length, tries, help };
    const solved = { best: betterOf(best, result), inStreak: inStreak || this.mayYetCount };
    this.#save({ kind: 'move' }, { reach: Math.max(reach, result.moves), ...(line.isSolved && solved) });
    if (line.isSolved) this.#options.onSolved(result);
  }

  /** Taking back every move is starting again, unless there was only one, which may have been a slip. */
  undo(): void {
    const { before, moves } = this.#line;
    if (!before || !this.canUndo) return;
    const startsAgain = moves.length === 1 && this.#read().reach > 1;
    const effort = startsAgain ? this.#backToStart() : {};
    this.#line = before;
    this.#save({ kind: 'undo', move: moves[moves.length - 1] }, effort);
  }

  startAgain(): void {
    this.#save({ kind: 'restart' }, this.#backToStart());
  }

  /** From now on the first card is lit at the start. A try that is under way stays on the table. */
  nudge(): void {
    if (this.hasMadePar || this.#showsSolution) return;
    const { help } = this.#read();
    const effort = this.#line.isSolved ? this.#backToStart() : {};
    this.#save({ kind: 'nudge' }, { ...effort, help: help === 'none' ? 'nudge' : help });
  }

  watchSolution(): void {
    const effort = this.#backToStart();
    this.#showsSolution = true;
    this.#save({ kind: 'solution' }, { ...effort, help: 'solution' });
    this.#watchOn();
  }

  /** Ends the showing of the solution, if it is still running. */
  stop(): void {
    if (this.#showsSolution && !this.#line.isSolved) this.startAgain();
  }

  /** Takes up what another tab has stored of this puzzle. */
  catchUp(): void {
    const progress = this.#read();
    if (JSON.stringify(progress) === JSON.stringify(this.#progress)) return;
    this.#progress = progress;
    this.#streak = undefined;
    if (!this.#showsSolution) this.#line = replayLine(this.#start, parseLogText(progress.log));
    this.#options.onChange({ kind: 'restart' });
  }

  #watchOn(): void {
    const move = this.litMove;
    if (!move) return;
    this.#timer = setTimeout(() => {
      this.#line = replayLine(this.#line, [move]);
      this.#options.onChange({ kind: 'move' });
      this.#watchOn();
    }, WATCH_STEP_MS);
  }

  /** This begins another try if the player had moved. */
  #backToStart(): Pick<Progress, 'tries' | 'reach'> {
    const hasMoved = this.#line.moves.length > 0 && !this.#showsSolution;
    clearTimeout(this.#timer);
    this.#showsSolution = false;
    this.#line = this.#start;
    return { tries: this.#read().tries + Number(hasMoved), reach: 0 };
  }

  /** Each change starts from what is stored, so that no tab can undo another's result or help. */
  #read(): Progress {
    return readProgress(this.#options.store, this.day ?? '');
  }

  #save(change: Change, progress: Partial<Progress> = {}): void {
    const log = makeLogText([...this.#line.moves]);
    const { store, today } = this.#options;
    const stored = this.#read();
    const begunOn = stored.begunOn ?? (this.day && this.day <= today() ? today() : undefined);
    writeProgress(store, this.day ?? '', { ...stored, ...progress, log, begunOn });
    this.#hasActed = true;
    this.#isNudging = change.kind === 'nudge';
    this.#progress = this.#read();
    this.#streak = undefined;
    this.#options.onChange(change);
  }
}
