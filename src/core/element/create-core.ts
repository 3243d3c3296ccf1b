import { createRef } from 'lit/directives/ref.js';
import { CommandRunner } from '../chrome/commands/command-runner.js';
import { allows } from '../chrome/commands/controls.js';
import { DealRequests } from '../chrome/commands/deal-requests.js';
import { DialogController } from '../chrome/dialog/dialog-controller.js';
import { Announcer } from '../chrome/message/announcer.js';
import { commentOnGame } from '../chrome/message/commentary.js';
import { showDealNotices } from '../chrome/message/deal-notices.js';
import { downloadNotices } from '../chrome/message/download-notices.js';
import { MessageController } from '../chrome/message/message-controller.js';
import { presentWins } from '../chrome/message/result-line.js';
import { PageDeals } from '../deals/page-deals.js';
import { connectSession } from '../game/connect-session.js';
import { GameLoader } from '../game/game-loader.js';
import { LinkedDeal } from '../game/linked-deal.js';
import { Session } from '../game/session.js';
import { LanguageController } from '../i18n/language-controller.js';
import { startChecking } from '../i18n/overrides.js';
import { Features, type FeatureRows } from '../loading/features.js';
import { ProfileController } from '../storage/profile/profile-controller.js';
import { watchStorage } from '../storage/storage-watcher.js';
import { WidgetStorage } from '../storage/widget-storage.js';
import type { Core, GameHost } from './core.js';
import { fetchRoutesIfOn } from './fetch-routes.js';
import { keepUnsentWins, sendWaitingWins, warnIfUnscored } from './unsent-wins.js';

export interface CoreOptions {
  features: FeatureRows<Core>;
  /** The games that must not share a save. Unless given, they are all those on this page. */
  neighbours?: Set<WidgetStorage>;
}

/** Makes the parts of a game, each after those that it needs, and starts its features. It needs no DOM. */
export function createCore(host: GameHost, { features: rows, neighbours }: CoreOptions): Core {
  const isScored = (): boolean => host.scoring !== 'none';

  // What the player is told
  const language = new LanguageController(host);
  const announcer = new Announcer(host, { language });
  const messages = new MessageController(host, { announcer });

  // Where the game is kept
  const storage = new WidgetStorage(host, { report: (problem) => messages.warn(problem), neighbours });
  const profile = new ProfileController(host, { storage });

  // What may have to be fetched
  const showDownload = downloadNotices(host, { messages, storage });
  const features: Features<Core> = new Features(rows, {
    core: () => core,
    showDownload,
    onStart() {
      const checks = features.get('textChecks');
      if (checks && features.areAllThere) startChecking(checks);
      host.requestUpdate();
    },
  });

  // The game on the table
  const grader = features.isInBuild('catalogue')
    ? {
        get: () => features.get('catalogue'),
        load: (retry: () => void) => showDownload(features.fetch('catalogue'), retry),
      }
    : undefined;
  const pageDeals = new PageDeals(host, grader);
  const session = new Session(host, {
    storage,
    rankedName: () => (isScored() ? (host.player ?? '') : undefined),
    today: () => pageDeals.today,
  });
  const loader = new GameLoader(host, {
    session,
    storage,
    pageDeals,
    link: new LinkedDeal(host, {
      pageDeals,
      allows: (control) => allows(host.controls, control),
      report: (fault) => messages.show({ text: ['badLink', { why: [fault] }], offers: [], outlastsMoves: true }),
    }),
    grader,
    // With no solver, the player gets a deal that is not proven, and is told so.
    findWinnableDeal: (rules, signal) =>
      features.ask('coach', (coach) => coach.findWinnableDeal(rules, signal)).catch(() => undefined),
  });

  // What the player asks for
  const dialogs = new DialogController(host, { session, announcer });
  const dealRequests = new DealRequests({ session, loader, pageDeals, dialogs, features });
  const commands = new CommandRunner(host, { session, dialogs, dealRequests, features });

  const core: Core = {
    ...{ host, language, announcer, messages, dialogs, pageDeals, storage, profile, session, loader },
    ...{ dealRequests, commands, features, showDownload, isScored },
    drawn: { board: createRef(), probe: createRef(), hasCards: false },
  };
  listen(core);
  features.startBundled();
  return core;
}

/** Sets up all that the core does unasked. */
function listen(core: Core): void {
  const { host, session, storage, features } = core;
  connectSession(host, session);
  session.onTableChange(() => features.dropRequest(), 'first');
  commentOnGame(core);
  showDealNotices(host, core);
  presentWins(core);
  keepUnsentWins(core);
  fetchRoutesIfOn(core);
  warnIfUnscored(core);
  watchStorage(host, storage);
}

/** Brings the game into line with an attribute that has changed since the first render. */
export function followAttribute(core: Core, name: string): void {
  // A page that flips its own theme switch expects the game to follow, whatever the player picked before.
  if (core.drawn.hasCards) core.storage.profile.ignorePick(name);
  core.loader.followAttributesSoon();
  sendWaitingWins(core);
}
