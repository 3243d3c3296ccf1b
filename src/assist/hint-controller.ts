import { copyAction } from '../engine/rules.js';
import type { Move, Position } from '../engine/types.js';
import type { Message, MessageController, Offer } from '../feedback/message-controller.js';
import type { Session } from '../game/session.js';
import type { LanguageController } from '../i18n/language-controller.js';
import { cardName } from '../i18n/names.js';
import type { Translator } from '../i18n/translator.js';
import { hints } from '../solver/hints.js';
import type { Hint } from '../solver/types.js';
import type { MarkedAction } from './shown-table.js';

export interface HintControllerOptions {
  session: Session;
  language: Pick<LanguageController, 't'>;
  messages: MessageController;
  recoveryActions(): Offer[];
}

function messageFor(t: Translator, { action, reason }: Hint, position: Position): Message {
  if (action === 'deal') return { text: ['deal'] };
  const { from, to, count } = action;
  const { cards } = position.columns[from];
  // The key 'empty-column' is taken by the refusal of that name.
  const why = t(reason === 'empty-column' ? 'make-space' : reason);
  const values = { cards: cardName(t, cards[cards.length - count]), from: from + 1, column: to + 1, why };
  return { text: ['hintMove', values], aboutColumns: [from, to] };
}

/** Shows the hints for a position one after another. */
export class HintController {
  readonly #options: HintControllerOptions;
  #hints?: Hint[];
  #timesAsked = 0;
  #latest?: { hint: MarkedAction; message: Message };

  constructor(options: HintControllerOptions) {
    this.#options = options;
    options.session.onTableChange(() => {
      this.#hints = undefined;
      this.#latest = undefined;
      this.#timesAsked = 0;
    });
  }

  /** The hint to mark on the table, which lasts as long as its message. It is a new object each time that one is asked for. */
  get shown(): MarkedAction | undefined {
    return this.#latest?.message === this.#options.messages.current ? this.#latest?.hint : undefined;
  }

  /** The move of the last hint for this position. */
  get suggested(): Move | undefined {
    const action = this.#latest?.hint.action;
    return action === 'deal' ? undefined : action;
  }

  next(): Hint | null {
    const { session, language, messages, recoveryActions } = this.#options;
    const { game } = session;
    if (!game || game.won) return null;
    this.#hints ??= hints(game.line);
    if (!this.#hints.length) {
      messages.show({ text: ['noHint'], offers: recoveryActions() });
      return null;
    }
    const hint = { ...this.#hints[this.#timesAsked % this.#hints.length] };
    this.#timesAsked++;
    const { action } = hint;
    const preview = action === 'deal' ? [] : [action];
    this.#latest = { hint: { action, preview }, message: messages.show(messageFor(language.t, hint, game.position)) };
    session.amend({ hints: game.hints + 1 });
    return { ...hint, action: copyAction(hint.action) };
  }
}
