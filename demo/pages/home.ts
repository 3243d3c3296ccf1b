import '../parts/code-sample.js';
import type { CodeSample } from '../parts/code-sample.js';
import '../parts/event-log.js';
import { find, joinLeaderboard } from '../parts/page.js';
import { htmlSnippet } from '../playground/snippets.js';

find<CodeSample>('code-sample').code = htmlSnippet({});
joinLeaderboard(find('spider-solitaire'));
