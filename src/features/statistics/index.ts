import '../../core/chrome/dialog/dialog-frame.js';
import type { Core } from '../../core/element/core.js';
import type { FeatureApis } from '../../core/loading/feature-apis.js';
import { statsDialog } from './stats-dialog.js';
import { downloadStats } from './stats-file.js';

export { text } from './text.js';

export const needs = ['leaderboard'] as const;

export const start = (core: Core): FeatureApis['statistics'] => ({
  open: () => core.dialogs.open(statsDialog(core)),
  download: () => downloadStats(core.profile),
});
