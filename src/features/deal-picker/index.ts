import type { Core } from '../../core/element/core.js';
import type { Started } from '../../core/loading/feature-apis.js';
import { dealsDialog } from './deals-dialog.js';
import { offerGivenUpGames } from './given-up.js';

export { text } from './text.js';

export const needs = ['catalogue'] as const;

export function start(core: Core): Started {
  offerGivenUpGames(core);
  return { commands: { deals: () => core.dialogs.open(dealsDialog(core)) } };
}
