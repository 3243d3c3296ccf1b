import type { Core } from '../../core/element/core.js';
import { downloadStats } from './stats-file.js';

/** This many characters are a quarter of what most browsers give a site, and half of what Safari does. */
const CROWDED_SIZE = 1_250_000;

/** Adding up the size reads everything, so it is done only when this many results have been added. */
const RESULTS_BETWEEN_CHECKS = 100;

/** Tells the player, once, when the game's data takes much of the site's storage. */
export function warnOfCrowding({ host, storage, profile, messages }: Core): void {
  let resultsAtCheck = -Infinity;
  host.addController({
    hostUpdated() {
      const { store, results } = storage.profile;
      if (!storage.inUse || !host.isConnected || !store.outlastsPage) return;
      if (results.all.length < resultsAtCheck + RESULTS_BETWEEN_CHECKS) return;
      resultsAtCheck = results.all.length;
      if (store.size < CROWDED_SIZE) return;
      resultsAtCheck = Infinity;
      messages.queue({
        text: ['crowded'],
        offers: [{ label: ['export'], take: () => downloadStats(profile) }],
        outlastsMoves: true,
      });
    },
  });
}
