// All that the core, or another feature, may ask of a feature.
import type { CSSResult } from 'lit';
import type { Action, GameRecord } from '../../engine/types.js';
import type { Rules } from '../../engine/variants.js';
import type { Analysis } from '../../solver/analysis/analysis-types.js';
import type { Review } from '../../solver/review/review-types.js';
import type { Hint, Solution } from '../../solver/types.js';
import type { Grader } from '../deals/difficulty.js';
import type { TextChecks } from '../i18n/text-checks.js';
import type { Phrase, Translator } from '../i18n/translator.js';
import type { ShownTable, TableGuide } from '../table/shown-table.js';

export interface HostSearchOptions {
  timeMs?: number;
  signal?: AbortSignal;
}

export interface CoachApi {
  /** What the board draws: the live game with its hint, or a position under review. */
  readonly table: ShownTable;
  readonly isReviewing: boolean;
  /** Whether the table shows another game than the live one. */
  readonly showsPastGame: boolean;
  /** The longest that a move may take to animate while a win is played out, in milliseconds. */
  readonly longestBeat: number;
  showHint(): Hint | null;
  /** Opens the panel on the page that sees every card. */
  openSolver(): void;
  /** Undoes to the latest position that is proven winnable. */
  rewind(): void;
  stopPlayback(): void;
  /** Opens the panel on the analysis of a past game, or else of the live one. */
  openReview(record?: GameRecord): void;
  /** Goes back to the live game, and says whether a review was open. */
  closeReview(): boolean;
  /** Takes what the player does on the table while the panel is open. */
  tryOut(action: Action): void;
  renderReview(): unknown;
  solveForHost(options: HostSearchOptions): Promise<Solution>;
  reviewForHost(options: HostSearchOptions): Promise<Review>;
  analyseForHost(options: Pick<HostSearchOptions, 'signal'>): Promise<Analysis>;
  /** Gives a deal number that is proven winnable, or undefined if it found none or was aborted. */
  findWinnableDeal(rules: Rules, signal: AbortSignal): Promise<number | undefined>;
}

export interface LeaderboardApi {
  /** A dialog that holds any of its templates needs these. */
  readonly styles: CSSResult;
  /** The win on the table, if it goes on a leaderboard. */
  readonly win: { needsName?: boolean } | undefined;
  showTopTen(rules: Rules): void;
  hideTopTen(): void;
  /** Asks for the name under which to send the win on the table, or says what became of it. */
  renderNameEntry(t: Translator): unknown;
  renderBesideWin(t: Translator): unknown;
  /** The top ten with all its filters, and what became of earlier wins. */
  renderInFull(t: Translator): unknown;
  sendWaitingSoon(): void;
}

export interface RoutesApi extends TableGuide {
  /** Plays what the player asked of the table, by a route if need be. */
  play(action: Action): { ok: boolean };
}

export interface WinApi {
  /** Whether the result is on show, or is about to be after the celebration. */
  readonly showsResult: boolean;
  /** Celebrates the win that was just made, and then shows its result. */
  celebrate(): void;
  showResult(): void;
}

/** The tips that follow a newcomer's first. */
export interface TipsApi {
  /** The tip that applies now, if any does. */
  readonly due: Phrase | undefined;
  /** Whether that tip is about the last move, and so can't wait for another to go. */
  readonly isUrgent: boolean;
}

export interface DialogApi {
  open(): void;
}

export interface FeatureApis {
  catalogue: Grader;
  coach: CoachApi;
  /** Asks before a game under way is given up, with this label on the button that does it. */
  confirm: { ask(label: Phrase, giveUp: () => void, keepPlaying?: () => void): void };
  dealPicker: DialogApi;
  help: DialogApi;
  leaderboard: LeaderboardApi;
  marks: DialogApi;
  routes: RoutesApi;
  settings: DialogApi;
  share: { share(): void };
  /** It only listens to the session. */
  sound: object;
  statistics: DialogApi;
  textChecks: TextChecks;
  tips: TipsApi;
  win: WinApi;
}

export type FeatureName = keyof FeatureApis;
