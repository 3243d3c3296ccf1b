// The standings, with no game.
import { define } from '../core/ui/define.js';
import { SpiderStandings } from './standings.js';

export { SpiderStandings };

define('spider-standings', SpiderStandings);

declare global {
  interface HTMLElementTagNameMap {
    'spider-standings': SpiderStandings;
  }
}
