import type { Core } from '../../core/element/core.js';
import type { Started } from '../../core/loading/feature-apis.js';
import { warnOfCrowding } from './crowding.js';
import { statsDialog } from './stats-dialog.js';

export { text } from './text.js';

export const needs = ['leaderboard'] as const;

export function start(core: Core): Started {
  warnOfCrowding(core);
  return { commands: { stats: () => core.dialogs.open(statsDialog(core)) } };
}
