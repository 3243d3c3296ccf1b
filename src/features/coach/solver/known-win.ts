import type { Message, MessageController, Offer } from '../../../core/chrome/message/message-controller.js';
import type { Session } from '../../../core/game/session.js';
import type { LanguageController } from '../../../core/i18n/language-controller.js';
import { toLayout } from '../../../engine/layout.js';
import type { Action, Position } from '../../../engine/types.js';
import type { Review } from '../../../solver/review/review-types.js';
import { isSameAction } from '../../../solver/search/lines.js';
import { distinctActionName } from '../move-words.js';
import type { PlaybackController } from './playback-controller.js';

export interface KnownWinOptions {
  session: Session;
  language: Pick<LanguageController, 't'>;
  messages: MessageController;
  playback: PlaybackController;
  /** Whether the player may take an offer of the solver's. */
  mayAsk(): boolean;
}

const cardsOf = (position: Position): string => JSON.stringify(toLayout(position));

/** Remembers the win that the solver found at a game's turning point, and offers it whenever the game is back there. */
export class KnownWin {
  readonly #options: KnownWinOptions;
  #known?: { cards: string; line: Action[]; losing?: Action };

  constructor(options: KnownWinOptions) {
    this.#options = options;
    const { session, language, messages, playback } = options;
    session.onTableChange((_, { position }) => {
      const line = playback.isActive ? undefined : this.#knownHere?.line;
      if (!line) return;
      const move = distinctActionName(language.t, position, line[0]);
      messages.show({ text: ['winBegins', { move }], offers: [this.offerToShow(line)] });
    }, 'last');
  }

  /** Only an assisted game may be told what the solver has seen. */
  get #knownHere(): { line: Action[]; losing?: Action } | undefined {
    const { game } = this.#options.session;
    return this.#known && game?.assisted && cardsOf(game.position) === this.#known.cards ? this.#known : undefined;
  }

  remember(
    positions: readonly Position[],
    actions: readonly Action[],
    { lastWinnable: at, line, firstLost }: Review,
  ): void {
    if (at === null || at === actions.length) return;
    this.#known = { cards: cardsOf(positions[at]), line, losing: firstLost === at + 1 ? actions[at] : undefined };
  }

  /** The offer keeps the line, since a new search might not find it again. */
  offerToShow(line: Action[]): Offer {
    const { playback, mayAsk } = this.#options;
    return { label: ['show'], take: () => mayAsk() && playback.start(line) };
  }

  /** What a hint's message must add: the offer of the win, and a warning in place of advice that is proven to lose. */
  besideHint(position: Position, hinted: Action): Partial<Message> {
    const known = this.#knownHere;
    if (!known) return {};
    const offers = [this.offerToShow(known.line)];
    if (!known.losing || !isSameAction(hinted, known.losing)) return { offers };
    return { text: ['hintLoses', { move: distinctActionName(this.#options.language.t, position, hinted) }], offers };
  }
}
