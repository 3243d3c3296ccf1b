import type { Core } from '../../core/element/core.js';
import type { Started } from '../../core/loading/feature-apis.js';
import { settingsDialog } from './settings-dialog.js';

export { text } from './text.js';

export const start = (core: Core): Started => ({
  commands: { settings: () => core.dialogs.open(settingsDialog(core)) },
});
