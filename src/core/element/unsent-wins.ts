// The leaderboard is a feature, whose file may come late or never. These keep a win from depending on that.
import { Outbox, sharedAddress } from '../storage/outbox.js';
import type { Core } from './core.js';

/** Has the wins that wait in the outbox sent. The leaderboard is fetched only if there are any. */
export function sendWaitingWins({ host, storage, features }: Core): void {
  if (!features.isMissing('leaderboard')) return features.get('leaderboard')?.sendWaitingSoon();
  queueMicrotask(() => {
    const address = host.isConnected && sharedAddress(host);
    const hasWaiting = address && new Outbox(storage.profile.store).waitingFor(address).length > 0;
    // The wins stay in the outbox, so a failure only puts them off until the next visit.
    if (hasWaiting) features.fetch('leaderboard').catch(() => undefined);
  });
}

/** Tells the page's author, once, that their leaderboard will never get a win. */
export function warnIfUnscored({ host }: Core): void {
  let hasWarned = false;
  host.addController({
    hostUpdate() {
      if (hasWarned || !host.leaderboard || host.scoring !== 'none') return;
      hasWarned = true;
      console.warn('<spider-solitaire> leaderboard: no win is sent while scoring is "none".');
    },
  });
}

/** Until the leaderboard has come, puts each win that needs no name from the player into the outbox. */
export function keepUnsentWins(core: Core): void {
  const { host, session, storage, features } = core;
  host.addController({ hostConnected: () => sendWaitingWins(core) });
  session.onTableChange((change, game) => {
    const isCounted = change.kind === 'play' && change.counted;
    const address = isCounted && features.isMissing('leaderboard') && sharedAddress(host);
    if (!address || !host.player) return;
    new Outbox(storage.profile.store).add(address, { name: host.player, record: game.record, day: game.day });
    sendWaitingWins(core);
  });
}
