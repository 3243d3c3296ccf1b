import '../parts/code-sample.js';
import type { CodeSample } from '../parts/code-sample.js';
import '../parts/event-log.js';
import { find, joinLeaderboard } from '../parts/page.js';
import { puzzleSnippet } from '../playground/puzzle-preview.js';
import { htmlSnippet } from '../playground/snippets.js';

find<CodeSample>('code-sample').code = htmlSnippet({});
find<CodeSample>('#puzzle-code').code = puzzleSnippet({});
joinLeaderboard(find('spider-solitaire'));
