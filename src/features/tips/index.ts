import type { Core } from '../../core/element/core.js';
import type { TipsApi } from '../../core/loading/feature-apis.js';
import { Tips } from './tips.js';

export { text } from './text.js';

export const start = (core: Core): TipsApi => new Tips(core);
