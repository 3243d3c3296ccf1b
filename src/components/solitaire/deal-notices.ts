import type { Deal } from '../../deals/deal.js';
import type { PageDeals } from '../../deals/page-deals.js';
import { isDailySeed } from '../../deals/seeds.js';
import type { Message, MessageController } from '../../feedback/message-controller.js';
import type { Game } from '../../game/game.js';
import type { Session } from '../../game/session.js';
import { whileConnected, windowOf, type HostElement } from '../../page/connection.js';

export interface DealNoticesOptions {
  session: Session;
  messages: MessageController;
  pageDeals: PageDeals;
  choose(deal: Deal): void;
}

/** Tells the player when the game on the table is not the one that they may expect, and offers the page's own. */
export function showDealNotices(
  host: HostElement & { readonly seed: string | number | null },
  { session, messages, pageDeals, choose }: DealNoticesOptions,
): void {
  let notice: Message | undefined;

  function offerOwnDeal(game: Game): void {
    messages.withdraw(notice);
    if (!pageDeals.own() || pageDeals.isOwn(game.origin)) return;
    const isDaily = isDailySeed(host.seed);
    notice = messages.queue({
      text: [isDaily ? 'notTodays' : 'notPages'],
      offers: [{ label: [isDaily ? 'dailyDeal' : 'hostDeal'], take: () => choose(pageDeals.own() as Deal) }],
    });
  }

  session.onTableChange((change, game) => {
    messages.withdraw(notice);
    if (change.kind !== 'start') return;
    if (change.caughtUp) messages.show({ text: ['caughtUp'], offers: [], outlastsMoves: true });
    else if (change.byHost && change.resumed) offerOwnDeal(game);
  });

  // A phone shows the same tab again the next morning, and loads nothing.
  whileConnected(host, (signal) => {
    const view = windowOf(host);
    let lastDay = pageDeals.today;
    const followDate = (): void => {
      if (view.document.hidden || lastDay === pageDeals.today) return;
      lastDay = pageDeals.today;
      if (session.game && isDailySeed(host.seed)) offerOwnDeal(session.game);
    };
    view.document.addEventListener('visibilitychange', followDate, { signal });
  });
}
