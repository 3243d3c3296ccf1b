import { demand, isObject } from '../engine/checks.js';
import { randomId } from './random-id.js';

export type StorageProblem = 'cannotSave' | 'damaged' | 'newer';
export type Stored = Record<string, unknown>;

export const FORMAT_VERSION = 1;

export const isNewer = (data: Stored): boolean => typeof data.v === 'number' && data.v > FORMAT_VERSION;

/** The versioned JSON under one `storage` name. It never throws, and never destroys what it can't read. */
export class Store {
  readonly name: string;
  readonly #prefix: string;
  readonly #report: (problem: StorageProblem) => void;
  /** These keys hold data that must not be written over. */
  readonly #locked = new Set<string>();

  constructor(name: string, report: (problem: StorageProblem) => void) {
    this.name = name;
    this.#prefix = `spider-solitaire:${name.replace(/[%:]/g, encodeURIComponent)}:`;
    this.#report = report;
  }

  #use<T>(use: (storage: Storage) => T): T | undefined {
    if (this.name === 'none') return;
    try {
      return use(localStorage);
    } catch {
      this.#report('cannotSave');
    }
  }

  text(key: string): string | undefined {
    return this.#use((storage) => storage.getItem(this.#prefix + key)) ?? undefined;
  }

  keys(start: string): string[] {
    return (this.#use(Object.keys) ?? [])
      .filter((key) => key.startsWith(this.#prefix + start))
      .map((key) => key.slice(this.#prefix.length));
  }

  /** `parse` throws on damaged data, which is then set aside. Data from a newer release stays where it is. */
  read<T>(key: string, parse: (data: Stored, key: string) => T): T | undefined {
    const text = this.text(key);
    this.#locked.delete(key);
    if (text === undefined) return;
    try {
      const data: unknown = JSON.parse(text);
      demand(isObject(data), 'not an object');
      if (data.v === FORMAT_VERSION) return parse(data, key);
      demand(isNewer(data), 'no version');
      this.#locked.add(key);
      this.#report('newer');
    } catch {
      this.#setAside(key, text);
    }
  }

  /** Returns the text that was stored, if it was. */
  write(key: string, data: object): string | undefined {
    return this.#locked.has(key) ? undefined : this.#put(key, JSON.stringify({ v: FORMAT_VERSION, ...data }));
  }

  remove(key: string): void {
    this.#use((storage) => storage.removeItem(this.#prefix + key));
  }

  /** Damaged text that finds no room under another key stays where it is. */
  #setAside(key: string, text: string): void {
    if (this.#put(`damaged:${key}:${randomId()}`, text)) this.remove(key);
    else this.#locked.add(key);
    this.#report('damaged');
  }

  #put(key: string, text: string): string | undefined {
    return this.#use((storage) => {
      storage.setItem(this.#prefix + key, text);
      return text;
    });
  }
}
