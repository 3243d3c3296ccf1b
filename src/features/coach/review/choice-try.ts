import { describeSteps } from '../../../core/chrome/message/speech.js';
import type { Core } from '../../../core/element/core.js';
import type { Phrase } from '../../../core/i18n/translator.js';
import { status } from '../../../engine/rules.js';
import type { Action, Position } from '../../../engine/types.js';
import type { ExplainedMistake, JudgedTry } from '../../../solver/analysis/analysis-types.js';
import type { Searches } from '../searches.js';
import { tryWords } from './analysis-words.js';
import { litBy, litWords, reasonWords } from './choice-words.js';
import type { ReviewTable } from './review-table.js';

export interface ChoiceTryOptions {
  /** The positions of the game, as far as the one before the choice. */
  history: Position[];
  table: ReviewTable;
  searches: Searches;
}

/** One costly choice. The player looks for something better on the table, is told how it compares, and can watch each line. */
export class ChoiceTry {
  readonly mistake: ExplainedMistake;
  /** The player's own line so far. */
  tried: Action[] = [];
  judged?: JudgedTry;
  /** Why the cards that the player last pressed stayed where they were. */
  refusal?: Phrase;
  /** The better line is not named until the player has asked to see it. */
  isRevealed = false;
  /** The line that the table shows, or is showing. */
  watched?: readonly Action[];
  readonly #core: Core;
  readonly #options: ChoiceTryOptions;
  #judging?: AbortController;

  constructor(core: Core, mistake: ExplainedMistake, options: ChoiceTryOptions) {
    this.mistake = mistake;
    this.#core = core;
    this.#options = options;
    this.resume([]);
    const { announcer, language } = core;
    const places = litWords(language.t, options.history[mistake.at], litBy(mistake));
    for (const phrase of [...reasonWords(language.t, mistake), ...places]) announcer.say(phrase);
    announcer.say(['findBetter']);
  }

  get isTrying(): boolean {
    return !this.#options.table.shown.readOnly;
  }

  get isJudging(): boolean {
    return !!this.#judging;
  }

  /** Gives the player the cards, as these moves leave them. */
  resume(moves: Action[]): void {
    this.stop();
    this.tried = moves;
    this.judged = this.refusal = this.watched = undefined;
    this.#options.table.handOver(this.mistake.at, moves, litBy(this.mistake));
  }

  undo(): void {
    if (this.tried.length) this.resume(this.tried.slice(0, -1));
  }

  /** A try ends where the lines that it is compared with do: at a deal, a turned card or the end of the game. */
  play(action: Action): void {
    const { announcer, language } = this.#core;
    if (!this.isTrying) return;
    const played = this.#options.table.play(action);
    this.refusal = played.ok ? undefined : [played.reason];
    if (!played.ok) return announcer.say([played.reason]);
    this.tried = [...this.tried, action];
    const seen = played.steps.filter(({ kind }) => kind !== 'turned' && kind !== 'dealt');
    announcer.say(describeSteps(language.t, seen));
    if (seen.length < played.steps.length || status(played.position) !== 'playing') void this.compare();
  }

  async compare(): Promise<void> {
    const { history, table, searches } = this.#options;
    const { mistake, tried } = this;
    const judging = (this.#judging = new AbortController());
    this.watched = tried;
    this.refusal = undefined;
    table.takeBack();
    const judged = await searches.run((run) => run({ kind: 'try', history, mistake, tried }, {}), judging.signal);
    if (!judged) return;
    this.#judging = undefined;
    this.judged = judged;
    for (const phrase of tryWords(judged)) this.#core.announcer.say(phrase);
    this.#core.host.requestUpdate();
  }

  watch(line: readonly Action[]): void {
    if (this.isTrying) this.tried = [];
    this.refusal = undefined;
    this.watched = line;
    this.isRevealed ||= line === this.mistake.better;
    this.#options.table.watch(this.mistake.at, line);
  }

  stop(): void {
    this.#judging?.abort();
    this.#judging = undefined;
  }
}
