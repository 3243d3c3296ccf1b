import type { Core } from '../../core/element/core.js';
import type { LeaderboardApi } from '../../shared/leaderboard-api.js';
import { Leaderboard } from './leaderboard.js';

export { text } from './text.js';

export const start = (core: Core): LeaderboardApi => new Leaderboard(core);
