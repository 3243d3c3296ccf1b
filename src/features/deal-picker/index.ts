import type { Core } from '../../core/element/core.js';
import type { Started } from '../../core/loading/feature-apis.js';
import { dealsDialog } from './deals-dialog.js';

export { text } from './text.js';

export const needs = ['catalogue'] as const;

export const start = (core: Core): Started => ({ commands: { deals: () => core.dialogs.open(dealsDialog(core)) } });
