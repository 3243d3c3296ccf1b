import '../../core/chrome/dialog/dialog-frame.js';
import { giveUpDialog } from '../../core/chrome/dialog/give-up-dialog.js';
import type { Core } from '../../core/element/core.js';
import type { FeatureApis } from '../../core/loading/feature-apis.js';

export const start = ({ dialogs }: Core): FeatureApis['confirm'] => ({
  ask: (label, giveUp) => dialogs.open(giveUpDialog({ keepPlaying: () => dialogs.close(), giveUp, label })),
});
