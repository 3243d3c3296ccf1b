import type { CSSResult } from 'lit';
import type { Translator } from '../core/i18n/translator.js';
import type {} from '../core/loading/feature-apis.js';
import type { Rules } from '../engine/variants.js';

/** The leaderboard has no dialog of its own, and lends these to those of other features. */
export interface LeaderboardApi {
  /** A dialog that holds any of its templates needs these. */
  readonly styles: CSSResult;
  /** The win on the table, if it goes on a leaderboard. */
  readonly win: { needsName?: boolean } | undefined;
  /** Whether the top ten on show has anyone on it but the player. */
  readonly hasRivals: boolean;
  showTopTen(rules: Rules): void;
  hideTopTen(): void;
  /** Asks for the name under which to send the win on the table, or says what became of it. */
  renderNameEntry(t: Translator): unknown;
  /** The top ten, unless the player is alone on it. */
  renderBesideWin(t: Translator): unknown;
  /** The top ten with all its filters, and what became of earlier wins. */
  renderInFull(t: Translator): unknown;
  /** "Remove my wins", which the full top ten has too. */
  renderRemoval(): unknown;
}

declare module '../core/loading/feature-apis.js' {
  interface FeatureApis {
    leaderboard: LeaderboardApi;
  }
}
