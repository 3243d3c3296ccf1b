import { posix } from 'node:path';
import type { Files } from '../files.js';

/** The manual names files by their places in the repository. The download has some elsewhere, and lacks others. */
export function forDownload(files: Files): Files {
  function rewrite(path: string, markdown: string): string {
    return markdown
      .replace(/(?<![\w-]\/)\bdemo\/examples\/|(?<![\w-]\/)\bdist\/(?=spider-|lazy|locales)/g, (from) =>
        from === 'dist/' ? '' : 'examples/',
      )
      .replace(/\[([^\]]+)\]\((?!https?:|#)([^)#]+)[^)]*\)/g, (link, text: string, target: string) =>
        posix.join(posix.dirname(path), target) in files ? link : text,
      );
  }
  return Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [
      path,
      path.endsWith('.md') ? Buffer.from(rewrite(path, String(bytes))) : bytes,
    ]),
  );
}
