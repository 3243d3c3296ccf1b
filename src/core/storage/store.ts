import { demand, isObject } from '../../engine/checks.js';
import { isNewer, parseAs, type Format, type Stored } from './format.js';
import { randomId } from './random-id.js';

export type StorageProblem = 'cannotSave' | 'damaged' | 'newer';

/** A write that storage has not taken yet. */
interface WaitingWrite {
  text: string;
  /** These keys are removed once it is stored, and not before. */
  replaces: readonly string[];
}

/**
 * The JSON under one `storage` name. It never throws, and never destroys what it can't read. A write that fails waits
 * in memory, where reads find it, until `retry` or another write finds room.
 */
export class Store {
  readonly name: string;
  readonly #prefix: string;
  readonly #report: (problem: StorageProblem) => void;
  readonly #area: () => Storage;
  /** These keys hold data that must not be written over. */
  readonly #locked = new Set<string>();
  readonly #waiting = new Map<string, WaitingWrite>();

  constructor(name: string, report: (problem: StorageProblem) => void, area = () => localStorage) {
    this.name = name;
    this.#prefix = `spider-solitaire:${keyPart(name)}:`;
    this.#report = report;
    this.#area = area;
  }

  /** With `storage="none"` every write stays in memory. */
  get outlastsPage(): boolean {
    return this.name !== 'none';
  }

  get hasFailedWrites(): boolean {
    return this.outlastsPage && this.#waiting.size > 0;
  }

  /** How many keys the whole site has. Unlike a list of them, this costs nothing. */
  get siteKeyCount(): number | undefined {
    return this.#use((storage) => storage.length);
  }

  text(key: string): string | undefined {
    return this.#waiting.get(key)?.text ?? this.#use((storage) => storage.getItem(this.#prefix + key)) ?? undefined;
  }

  /** How many characters of the browser's storage a value takes. */
  sizeOf(key: string): number {
    return this.#prefix.length + key.length + (this.text(key)?.length ?? 0);
  }

  isStored(key: string): boolean {
    return !this.#waiting.has(key) && this.text(key) !== undefined;
  }

  keys(start: string): string[] {
    const wanted = this.#prefix + start;
    // `Object.keys` takes twice as long, since it asks storage about each key again.
    const stored = (this.#use(Object.getOwnPropertyNames) ?? []).filter((key) => key.startsWith(wanted));
    const listed = stored.map((key) => key.slice(this.#prefix.length));
    if (!this.#waiting.size) return listed;
    const keys = new Set(listed);
    for (const [key, { replaces }] of this.#waiting) {
      for (const replaced of replaces) keys.delete(replaced);
      if (key.startsWith(start)) keys.add(key);
    }
    return [...keys];
  }

  /** Damaged data is set aside. Data from a newer release stays where it is. */
  read<Value>(key: string, format: Format<Value>): Value | undefined {
    const text = this.text(key);
    this.#locked.delete(key);
    if (text === undefined) return;
    try {
      const data: unknown = JSON.parse(text);
      demand(isObject(data), 'not an object');
      if (!isNewer(format, data)) return parseAs(format, data, key);
      this.#locked.add(key);
      this.#report('newer');
    } catch {
      this.#setAside(key, text);
    }
  }

  /** Stores the data in place of the keys that it replaces, and says whether it is stored by now. */
  write(key: string, data: Stored, replaces: readonly string[] = []): boolean {
    if (this.#locked.has(key)) return false;
    const inherited = [key, ...replaces].flatMap((other) => this.#waiting.get(other)?.replaces ?? []);
    // A replaced write that never reached storage is listed no further, so the list stays short in a long game.
    const stored = replaces.filter((other) => !this.#waiting.delete(other));
    const others = [...inherited, ...stored].filter((other) => other !== key);
    this.#waiting.set(key, { text: JSON.stringify(data), replaces: others });
    this.retry();
    if (this.outlastsPage && this.#waiting.has(key)) this.#report('cannotSave');
    return !this.#waiting.has(key);
  }

  /** Says whether storage took the data. Unlike `write`, it does not try again. */
  writeNow(key: string, data: Stored): boolean {
    return this.#put(key, JSON.stringify(data));
  }

  /** Writes all of the values now, under keys that are new, or none of them. */
  writeAll(values: ReadonlyMap<string, Stored>, replaces: readonly string[]): boolean {
    for (const [key, data] of values) {
      if (!this.outlastsPage) {
        this.write(key, data);
      } else if (!this.writeNow(key, data)) {
        for (const written of values.keys()) this.remove(written);
        return false;
      }
    }
    for (const key of replaces) this.remove(key);
    return true;
  }

  remove(key: string): void {
    const keys = [key, ...(this.#waiting.get(key)?.replaces ?? [])];
    this.#waiting.delete(key);
    for (const each of keys) this.#use((storage) => storage.removeItem(this.#prefix + each));
  }

  /** Of the values whose keys start so, keeps those with the highest `at`. Any of a newer release stay too. */
  keepLatest(start: string, count: number): void {
    const keys = this.keys(start);
    if (keys.length <= count) return;
    const dated = keys.flatMap((key) => this.read(key, { migrations: [], parse: ({ at = 0 }) => ({ key, at }) }) ?? []);
    for (const { key } of dated.sort((a, b) => Number(b.at) - Number(a.at)).slice(count)) this.remove(key);
  }

  /** Tries each waiting write again. */
  retry(): void {
    for (const [key, { text, replaces }] of this.#waiting) {
      if (!this.#put(key, text)) continue;
      this.#waiting.delete(key);
      for (const replaced of replaces) this.remove(replaced);
    }
  }

  /** Damaged text that finds no room under another key stays where it is. */
  #setAside(key: string, text: string): void {
    if (this.#put(`damaged:${key}:${randomId()}`, text)) {
      this.remove(key);
    } else {
      this.#locked.add(key);
      this.#report('cannotSave');
    }
    this.#report('damaged');
  }

  #put(key: string, text: string): boolean {
    if (!this.outlastsPage) return false;
    try {
      this.#area().setItem(this.#prefix + key, text);
      return true;
    } catch {
      return false;
    }
  }

  #use<Value>(use: (storage: Storage) => Value): Value | undefined {
    if (!this.outlastsPage) return;
    try {
      return use(this.#area());
    } catch {
      this.#report('cannotSave');
    }
  }
}

/** A host's text as one part of a key, whose parts are joined by colons. */
export const keyPart = (text: string): string => text.replace(/[%:]/g, encodeURIComponent);

export const parseKeyPart = (part: string): string =>
  part.includes('%') ? part.replace(/%25|%3A/g, decodeURIComponent) : part;
