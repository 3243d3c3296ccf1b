import { minutesToNextDay } from '../../deals/days.js';
import type { Deal } from '../../deals/deal.js';
import type { DealAttributes, PageDeals } from '../../deals/page-deals.js';
import { isDailySeed } from '../../deals/seeds.js';
import type { Message, MessageController } from './message-controller.js';
import type { Game } from '../../game/game.js';
import type { Session } from '../../game/session.js';
import { whileConnected, windowOf, type HostElement } from '../../page/connection.js';

export interface DealNoticesOptions {
  session: Session;
  messages: MessageController;
  pageDeals: PageDeals;
  dealRequests: { choose(deal: Deal): void };
}

/** Tells the player when the game on the table is not the one that they may expect, and offers the page's own. */
export function showDealNotices(
  host: HostElement & DealAttributes,
  { session, messages, pageDeals, dealRequests }: DealNoticesOptions,
): void {
  let notice: Message | undefined;

  function offerOwnDeal(game: Game): void {
    messages.withdraw(notice);
    if (!pageDeals.own() || pageDeals.isOwn(game.origin)) return;
    const isDaily = isDailySeed(host.seed);
    notice = messages.queue({
      text: [isDaily ? 'notTodays' : 'notPages'],
      offers: [
        { label: [isDaily ? 'dailyDeal' : 'hostDeal'], take: () => dealRequests.choose(pageDeals.own() as Deal) },
      ],
    });
  }

  session.onTableChange((change, game) => {
    messages.withdraw(notice);
    if (change.kind !== 'start') return;
    if (change.caughtUp) messages.show({ text: ['caughtUp'], offers: [], outlastsMoves: true });
    else if (change.byHost) offerOwnDeal(game);
  });

  // The day can change with no load: in front of the player, or while a phone sleeps and its timers stand still.
  whileConnected(host, (signal) => {
    const view = windowOf(host);
    let lastDay = pageDeals.today;
    let midnight: number | undefined;
    const followDate = (): void => {
      view.clearTimeout(midnight);
      midnight = view.setTimeout(followDate, 60_000 * minutesToNextDay(host.timezone));
      if (view.document.hidden || lastDay === pageDeals.today) return;
      lastDay = pageDeals.today;
      if (session.game && isDailySeed(host.seed)) offerOwnDeal(session.game);
    };
    view.document.addEventListener('visibilitychange', followDate, { signal });
    signal.addEventListener('abort', () => view.clearTimeout(midnight));
    followDate();
  });
}
