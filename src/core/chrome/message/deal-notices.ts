import type { Deal } from '../../deals/deal.js';
import type { DealAttributes, PageDeals } from '../../deals/page-deals.js';
import { isDailySeed } from '../../deals/seeds.js';
import type { GameLoader } from '../../game/game-loader.js';
import type { Game } from '../../game/game.js';
import type { Opening, Session } from '../../game/session.js';
import type { LanguageController } from '../../i18n/language-controller.js';
import { dealCaption } from '../../i18n/names.js';
import type { Phrase } from '../../i18n/translator.js';
import { whileConnected, windowOf, type HostElement } from '../../page/connection.js';
import { watchDate } from '../../game/date-watcher.js';
import { isUnderWay, type SavedGame } from '../../storage/saves/saved-games.js';
import type { WidgetStorage } from '../../storage/widget-storage.js';
import type { CommandRunner } from '../commands/command-runner.js';
import { resultLine } from './endings.js';
import type { Message, MessageController } from './message-controller.js';

export interface DealNoticesOptions {
  messages: MessageController;
  commands: CommandRunner;
  session: Session;
  storage: WidgetStorage;
  loader: GameLoader;
  language: LanguageController;
  pageDeals: PageDeals;
  dealRequests: { choose(deal: Deal): void };
}

/** Says where the game that left the table went, and what the player may not expect of the one that is there. */
export function showDealNotices(host: HostElement & DealAttributes, options: DealNoticesOptions): void {
  const { session, storage, loader, language, messages, commands, pageDeals, dealRequests } = options;
  let notices: Message[] = [];
  let early: Message | undefined;
  let lastId: string | undefined;

  /** The notices take their turns, in this order, until the table changes. */
  function tell(...wanted: (Message | undefined)[]): void {
    for (const notice of notices) messages.withdraw(notice);
    notices = wanted.flatMap((notice) => (notice ? messages.queue(notice) : []));
  }

  /** The game under way that has just left the table or, where the page chose the cards, that was last moved in. */
  function keptGame(game: Game, { byHost }: Opening): SavedGame | undefined {
    const slot = storage.inUse?.slot;
    const replaced = lastId && lastId !== game.id ? slot?.games.get(lastId) : undefined;
    const kept = replaced && isUnderWay(replaced) ? replaced : byHost ? slot?.lastMoved : undefined;
    return kept?.id === game.id ? undefined : kept;
  }

  function keptNotice(kept: SavedGame): Message {
    function goBack(): void {
      const game = loader.attempts.withId(kept.id);
      if (game) loader.resume(game);
      else tell();
    }
    return {
      // The language may arrive after the cards.
      get text(): Phrase {
        const deal = dealCaption(language.t, { origin: kept, labels: kept });
        return ['gameKept', { deal, moves: ['movesMade', { n: kept.cursor }] }];
      },
      offers: [{ label: ['backToGame'], take: goBack }],
    };
  }

  function ownDealNotice(game: Game): Message | undefined {
    if (!pageDeals.own()) return undefined;
    const isEarlyWin = loader.attempts.wasWonEarly(game);
    if (pageDeals.isOwn(game.origin) && !isEarlyWin) return undefined;
    const isDaily = isDailySeed(host.seed);
    const take = (): void => dealRequests.choose(pageDeals.own() as Deal);
    return {
      text: [isEarlyWin ? 'wonEarly' : isDaily ? 'notTodays' : 'notPages'],
      offers: [{ label: [isDaily ? 'dailyDeal' : 'hostDeal'], take }],
    };
  }

  function tellOf(game: Game, opening: Opening): void {
    const kept = keptGame(game, opening);
    const result = game.won ? resultLine(commands, game) : undefined;
    const own = opening.byHost && !(kept && pageDeals.isOwn(kept)) ? ownDealNotice(game) : undefined;
    const { day = '', dealtOn = '' } = game.labels;
    const isEarly = day > pageDeals.today && day > dealtOn;
    const lines = [kept && keptNotice(kept), result];
    // A player who comes back to a win has come for its result.
    tell(...(opening.isReturn ? lines.reverse() : lines), isEarly ? undefined : own);
    // This one keeps its turn through moves.
    messages.withdraw(early);
    if (isEarly) early = messages.queue({ text: ['earlyDaily'], offers: own?.offers ?? [], outlastsMoves: true });
    lastId = game.id;
  }

  session.onTableChange((change, game) => {
    if (change.kind !== 'start') return tell();
    if (change.caughtUp && !game.won) messages.show({ text: ['caughtUp'], offers: [], outlastsMoves: true });
    tellOf(game, change);
  });

  watchDate(host, () => {
    // An open dialog may show today's deal.
    host.requestUpdate();
    if (session.game && isDailySeed(host.seed)) tell(ownDealNotice(session.game));
  });

  whileConnected(host, (signal) => {
    const followReturn = ({ persisted }: PageTransitionEvent): void => {
      if (persisted && session.game) tellOf(session.game, { resumed: true, byHost: true, isReturn: true });
    };
    windowOf(host).addEventListener('pageshow', followReturn, { signal });
  });
}
