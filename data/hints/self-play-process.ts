import { serve } from './processes.js';
import { playGames } from './self-play.js';

serve(playGames);
