import type { TemplateResult } from 'lit';
import type { CommandName as Command } from '../chrome/commands/commands.js';
import { captionStyles } from '../chrome/footer.js';
import { addOwnLocale } from '../i18n/overrides.js';
import { watchPageLanguage } from '../i18n/page-language.js';
import { withAllEnglish, type Strings } from '../i18n/strings.js';
import { checkLocale } from '../i18n/text-checks.js';
import { languageToFetch, type LanguageList } from '../loading/languages.js';
import { preloadOnUse } from '../loading/preload.js';
import { watchRendered } from '../page/rendered.js';
import { define } from '../ui/define.js';
import type { CoreOptions } from './create-core.js';
import { registerRows } from './feature-row.js';
import { coreOf, SolitaireMethods } from './methods.js';
import { arrangementStyles } from './view/arrangement.styles.js';
import { GameView } from './view/game-view.js';
import { solitaireStyles } from './view/solitaire.styles.js';
import { themeStyles } from './view/themes.styles.js';

/** What an entry puts into the game. */
interface Build extends CoreOptions {
  languages?: LanguageList;
}

let build: Build;

/**
 * A game of Spider Solitaire.
 *
 * @tagname spider-solitaire
 *
 * @prop {Promise<boolean>} updateComplete - Resolves once the game is dealt and drawn.
 *
 * @fires {CustomEvent<SpiderEventDetail<'spider-start'>>} spider-start - A game was dealt, restarted, loaded or resumed. Adds `resumed`, which is also true for `load`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-move'>>} spider-move - A move or deal was made or redone. Adds `action` and `redo`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-run'>>} spider-run - A run was completed; follows its `spider-move`. Adds `suit` and `column`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-win'>>} spider-win - The game was won; fires once, after the last `spider-run`. Adds `record`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-lose'>>} spider-lose - An action left nothing legal.
 * @fires {CustomEvent<SpiderEventDetail<'spider-undo'>>} spider-undo - An action was taken back. Adds `action`, and `runs`: how many came back.
 * @fires {CustomEvent<SpiderEventDetail<'spider-refuse'>>} spider-refuse - A move or deal was refused. Adds `action` and `reason`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-change'>>} spider-change - Anything in `record` but its clock has changed. It follows the other events of that change, and does not fire on resuming, or on `load` unless the record is behind. Adds `record`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-abandon'>>} spider-abandon - A game under way was given up; comes before the next `spider-start`. Adds `record`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-stuck'>>} spider-stuck - The player was told that no useful move is left.
 * @fires {CustomEvent<SpiderEventDetail<'spider-command'>>} spider-command - The player asked for a command, by a button or a key, and it is about to run. Cancelable. Methods don't fire it. Adds `command`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-share'>>} spider-share - A game is about to be shared. Cancelable. Adds `text` and `url`, which a listener may replace.
 *
 * @slot win - Replaces the standard points in the win dialog. It shows whenever it is filled.
 * @slot score - Replaces the score display. It shows whenever it is filled.
 *
 * @csspart toolbar - Each bar of buttons and counters; a phone has two.
 * @csspart button - Each button of the toolbar, the message and the dialogs.
 * @csspart board - The area that holds the cards.
 * @csspart column - Each column.
 * @csspart card - Each card.
 * @csspart face-down - Each card that shows its back.
 * @csspart rank-a - Each face-up card of that rank.
 * @csspart rank-2 - Each face-up card of that rank.
 * @csspart rank-3 - Each face-up card of that rank.
 * @csspart rank-4 - Each face-up card of that rank.
 * @csspart rank-5 - Each face-up card of that rank.
 * @csspart rank-6 - Each face-up card of that rank.
 * @csspart rank-7 - Each face-up card of that rank.
 * @csspart rank-8 - Each face-up card of that rank.
 * @csspart rank-9 - Each face-up card of that rank.
 * @csspart rank-t - Each face-up card of that rank.
 * @csspart rank-j - Each face-up card of that rank.
 * @csspart rank-q - Each face-up card of that rank.
 * @csspart rank-k - Each face-up card of that rank.
 * @csspart suit-s - Each face-up card of that suit.
 * @csspart suit-h - Each face-up card of that suit.
 * @csspart suit-d - Each face-up card of that suit.
 * @csspart suit-c - Each face-up card of that suit.
 * @csspart index - The rank and suit in a card's corner.
 * @csspart stock - The undealt cards.
 * @csspart runs - The finished runs.
 * @csspart message - The text of the last refusal or hint.
 * @csspart dialog - The open dialog.
 *
 * @cssprop --spider-table - The table: any CSS background.
 * @cssprop --spider-card-back - The back of a card: any CSS background.
 * @cssprop --spider-card-web - The colour of the pattern on a card's back; `transparent` leaves it out.
 * @cssprop --spider-card-face - The colour of a card's face.
 * @cssprop --spider-card-art - Any CSS background, in place of a card's pips or picture. Set it on the parts of a rank or suit.
 * @cssprop --spider-text - The colour of text on the table and the toolbar.
 * @cssprop --spider-accent - The colour of hints, targets, picked options and main buttons.
 * @cssprop --spider-spades - The colour of spades.
 * @cssprop --spider-hearts - The colour of hearts.
 * @cssprop --spider-diamonds - The colour of diamonds.
 * @cssprop --spider-clubs - The colour of clubs.
 * @cssprop --spider-card-radius - The radius of a card's corners; 9% of its width by default.
 * @cssprop --spider-gap - The space between columns; by default it grows with the game.
 * @cssprop --spider-font - The font family.
 * @cssprop [--spider-duration=240ms] - How long a move takes. Other animations scale with it, and `0s` stops them all.
 */
