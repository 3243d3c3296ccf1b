import type { Core } from '../../core/element/core.js';
import { warn } from '../../core/page/warn.js';
import { isPlayerName } from '../../core/storage/profile/player-name.js';
import { winnerOf } from './account.js';
import { Outbox, sharedAddress, watchDestination } from './outbox.js';

/** The name last typed for the leaderboard. */
export const settings = {
  name: { fallback: '', accepts: (value: unknown): boolean => typeof value === 'string' && isPlayerName(value) },
};

/** The rest of this feature may come late or never, and a win must not depend on that. */
export function attach({ host, session, storage, features }: Core): void {
  const outbox = (): Outbox => new Outbox(storage.profile.store);

  function fetchIfWinsWait(): void {
    const address = host.isConnected && !features.get('leaderboard') && sharedAddress(host);
    // The wins stay in the outbox, so a failure only puts them off.
    if (address && outbox().waitingFor(address).length) features.load('leaderboard').catch(() => undefined);
  }

  watchDestination(host, () => storage.profile.store, fetchIfWinsWait);

  session.onTableChange((change, game) => {
    const address = change.kind === 'play' && change.counted && !features.get('leaderboard') && sharedAddress(host);
    const winner = address && winnerOf(host);
    if (!winner) return;
    outbox().add(address, { ...winner, record: game.record, day: game.day });
    // A win with no name would be offered to whoever sees it next.
    storage.profile.results.name(game.id, winner.name);
    fetchIfWinsWait();
  });

  let hasWarned = false;
  host.addController({
    hostUpdate() {
      if (hasWarned || !host.leaderboard || host.scoring !== 'none') return;
      hasWarned = true;
      warn('leaderboard: no win is sent while scoring is "none".');
    },
  });
}

declare module '../../core/storage/profile/settings.js' {
  interface Settings {
    name: string;
  }
}
