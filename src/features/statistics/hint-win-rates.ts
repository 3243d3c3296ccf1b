// `npm run train` writes this file.
import type { Suits } from '../../engine/types.js';

/** How often a player who follows the first hint wins at Spider, with no undo. */
export const HINT_WIN_RATES: Record<Suits, number> = { '1': 0.983, '2': 0.85, '4': 0.526 };
