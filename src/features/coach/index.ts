import type { Core } from '../../core/element/core.js';
import type { CoachApi } from '../../core/loading/feature-apis.js';
import {
  analyseInBackground,
  judgeTryInBackground,
  reviewInBackground,
  solveInBackground,
} from '../../solver/worker/client.js';
import { Coach } from './coach.js';

export { text } from './text.js';

export const start = (core: Core): CoachApi =>
  new Coach(core, {
    solve: solveInBackground,
    review: reviewInBackground,
    analyse: analyseInBackground,
    judgeTry: judgeTryInBackground,
  });
