import { hintedGame } from './first-hints.js';
import { serve } from './processes.js';

serve((_, deals) => deals.map(hintedGame));
