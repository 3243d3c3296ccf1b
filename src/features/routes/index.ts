import type { Core } from '../../core/element/core.js';
import { Routes } from './routes.js';

export { text } from './text.js';

export const start = (core: Core): Routes => (core.table.guide = new Routes(core));
