import { NETWORK } from './network-weights.js';
import { readNetwork } from './network.js';
import { createPlanner, type Planner } from './plans.js';

let planner: Planner | undefined;

/** The hints and the analysis share one planner, since its arrays are large and a second one would slow both. */
export const plan: Planner = (request) => (planner ??= createPlanner(readNetwork(NETWORK)))(request);
