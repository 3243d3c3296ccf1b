import '../../core/chrome/dialog/dialog-frame.js';
import type { Core } from '../../core/element/core.js';
import type { DialogApi } from '../../core/loading/feature-apis.js';
import { warnOfCrowding } from './crowding.js';
import { statsDialog } from './stats-dialog.js';

export { text } from './text.js';

export const needs = ['leaderboard'] as const;

export function start(core: Core): DialogApi {
  warnOfCrowding(core);
  return { open: () => core.dialogs.open(statsDialog(core)) };
}
