import type { Core } from '../../core/element/core.js';
import type { Started } from '../../core/loading/feature-apis.js';
import { helpDialog } from './help-dialog.js';

export { text } from './text.js';

export const start = (core: Core): Started => ({ commands: { help: () => core.dialogs.open(helpDialog(core)) } });
