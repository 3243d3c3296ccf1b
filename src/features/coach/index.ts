import type { Core } from '../../core/element/core.js';
import type { ApiOf } from '../../core/loading/feature-apis.js';
import {
  analyseInBackground,
  judgeTryInBackground,
  lookAheadInBackground,
  reviewInBackground,
  solveInBackground,
} from '../../solver/worker/client.js';
import { startCoach } from './coach.js';

export { text } from './text.js';

export const start = (core: Core): ApiOf<'coach'> =>
  startCoach(core, {
    solve: solveInBackground,
    lookAhead: lookAheadInBackground,
    review: reviewInBackground,
    analyse: analyseInBackground,
    judgeTry: judgeTryInBackground,
  });
