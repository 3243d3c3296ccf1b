import '../../core/chrome/dialog/dialog-frame.js';
import type { Core } from '../../core/element/core.js';
import type { FeatureApis } from '../../core/loading/feature-apis.js';
import { giveUpDialog } from './give-up-dialog.js';

export { text } from './text.js';

export const start = ({ dialogs }: Core): FeatureApis['confirm'] => ({
  ask: (label, giveUp, keepPlaying = () => dialogs.close()) =>
    dialogs.open(giveUpDialog({ keepPlaying, giveUp, label })),
});
