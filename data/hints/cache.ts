// Keeps finished work on disk, so that a run that was stopped goes on where it was.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

export const hashOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/** An entry's name holds a hash of all that it was made from, so a stale entry is never found. */
export interface Cache {
  /** Gives an entry, which it makes and keeps first if there is none. */
  get<Value>(name: string, make: () => Value | Promise<Value>): Promise<Value>;
}

export function openCache(folder: string): Cache {
  mkdirSync(folder, { recursive: true });
  return {
    async get<Value>(name: string, make: () => Value | Promise<Value>) {
      const path = join(folder, name);
      if (existsSync(path)) return deserialize(readFileSync(path)) as Value;
      const value = await make();
      // A run that is stopped while it writes leaves no half of an entry.
      writeFileSync(`${path}.part`, serialize(value));
      renameSync(`${path}.part`, path);
      return value;
    },
  };
}
