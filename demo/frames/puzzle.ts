import { find, languageOf } from '../parts/page.js';
import { followAddress, PUZZLE_OPTIONS } from './address.js';
import { postEvents } from './events.js';

const puzzle = find('spider-puzzle');

followAddress(puzzle, PUZZLE_OPTIONS);
postEvents(puzzle);
document.documentElement.lang = languageOf(puzzle.lang) ?? 'en';
