import { demand, isWhole } from '../../engine/checks.js';

export type Stored = Record<string, unknown>;

/** How one kind of stored value is read. Its version is one more than the number of its migrations. */
export interface Format<Value> {
  /** The first turns version 1 into version 2, and so on. */
  migrations: readonly ((data: Stored, key: string) => Stored)[];
  /** Reads the current version, and throws if the data is damaged. */
  parse(data: Stored, key: string): Value;
}

const versionOf = ({ migrations }: Format<unknown>): number => migrations.length + 1;

export const withVersion = (format: Format<unknown>, data: object): Stored => ({ ...data, v: versionOf(format) });

export const isNewer = (format: Format<unknown>, { v }: Stored): boolean => isWhole(v) && v > versionOf(format);

/** Reads data of this release or any earlier one. Throws if it is damaged. */
export function parseAs<Value>(format: Format<Value>, data: Stored, key = ''): Value {
  demand(isWhole(data.v) && data.v >= 1 && !isNewer(format, data), 'version');
  const current = format.migrations.slice(data.v - 1).reduce((older, migrate) => migrate(older, key), data);
  return format.parse(current, key);
}
