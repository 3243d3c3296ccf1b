import type { Core } from '../../../core/element/core.js';
import { isSameDeal } from '../../../core/deals/deal.js';
import { replay } from '../../../engine/record.js';
import { isWon } from '../../../engine/rules.js';
import type { Action, GameRecord, Position } from '../../../engine/types.js';
import { analyseWith } from '../../../solver/analysis/analyse.js';
import type { ExplainedMistake, FullAnalysis } from '../../../solver/analysis/analysis-types.js';
import type { Searches } from '../searches.js';
import type { KnownWin } from '../solver/known-win.js';
import { listedChoices, summaryWords } from './analysis-words.js';
import { ChoiceTry } from './choice-try.js';
import { proofWords, type ProvenGame } from './proof-words.js';
import { Proof } from './proof.js';
import { ReviewTable } from './review-table.js';

export interface OpenReviewOptions {
  searches: Searches;
  knownWin: KnownWin;
  /** Whether the player can't see the table just now. */
  isHidden(): boolean;
}

export const isSameLine = (one: GameRecord, other: GameRecord | undefined): boolean =>
  one.id === other?.id && JSON.stringify(one.actions) === JSON.stringify(other.actions);

/** A game in the coach's panel: the page that is open, the table, and all that has been found out. */
export class OpenReview implements ProvenGame {
  readonly record: GameRecord;
  /** The opening position, and the one after each action. */
  readonly positions: Position[];
  readonly moves: number;
  readonly won: boolean;
  readonly isLive: boolean;
  readonly table: ReviewTable;
  readonly proof: Proof;
  /** It fills in while `done` is below 1. */
  analysis?: FullAnalysis;
  page: 'start' | 'analysis' | 'solver' | ChoiceTry = 'analysis';
  readonly #core: Core;
  readonly #options: OpenReviewOptions;
  #analysing?: AbortController;

  /** The record must be a valid one. */
  constructor(core: Core, record: GameRecord, options: OpenReviewOptions) {
    const { host, session } = core;
    const { searches, knownWin, isHidden } = options;
    const { actions } = record;
    const positions = replay(record, actions);
    this.#core = core;
    this.#options = options;
    this.record = record;
    this.positions = positions;
    this.moves = actions.length;
    this.won = positions.some(isWon);
    this.isLive = !this.won && isSameLine(record, session.game?.record);
    this.table = new ReviewTable(host, { positions, actions, isHidden });
    this.proof = new Proof(host, {
      record,
      positions,
      isLive: this.isLive,
      searches,
      onFind: (found) => {
        if (found.lastWinnable !== null && !this.won) knownWin.remember(positions[found.lastWinnable], found.line);
        if (this.#hasCardsInPlay) searches.markAssisted();
      },
    });
    // A won game ends with a bare table, so its review begins at the start.
    this.table.goTo(this.won ? 0 : this.moves);
  }

  get choiceTry(): ChoiceTry | undefined {
    return typeof this.page === 'object' ? this.page : undefined;
  }

  /** The costliest choices, once no other can take their place. */
  get choices(): ExplainedMistake[] {
    return this.analysis?.done === 1 ? listedChoices(this.analysis) : [];
  }

  /** Whether a word from the solver would make the game on the table assisted. */
  get costsRecord(): boolean {
    return this.#hasCardsInPlay && !this.#core.session.game?.assisted;
  }

  /** Whether the analysis would be the first help in the game on the table. */
  get costsStar(): boolean {
    const { game } = this.#core.session;
    return this.isLive && !!game && !game.hints && !game.undos && !game.assisted;
  }

  /** Whether the unfinished game on the table has these cards, though it may be another attempt at them. */
  get #hasCardsInPlay(): boolean {
    const { game } = this.#core.session;
    return !!game && !game.won && isSameDeal(game.origin, this.record);
  }

  showStart(): void {
    this.#turnTo('start');
  }

  showAnalysis(): void {
    this.#turnTo('analysis');
    if (this.analysis?.done !== 1 && !this.#analysing) void this.#analyse();
  }

  showSolver(): void {
    this.#turnTo('solver');
    if (this.proof.state !== 'unasked') return;
    // What the player may ask of the live game is about the position that it has reached.
    if (this.isLive) this.table.goTo(this.moves);
    void this.prove();
  }

  study(mistake: ExplainedMistake): void {
    const { searches } = this.#options;
    const history = this.positions.slice(0, mistake.at + 1);
    this.choiceTry?.stop();
    this.page = new ChoiceTry(this.#core, mistake, { history, table: this.table, searches });
  }

  goTo(at: number, previewed?: Action): void {
    this.table.goTo(Math.min(this.moves, Math.max(0, at)), previewed);
  }

  /** Has the solver search the game. Unless the player has gone elsewhere, a past game then shows its last proven win. */
  async prove(): Promise<void> {
    const { table, proof } = this;
    const { shown } = table;
    await proof.look();
    if (this.page !== 'solver') return;
    const { lastWinnable } = proof.found;
    if (table.shown === shown && !this.won && !this.isLive && lastWinnable !== null) table.goTo(lastWinnable);
    for (const phrase of proofWords(proof, this)) this.#core.announcer.say(phrase);
  }

  /** Ends all work, and with it all that it would have said. */
  stop(): void {
    this.#analysing?.abort();
    this.proof.stop();
    this.#turnTo('analysis');
  }

  #turnTo(page: 'start' | 'analysis' | 'solver'): void {
    this.choiceTry?.stop();
    this.page = page;
    this.table.goTo(this.table.at);
  }

  async #analyse(): Promise<void> {
    const { searches } = this.#options;
    const { signal } = (this.#analysing = new AbortController());
    const onProgress = (analysis: FullAnalysis): void => {
      this.analysis = analysis;
      this.#core.host.requestUpdate();
    };
    const analysing = searches.run((run) => analyseWith(run, this.record, { onProgress }), signal);
    if (this.#hasCardsInPlay) searches.countHint();
    const analysis = await analysing;
    if (!analysis) return;
    onProgress(analysis);
    if (this.page === 'analysis') for (const phrase of summaryWords(analysis)) this.#core.announcer.say(phrase);
  }
}
