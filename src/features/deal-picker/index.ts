import type { Core } from '../../core/element/core.js';
import type { Started } from '../../core/loading/feature-apis.js';
import { whileConnected, windowOf } from '../../core/page/connection.js';
import { dealsDialog } from './deals-dialog.js';
import { GameList } from './game-list.js';
import { offerGivenUpGames } from './given-up.js';

export { text } from './text.js';

export const needs = ['catalogue'] as const;

export function start(core: Core): Started {
  offerGivenUpGames(core);
  const { host, dialogs } = core;
  const gameList = new GameList(core);
  function followOtherTab(): void {
    gameList.lookAgain();
    if (dialogs.current) host.requestUpdate();
  }
  whileConnected(host, (signal) => windowOf(host).addEventListener('storage', followOtherTab, { signal }));
  return { commands: { deals: () => dialogs.open(dealsDialog(core, gameList)) } };
}
