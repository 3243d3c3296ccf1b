import '../../core/chrome/dialog/dialog-frame.js';
import type { Core } from '../../core/element/core.js';
import type { DialogApi } from '../../core/loading/feature-apis.js';
import { settingsDialog } from './settings-dialog.js';

export { text } from './text.js';

export const start = (core: Core): DialogApi => ({ open: () => core.dialogs.open(settingsDialog(core)) });
