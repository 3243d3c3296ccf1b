import type { Core } from '../../core/element/core.js';
import type { ApiOf } from '../../core/loading/feature-apis.js';
import { runInBackground } from '../../solver/worker/client.js';
import { startCoach } from './coach.js';

export { text } from './text.js';

export const start = (core: Core): ApiOf<'coach'> => startCoach(core, runInBackground);
