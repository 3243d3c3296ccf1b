import { html, nothing } from 'lit';
import type { Message } from '../../core/chrome/message/message-controller.js';
import type { Core } from '../../core/element/core.js';
import type { Translator } from '../../core/i18n/translator.js';
import type { LeaderboardApi } from '../../shared/leaderboard-api.js';
import type { Rules } from '../../engine/variants.js';
import type {} from '../../shared/win-api.js';
import { tableOfDeal } from './deal-table.js';
import { leaderboardStyles } from './leaderboard.styles.js';
import { renderNameEntry, renderNews } from './name-entry.js';
import { sharedAddress } from './outbox.js';
import { renderRanking, renderRulesPicker } from './ranking-view.js';
import './remove-wins.js';
import { Senders } from './senders.js';
import { TopTen } from './top-ten.js';
import { WinSender, type RankedWin } from './win-sender.js';

/** Ranks and sends the player's wins. It has no dialog of its own, and lends its templates to those of others. */
export class Leaderboard implements LeaderboardApi {
  readonly styles = leaderboardStyles;
  readonly topTen: TopTen;
  readonly winSender: WinSender;
  readonly #core: Core;
  readonly #senders: Senders;
  #reported?: Message;

  constructor(core: Core) {
    const { host, session, storage, profile, pageDeals, language } = core;
    const senders = new Senders(host, storage);
    this.#core = core;
    this.#senders = senders;
    this.topTen = new TopTen(host, { results: () => profile.results, publicId: () => senders.publicId });
    this.winSender = new WinSender(host, {
      session,
      storage,
      senders,
      language,
      topTen: this.topTen,
      tableOf: (origin, day) => tableOfDeal(origin, day, pageDeals),
      report: (news, isOnTable) => this.#report(news, isOnTable),
      withdrawReport: () => core.messages.withdraw(this.#reported),
    });
  }

  get win(): RankedWin | undefined {
    return this.winSender.win;
  }

  get hasRivals(): boolean {
    return this.topTen.hasRivals;
  }

  showTopTen({ variant, suits }: Rules): void {
    const { session, pageDeals } = this.#core;
    const { game } = session;
    const isOfRules = game?.origin.variant === variant && game.origin.suits === suits;
    this.winSender.askAgain();
    void this.topTen.show(isOfRules ? tableOfDeal(game.origin, game.day, pageDeals) : { variant, suits });
  }

  hideTopTen(): void {
    this.topTen.hide();
  }

  renderNameEntry(t: Translator): unknown {
    const { profile, dialogs } = this.#core;
    return renderNameEntry(t, { profile, dialogs, winSender: this.winSender, account: this.#senders.account });
  }

  renderBesideWin(t: Translator): unknown {
    const { topTen } = this;
    if (!topTen.ranking || !topTen.hasRivals) return nothing;
    const { variant, suits } = topTen.ranking.filter;
    return html`<div class="stack">
      <h3 .textContent=${`${t(variant)} \u00b7 ${t('suitCount', { n: suits })}`}></h3>
      ${renderRanking(t, topTen.ranking, { session: this.#core.session, topTen })}
    </div>`;
  }

  renderInFull(t: Translator): unknown {
    const { topTen } = this;
    if (!topTen.ranking) return nothing;
    return [
      this.renderNameEntry(t),
      renderRulesPicker(t, topTen.ranking.filter, (filter) => topTen.show(filter)),
      renderRanking(t, topTen.ranking, { session: this.#core.session, topTen }),
      this.winSender.earlierWins.map((news) => renderNews(t, news)),
      this.renderRemoval(),
    ];
  }

  renderRemoval(): unknown {
    const { host, dialogs } = this.#core;
    if (!sharedAddress(host) || !this.#senders.credentials) return nothing;
    const remove = async (): Promise<void> => dialogs.setRemark(await this.winSender.removeAll());
    return html`<spider-solitaire-remove-wins @remove-wins=${remove}></spider-solitaire-remove-wins>`;
  }

  #report({ text, offers }: Message, isOnTable: boolean): void {
    const { features, announcer, messages, commands } = this.#core;
    offers ??= isOnTable ? commands.messageFor('won', text).offers : [];
    // The result shows the status itself.
    if (isOnTable && features.get('win')?.showsResult) announcer.say(text);
    else this.#reported = messages.show({ text, offers, outlastsMoves: true });
  }
}
