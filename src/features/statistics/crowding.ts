import { html } from 'lit';
import type { Dialog } from '../../core/chrome/dialog/dialog-controller.js';
import type { Message } from '../../core/chrome/message/message-controller.js';
import type { Core } from '../../core/element/core.js';
import { SavedGames } from '../../core/storage/saves/saved-games.js';
import type { Store } from '../../core/storage/store.js';
import { button } from '../../core/ui/buttons.js';
import { clearOutGames } from './erase.js';
import { downloadStats } from './stats-file.js';

/** This many characters are a quarter of what most browsers give a site, and half of what Safari does. */
const CROWDED_SIZE = 1_250_000;

/** The size is looked at again only when this many results have been added. */
const RESULTS_BETWEEN_CHECKS = 100;

/** Values of one kind are much alike, so this many of them tell the size of all. */
const SAMPLE = 40;

/** Clearing out leaves this many of the games under way. */
const KEPT_GAMES = 30;

function sizeOf(store: Store, kind: string): number {
  const keys = store.keys(kind);
  const step = Math.ceil(keys.length / SAMPLE);
  const sample = keys.filter((_, at) => at % step === 0);
  const size = sample.reduce((sum, key) => sum + store.sizeOf(key), 0);
  return size && (size * keys.length) / sample.length;
}

function clearOutDialog(core: Core): Dialog {
  const { storage, session, dialogs } = core;
  const games = new SavedGames(storage.profile.store);
  const old = games.underWay.slice(KEPT_GAMES).filter(({ id }) => id !== session.game?.id);
  const clearOut = (): void => clearOutGames(core, old);
  return {
    title: 'clearOut',
    render: (t) => html`
      <p .textContent=${t('confirmClearOut', { n: old.length, kept: KEPT_GAMES })}></p>
      <div class="row">
        ${button(t('cancel'), () => dialogs.close())} ${button(t('yesClearOut'), clearOut, { primary: true })}
      </div>
    `,
  };
}

/** The advice is about whatever takes the most room, since Reset leaves the games under way. */
function adviceFor(core: Core): Message | undefined {
  const { storage, profile, dialogs } = core;
  const { store } = storage.profile;
  const [games, results] = [sizeOf(store, 'save:'), sizeOf(store, 'results:')];
  if (games + results < CROWDED_SIZE) return undefined;
  return games > results
    ? { text: ['crowdedByGames'], offers: [{ label: ['clearOut'], take: () => dialogs.open(clearOutDialog(core)) }] }
    : { text: ['crowded'], offers: [{ label: ['export'], take: () => downloadStats(profile) }] };
}

/** Tells the player, once, when the game's data takes much of the site's storage. */
export function warnOfCrowding(core: Core): void {
  const { host, storage, messages } = core;
  let resultsAtCheck = -Infinity;
  host.addController({
    hostUpdated() {
      const { store, results } = storage.profile;
      if (!storage.inUse || !host.isConnected || !store.outlastsPage) return;
      if (results.all.length < resultsAtCheck + RESULTS_BETWEEN_CHECKS) return;
      const advice = adviceFor(core);
      resultsAtCheck = advice ? Infinity : results.all.length;
      if (advice) messages.queue({ ...advice, outlastsMoves: true });
    },
  });
}
