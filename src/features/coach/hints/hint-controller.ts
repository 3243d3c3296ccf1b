import { copyAction } from '../../../engine/rules.js';
import type { Action, Move, Position } from '../../../engine/types.js';
import type { Core } from '../../../core/element/core.js';
import type { Game } from '../../../core/game/game.js';
import type { Phrase } from '../../../core/i18n/translator.js';
import { isSameAction } from '../../../solver/search/lines.js';
import type { Hint } from '../../../solver/types.js';
import { explainLine, nextSteps, restOfPlan } from '../../../solver/worker/program.js';
import type { FinishController } from '../solver/finish-controller.js';
import type { KnownWin } from '../solver/known-win.js';
import type { Lookout } from '../stuck/lookout.js';
import { previewOf } from '../plan-preview.js';
import { hintWords } from './hint-words.js';
import type { MarkedAction } from '../../../core/table/shown-table.js';

/** A longer preview would keep the player waiting, and could not be remembered. */
const MAX_PREVIEW_MOVES = 6;

export interface HintControllerOptions {
  knownWin: Pick<KnownWin, 'lineHere'>;
  finisher: Pick<FinishController, 'line' | 'offer'>;
  lookout: Pick<Lookout, 'outlook' | 'sayStuck'>;
}

/** Puts a hint's words into a longer message. */
type Wording = (hint: Phrase) => Phrase;

/** Shows the hints for a position one after another, and the next step of a plan to a player who follows it. */
export class HintController {
  readonly #core: Core;
  readonly #options: HintControllerOptions;
  #hints?: Hint[];
  #timesAsked = 0;
  #latest?: { hint: Hint; mark: MarkedAction; text: Phrase };

  constructor(core: Core, options: HintControllerOptions) {
    this.#core = core;
    this.#options = options;
    core.session.onTableChange((change, game) => {
      const hint = this.#latest?.hint;
      this.#hints = undefined;
      this.#latest = undefined;
      this.#timesAsked = 0;
      if (!hint || hint.plan.length < 2 || change.kind !== 'play' || !isSameAction(change.action, hint.action)) return;
      if (change.count > 1) return;
      this.#show(game.position, restOfPlan(game.position, hint), { isFollowUp: true });
    });
  }

  /** The hint to mark on the table, which lasts as long as its words. It is a new object each time that one is asked for. */
  get shown(): MarkedAction | undefined {
    return this.#latest?.text === this.#core.messages.current?.text ? this.#latest?.mark : undefined;
  }

  /** The move of the last hint for this position. */
  get suggested(): Move | undefined {
    const action = this.#latest?.hint.action;
    return action === 'deal' ? undefined : action;
  }

  next(): Hint | null {
    const { session, table } = this.#core;
    const { game } = session;
    if (!game || game.won) return null;
    // A hint is about the live game, which a borrower hides.
    table.takeBack();
    const offered = this.#hintsFor(game);
    if (!offered.length) {
      this.#options.lookout.sayStuck();
      return null;
    }
    const hint = offered[this.#timesAsked % offered.length];
    this.#timesAsked++;
    this.#show(game.position, hint);
    session.amend({ hints: game.hints + 1 });
    return { ...hint, action: copyAction(hint.action), plan: hint.plan.map(copyAction) };
  }

  /** Shows the first hint as a part of other help, and so does not count it. */
  remind(wording?: Wording): void {
    const { game } = this.#core.session;
    const [hint] = game ? this.#hintsFor(game) : [];
    if (game && hint) this.#show(game.position, hint, { wording });
  }

  /** A win that the solver has found comes before any guess, and a dead end has no move that is worth a hint. */
  #hintsFor({ position, line }: Game): Hint[] {
    const { knownWin, finisher, lookout } = this.#options;
    const along = (win: Action[] = []): Hint[] => explainLine(position, win).slice(0, 1);
    const winning = along(knownWin.lineHere);
    if (winning.length || lookout.outlook === 'dead-end') return winning;
    this.#hints ??= nextSteps(line);
    return this.#hints.length ? this.#hints : along(finisher.line);
  }

  /** A follow-up has been previewed with its plan, and a new preview would cut the player's own move short. */
  #show(
    position: Position,
    hint: Hint,
    { isFollowUp = false, wording }: { isFollowUp?: boolean; wording?: Wording } = {},
  ): void {
    const { language, messages, announcer } = this.#core;
    const { offer } = this.#options.finisher;
    const { shown, spoken } = hintWords(language.t, position, hint, isFollowUp);
    const preview = isFollowUp ? [] : hint.plan.filter((step) => step !== 'deal').slice(0, MAX_PREVIEW_MOVES);
    const { text } = messages.show({ text: wording?.(shown) ?? shown, offers: offer && [offer] });
    this.#latest = { hint, mark: { action: hint.action, preview: previewOf(preview) }, text };
    if (spoken) announcer.say(spoken);
  }
}
