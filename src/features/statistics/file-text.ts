import { ImportError, MAX_GAMES } from '../../core/storage/results/results-file.js';

const MAX_DEPTH = 8;

/** A fault that only a file can have, and not the data that a page hands to `importStats`. */
export class FileError extends Error {
  constructor(readonly fault: 'notJson' | 'tooDeep') {
    super(fault);
  }
}

/** `JSON.parse` takes seconds and all memory over millions of brackets, so they are counted first. */
function checkNesting(text: string): void {
  let depth = 0;
  let opened = 0;
  for (const [token] of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g)) {
    if (token === '[' || token === '{') {
      if (++depth > MAX_DEPTH) throw new FileError('tooDeep');
      if (++opened > MAX_GAMES + MAX_DEPTH) throw new ImportError('tooLarge');
    } else if ((token === ']' || token === '}') && --depth < 0) {
      throw new FileError('notJson');
    }
  }
}

/** Reads a file's text as JSON. Throws if it is not, or is past a limit. */
export function parseFileText(text: string): unknown {
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new FileError('notJson');
  }
}
