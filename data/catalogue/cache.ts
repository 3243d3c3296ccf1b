import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Gives the number that is kept under a key, after working it out if there is none. */
export type Cache = (key: string, work: () => number) => number;

/** A cache with a line of a file for each entry, so that a run which was stopped goes on where it was. */
export function fileCache(path: string): Cache {
  mkdirSync(dirname(path), { recursive: true });
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const known = new Map([...text.matchAll(/^(.+)=(\d+);$/gm)].map(([, key, value]) => [key, Number(value)]));
  return (key, work) => {
    let value = known.get(key);
    if (value === undefined) {
      value = work();
      known.set(key, value);
      appendFileSync(path, `\n${key}=${value};`);
    }
    return value;
  };
}
