import { expect, isWhole } from '../src/engine/checks.js';

export interface Settings {
  /** 0 takes any free port. */
  port: number;
  host: string;
  /** A libSQL URL. */
  db: string;
  /** For a remote database. */
  token: string | undefined;
  /** The sites whose pages may use the server; `*` stands for all. */
  origins: readonly string[];
  /** Posts a minute from one address; 0 for no limit. */
  rate: number;
  /** How many proxies in front of the server add to X-Forwarded-For. */
  trustProxy: number;
}

export type LeaderboardOptions = Partial<Settings>;

type Unchecked = Partial<Record<keyof Settings, unknown>>;

const VARIABLES: Record<keyof Settings, string> = {
  port: 'PORT',
  host: 'HOST',
  db: 'LEADERBOARD_DB',
  token: 'LEADERBOARD_DB_TOKEN',
  origins: 'LEADERBOARD_ORIGINS',
  rate: 'LEADERBOARD_RATE',
  trustProxy: 'LEADERBOARD_TRUST_PROXY',
};

function readWhole(place: string, expected: string, value: unknown, most = Infinity): number {
  const number = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  expect(isWhole(number) && number <= most, place, expected, value);
  return number;
}

function readHost(place: string, value: unknown): string {
  expect(typeof value === 'string' && /^[\w.:%-]+$/.test(value), place, 'a host name or an IP address', value);
  return value;
}

function readDatabaseUrl(place: string, value: unknown): string {
  if (typeof value === 'string' && /^(:memory:$|file:.|(libsql|https?|wss?):\/\/.)/i.test(value)) return value;
  // The value is not quoted, because it may hold a token.
  throw new Error(`${place}: expected a libSQL URL such as file:leaderboard.db or libsql://db.example.com`);
}

/** An origin as browsers send it: lower case, with no default port and no closing slash. */
function readOrigin(place: string, value: unknown): string {
  // Pages opened from a file, and sandboxed frames, have the origin "null".
  if (value === '*' || value === 'null') return value;
  const url = typeof value === 'string' && !value.includes('*') && URL.canParse(value) && new URL(value);
  expect(url && url.href === `${url.origin}/`, place, '* or origins such as https://example.com', value);
  return url.origin;
}

function readOrigins(place: string, value: unknown): string[] {
  const list = typeof value === 'string' ? value.split(/[\s,]+/).filter(Boolean) : value;
  expect(Array.isArray(list) && list.length, place, 'at least one origin', value);
  return list.map((origin) => readOrigin(place, origin));
}

/** Fills in the defaults. Throws an error that names the setting at fault. */
export function readSettings(given: Unchecked, placeOf = (key: keyof Settings): string => key): Settings {
  return {
    port: readWhole(placeOf('port'), 'a whole number from 0 to 65535', given.port ?? 8787, 65535),
    host: readHost(placeOf('host'), given.host ?? '127.0.0.1'),
    db: readDatabaseUrl(placeOf('db'), given.db ?? 'file:leaderboard.db'),
    token: given.token ? String(given.token) : undefined,
    origins: readOrigins(placeOf('origins'), given.origins ?? '*'),
    rate: readWhole(placeOf('rate'), 'a whole number of posts a minute (0 for no limit)', given.rate ?? 60),
    trustProxy: readWhole(placeOf('trustProxy'), 'the number of proxies in front of the server', given.trustProxy ?? 0),
  };
}

/** An empty variable counts as not set. */
export function settingsFromEnvironment(environment: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(VARIABLES).map(([key, variable]) => [key, environment[variable]?.trim() || undefined]);
  return readSettings(Object.fromEntries(given) as Unchecked, (key) => VARIABLES[key]);
}
