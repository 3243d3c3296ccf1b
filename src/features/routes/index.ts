import type { Core } from '../../core/element/core.js';
import type { RoutesApi } from '../../core/loading/feature-apis.js';
import { Routes } from './routes.js';

export { text } from './text.js';

export const start = (core: Core): RoutesApi => new Routes(core);
