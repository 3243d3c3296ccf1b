import { ImportError, MAX_GAMES } from '../../core/storage/results/results-file.js';

const MAX_DEPTH = 8;

/** `JSON.parse` takes seconds and all memory over millions of brackets, so they are counted first. */
function checkNesting(text: string): void {
  let depth = 0;
  let opened = 0;
  for (const [token] of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g)) {
    if (token === '[' || token === '{') {
      if (++depth > MAX_DEPTH) throw new ImportError('tooDeep');
      if (++opened > MAX_GAMES + MAX_DEPTH) throw new ImportError('tooLarge');
    } else if ((token === ']' || token === '}') && --depth < 0) {
      throw new ImportError('notJson');
    }
  }
}

/** Reads a file's text as JSON. Throws an ImportError if it is not, or is past a limit. */
export function parseFileText(text: string): unknown {
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new ImportError('notJson');
  }
}
