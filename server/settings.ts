import { demand, expect, isWhole } from '../src/engine/checks.js';
import type { Settings } from './options.js';

type Unchecked = Partial<Record<keyof Settings, unknown>>;

const VARIABLES: Record<keyof Settings, string> = {
  port: 'PORT',
  host: 'HOST',
  db: 'LEADERBOARD_DB',
  token: 'LEADERBOARD_DB_TOKEN',
  origins: 'LEADERBOARD_ORIGINS',
  rate: 'LEADERBOARD_RATE',
  trustProxy: 'LEADERBOARD_TRUST_PROXY',
  secret: 'LEADERBOARD_SECRET',
  adminToken: 'LEADERBOARD_ADMIN_TOKEN',
};

export const VARIABLE_NAMES = Object.values(VARIABLES);

const MIN_SECRET_LENGTH = 32;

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
  if (typeof value === 'string' && /^(:memory:$|file:.|(postgres(ql)?|libsql|https?|wss?):\/\/.)/i.test(value))
    return value;
  // The value is not quoted, because it may hold a token.
  throw new Error(`${place}: expected a URL such as file:leaderboard.db, postgres://host/name or libsql://host`);
}

function readSecret(place: string, value: unknown): string | undefined {
  if (value === undefined || (typeof value === 'string' && value.length >= MIN_SECRET_LENGTH)) return value;
  throw new Error(`${place}: expected at least ${MIN_SECRET_LENGTH} characters, as from "openssl rand -hex 32"`);
}

function readAdminToken(place: string, value: unknown, secret: unknown): string | undefined {
  const token = readSecret(place, value);
  demand(!token || /^[ -~]+$/.test(token), `${place}: expected only ASCII characters, since it is sent in a header`);
  demand(
    !token || token !== secret,
    `${place}: expected another value than the secret, or a moderator could sign tokens`,
  );
  return token;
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
    secret: readSecret(placeOf('secret'), given.secret),
    adminToken: readAdminToken(placeOf('adminToken'), given.adminToken, given.secret),
  };
}

/** An empty variable counts as not set. */
export function settingsFromEnvironment(environment: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(VARIABLES).map(([key, variable]) => [key, environment[variable]?.trim() || undefined]);
  return readSettings(Object.fromEntries(given) as Unchecked, (key) => VARIABLES[key]);
}
