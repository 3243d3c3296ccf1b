import { makeLogText, parseLogText } from '../core/storage/saves/log-text.js';
import type { Store } from '../core/storage/store.js';
import type { Move, Refusal } from '../engine/types.js';
import type { Puzzle } from '../puzzle-engine/types.js';
import { extendLine, replayLine, startLine, type Line } from './line.js';
import { readProgress, streakOn, writeProgress, type Progress, type Result } from './progress.js';

/** Each move of the solution is lit for this long before it is made. */
const WATCH_STEP_MS = 1400;

export type Change = { kind: 'move' | 'restart' | 'help' } | { kind: 'undo'; move: Move };

export interface SittingOptions {
  puzzle: Puzzle;
  /** A host's own puzzle has no day. */
  day: string | null;
  store: Store;
  today(): string;
  onChange(change: Change): void;
  onSolved(result: Result): void;
}

/** A player's time with one puzzle: the try on the table, the help taken and the best result. It needs no DOM. */
export class Sitting {
  readonly puzzle: Puzzle;
  readonly day: string | null;
  readonly #options: SittingOptions;
  readonly #start: Line;
  /** A puzzle that is begun before midnight may be finished after it. */
  readonly #wasTodays: boolean;
  #line: Line;
  #progress: Progress;
  #streak?: number;
  #isUnsaved = false;
  #showsSolution = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(options: SittingOptions) {
    this.#options = options;
    this.puzzle = options.puzzle;
    this.day = options.day;
    this.#wasTodays = options.day === options.today();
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

  /** Whether storage refused the last change. */
  get isUnsaved(): boolean {
    return this.#isUnsaved;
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

  /** The days in a row up to today, if this is today's puzzle. */
  get streak(): number {
    const { store, today } = this.#options;
    return (this.#streak ??= this.#progress.inStreak && this.#isTodays ? streakOn(store, today()) : 0);
  }

  get #isTodays(): boolean {
    return this.#wasTodays || this.day === this.#options.today();
  }

  /** Makes the player's move, or says why not. */
  play(move: Move): Refusal | undefined {
    const line = this.#showsSolution ? 'game-over' : extendLine(this.#line, move);
    if (typeof line === 'string') return line;
    this.#line = line;
    const { tries, help, best, inStreak } = this.#read();
    const result = { moves: line.moves.length, tries, help };
    const solved = {
      best: best && best.moves <= result.moves ? best : result,
      inStreak: inStreak || (this.#isTodays && help !== 'solution'),
    };
    this.#save({ kind: 'move' }, line.isSolved ? solved : {});
    if (line.isSolved) this.#options.onSolved(result);
  }

  undo(): void {
    const { before, moves } = this.#line;
    if (!before || !this.canUndo) return;
    this.#line = before;
    this.#save({ kind: 'undo', move: moves[moves.length - 1] });
  }

  startAgain(): void {
    this.#save({ kind: 'restart' }, this.#backToStart());
  }

  /** Goes back to the start, where the first card is lit from now on. */
  nudge(): void {
    if (this.hasMadePar) return;
    const { help } = this.#read();
    this.#save({ kind: 'help' }, { ...this.#backToStart(), help: help === 'none' ? 'nudge' : help });
  }

  watchSolution(): void {
    const effort = this.#backToStart();
    this.#showsSolution = true;
    this.#save({ kind: 'help' }, { ...effort, help: 'solution' });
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
  #backToStart(): Pick<Progress, 'tries'> {
    const hasMoved = this.#line.moves.length > 0 && !this.#showsSolution;
    clearTimeout(this.#timer);
    this.#showsSolution = false;
    this.#line = this.#start;
    return { tries: this.#read().tries + Number(hasMoved) };
  }

  /** Each change starts from what is stored, so that no tab can undo another's result or help. */
  #read(): Progress {
    return readProgress(this.#options.store, this.day ?? '');
  }

  #save(change: Change, progress: Partial<Progress> = {}): void {
    const log = makeLogText([...this.#line.moves]);
    const { store } = this.#options;
    const isStored = writeProgress(store, this.day ?? '', { ...this.#read(), ...progress, log });
    this.#isUnsaved = store.outlastsPage && !isStored;
    this.#progress = this.#read();
    this.#streak = undefined;
    this.#options.onChange(change);
  }
}
