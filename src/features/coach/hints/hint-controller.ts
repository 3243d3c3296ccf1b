import { copyAction } from '../../../engine/rules.js';
import type { Move, Position } from '../../../engine/types.js';
import type { Announcer } from '../../../core/chrome/message/announcer.js';
import type { MessageController } from '../../../core/chrome/message/message-controller.js';
import { stuckMessage } from '../../../core/chrome/message/endings.js';
import type { CommandRunner } from '../../../core/chrome/commands/command-runner.js';
import type { Session } from '../../../core/game/session.js';
import type { LanguageController } from '../../../core/i18n/language-controller.js';
import type { Phrase } from '../../../core/i18n/translator.js';
import { hints } from '../../../solver/hints/hints.js';
import { isSameAction } from '../../../solver/search/lines.js';
import type { Hint } from '../../../solver/types.js';
import type { KnownWin } from '../solver/known-win.js';
import { previewOf } from '../plan-preview.js';
import { hintWords } from './hint-words.js';
import type { MarkedAction } from '../../../core/table/shown-table.js';

/** A longer preview would keep the player waiting, and could not be remembered. */
const MAX_PREVIEW_MOVES = 6;

export interface HintControllerOptions {
  session: Session;
  language: Pick<LanguageController, 't'>;
  messages: MessageController;
  announcer: Announcer;
  knownWin: Pick<KnownWin, 'besideHint'>;
  commands: CommandRunner;
  /** This is called before a hint is shown. */
  onAsk?(): void;
}

/** Shows the hints for a position one after another, and the next step of a plan to a player who follows it. */
export class HintController {
  readonly #options: HintControllerOptions;
  #hints?: Hint[];
  #timesAsked = 0;
  #latest?: { hint: Hint; mark: MarkedAction; text: Phrase };

  constructor(options: HintControllerOptions) {
    this.#options = options;
    options.session.onTableChange((change, game) => {
      const hint = this.#latest?.hint;
      this.#hints = undefined;
      this.#latest = undefined;
      this.#timesAsked = 0;
      if (!hint || hint.plan.length < 2 || change.kind !== 'play' || !isSameAction(change.action, hint.action)) return;
      if (change.count > 1) return;
      const plan = hint.plan.slice(1);
      const reason = plan.length > 1 ? 'prepare' : hint.goal;
      this.#show(game.position, { ...hint, action: plan[0], reason, plan }, true);
    });
  }

  /** The hint to mark on the table, which lasts as long as its words. It is a new object each time that one is asked for. */
  get shown(): MarkedAction | undefined {
    return this.#latest?.text === this.#options.messages.current?.text ? this.#latest?.mark : undefined;
  }

  /** The move of the last hint for this position. */
  get suggested(): Move | undefined {
    const action = this.#latest?.hint.action;
    return action === 'deal' ? undefined : action;
  }

  next(): Hint | null {
    const { session, messages, commands, onAsk } = this.#options;
    const { game } = session;
    if (!game || game.won) return null;
    onAsk?.();
    this.#hints ??= hints(game.line);
    if (!this.#hints.length) {
      messages.show(stuckMessage(commands, ['noHint']));
      session.announceStuck();
      return null;
    }
    const hint = this.#hints[this.#timesAsked % this.#hints.length];
    this.#timesAsked++;
    this.#show(game.position, hint, false);
    session.amend({ hints: game.hints + 1 });
    return { ...hint, action: copyAction(hint.action), plan: hint.plan.map(copyAction) };
  }

  /** Shows the first hint to a player who has just seen it in the coach's panel, and so does not count it again. */
  remind(): void {
    const { game } = this.#options.session;
    const [hint] = game ? hints(game.line) : [];
    if (game && hint) this.#show(game.position, hint, false);
  }

  /** A follow-up has been previewed with its plan, and a new preview would cut the player's own move short. */
  #show(position: Position, hint: Hint, isFollowUp: boolean): void {
    const { language, messages, announcer, knownWin } = this.#options;
    const { shown, spoken } = hintWords(language.t, position, hint, isFollowUp);
    const preview = isFollowUp ? [] : hint.plan.filter((step) => step !== 'deal').slice(0, MAX_PREVIEW_MOVES);
    const { text } = messages.show({ text: shown, ...knownWin.besideHint(position, hint.action) });
    this.#latest = { hint, mark: { action: hint.action, preview: previewOf(preview) }, text };
    if (spoken) announcer.say(spoken);
  }
}
