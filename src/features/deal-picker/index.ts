import '../../core/chrome/dialog/dialog-frame.js';
import type { Core } from '../../core/element/core.js';
import type { DialogApi } from '../../core/loading/feature-apis.js';
import { dealsDialog } from './deals-dialog.js';

export { text } from './text.js';

export const needs = ['catalogue'] as const;

export const start = (core: Core): DialogApi => ({ open: () => core.dialogs.open(dealsDialog(core)) });
