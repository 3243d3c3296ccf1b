import { createRef } from 'lit/directives/ref.js';
import { CommandRunner } from '../chrome/commands/command-runner.js';
import { allows } from '../chrome/commands/controls.js';
import { DealRequests } from '../chrome/commands/deal-requests.js';
import { DialogController } from '../chrome/dialog/dialog-controller.js';
import { Announcer } from '../chrome/message/announcer.js';
import { commentOnGame } from '../chrome/message/commentary.js';
import { showDealNotices } from '../chrome/message/deal-notices.js';
import { Downloads } from '../chrome/message/downloads.js';
import { MessageController } from '../chrome/message/message-controller.js';
import { TableController } from '../chrome/table-controller.js';
import { PageDeals } from '../deals/page-deals.js';
import { connectSession } from '../game/connect-session.js';
import { GameLoader } from '../game/game-loader.js';
import { LinkedDeal } from '../game/linked-deal.js';
import { Session } from '../game/session.js';
import { LanguageController } from '../i18n/language-controller.js';
import { Features, type FeatureList } from '../loading/features.js';
import { ProfileController } from '../storage/profile/profile-controller.js';
import { watchStorage } from '../storage/storage-watcher.js';
import { WidgetStorage } from '../storage/widget-storage.js';
import type { Core, Drawn, GameHost } from './core.js';
import type { FeatureRow } from './feature-row.js';

export interface CoreOptions {
  rows: Record<string, FeatureRow>;
  features: FeatureList<Core>;
  /** The games that must not share a save. Unless given, they are all those on this page. */
  neighbours?: Set<WidgetStorage>;
}

/** Makes the parts of a game, each after those that it needs, and starts its features. It needs no DOM. */
export function createCore(host: GameHost, { rows, features: list, neighbours }: CoreOptions): Core {
  const isScored = (): boolean => host.scoring !== 'none';

  // What the player is told
  const language = new LanguageController(host);
  const announcer = new Announcer(host, { language });
  const messages = new MessageController(host, { announcer });

  // Where the game is kept
  const storage = new WidgetStorage(host, { report: (problem) => messages.warn(problem), neighbours });
  const profile = new ProfileController(host, { storage });

  // What may have to be fetched
  const features: Features<Core> = new Features(list, ({ start }) => {
    host.requestUpdate();
    return start(core);
  });

  // The game on the table
  const grader =
    'catalogue' in list
      ? {
          get: () => features.get('catalogue'),
          load: (retry: () => void) => downloads.show(features.load('catalogue'), retry),
        }
      : undefined;
  const pageDeals = new PageDeals(host, grader);
  const session = new Session(host, {
    storage,
    rankedName: () => (isScored() ? (host.player ?? '') : undefined),
    today: () => pageDeals.today,
  });
  const table = new TableController(host, { session, messages });
  const downloads = new Downloads(host, { messages, storage, session, features });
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
    // Every graded deal is proven too. With neither the solver nor those, the player is told that theirs is not.
    findWinnableDeal: (rules, signal) =>
      features
        .load('coach')
        .then((coach) => coach.findWinnableDeal(rules, signal))
        .catch(() => undefined)
        .then(async (seed) => seed ?? (await features.load('catalogue')).gradedDeal({ ...rules, difficulty: 'medium' }))
        .catch(() => undefined),
  });

  // What the player asks for
  const dialogs = new DialogController(host, { session, announcer });
  const dealRequests = new DealRequests({ session, loader, pageDeals, dialogs });
  const drawn: Drawn = {
    box: createRef(),
    board: createRef(),
    probe: createRef(),
    hasCards: false,
    isWhole: () => false,
  };
  const commands = new CommandRunner(rows, { host, session, profile, table, dialogs, dealRequests, downloads, drawn });

  const core: Core = {
    ...{ host, language, announcer, messages, dialogs, pageDeals, storage, profile, session, loader },
    ...{ table, dealRequests, commands, features, downloads, drawn, isScored },
  };
  listen(core);
  for (const [name, row] of Object.entries(rows)) attach(core, name, row);
  features.startBundled();
  return core;
}

/** Sets up all that the core does unasked. */
function listen(core: Core): void {
  const { host, session, storage } = core;
  connectSession(host, session);
  commentOnGame(core);
  showDealNotices(host, core);
  watchStorage(host, () => storage.unsavedStores);
}

function attach(core: Core, name: string, row: FeatureRow): void {
  const { host, features, downloads } = core;
  row.attach?.(core);
  if (!row.isNeeded) return;
  host.addController({
    hostUpdate() {
      if (!features.get(name) && row.isNeeded?.(core)) downloads.unasked(name, () => features.load(name));
    },
  });
}
