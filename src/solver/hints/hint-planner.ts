import { NETWORK } from './network-weights.js';
import { readNetwork } from './network.js';
import { createPlanner, type Planner } from './plans.js';

const WIDTH = 300;

export const createHintPlanner = (): Planner => createPlanner(readNetwork(NETWORK), WIDTH);