export class SpiderSolitaire extends SolitaireMethods {
  /** @internal */
  static override styles = [solitaireStyles, captionStyles, arrangementStyles, themeStyles];

  /** Adds a language for all three elements, at any time. A missing key falls back to English. */
  static addLocale(tag: string, strings: Partial<Strings>): void {
    const usable = addOwnLocale(tag, strings);
    withAllEnglish(() => checkLocale(tag, strings, usable));
  }

  readonly #core = coreOf(this);
  readonly #view = new GameView(this, this.#core);

  constructor() {
    super(build);
    const { language, session, features, downloads } = this.#core;
    watchPageLanguage(this, (pageLanguage) => {
      language.follow(pageLanguage);
      const wanted = languageToFetch(build.languages ?? {}, pageLanguage);
      if (wanted) downloads.unasked(...wanted);
    });
    watchRendered(this, (isRendered) => session.rest('unrendered', !isRendered));
    const urgent = Object.keys(build.rows).filter((name) => build.rows[name].isUrgent);
    preloadOnUse(this, features, urgent);
  }

  /** @internal */
  override command(name: Command): boolean {
    if (!super.command(name)) return false;
    const { request } = this.#core.downloads;
    const followCommand = (): void => this.#view.focus.followCommand();
    if (request) void request.then(followCommand);
    else followCommand();
    return true;
  }

  /** Puts the keyboard's focus on the table. */
  override focus(options?: FocusOptions): void {
    this.#view.focus.focus(options ?? {});
  }

  /** Takes the keyboard's focus out of the game. */
  override blur(): void {
    this.#view.focus.blur();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    do {
      await this.#core.loader.dealing;
      await this.#view.drawAll(() => super.getUpdateComplete());
    } while (this.#core.loader.dealing);
    return true;
  }

  protected override render(): TemplateResult {
    return this.#view.render();
  }
}

/** Defines the element. If a page imports both entries, the game keeps the features of the first. */
export function defineGame(given: Build): void {
  build ??= given;
  registerRows(given.rows);
  define('spider-solitaire', SpiderSolitaire);
}
