import { sql } from 'kysely';
import { messageOf } from '../errors.js';
import { Database } from './database.js';
import type { Driver } from './driver.js';
import { fileDriver } from './file-driver.js';
import { migrate } from './migrate.js';

const ADVICE: [symptom: RegExp, advice: string][] = [
  [/unable to open/i, ' (does its folder exist, and can it be written?)'],
  [/invalid url/i, ' (in a password, write # as %23, / as %2F and ? as %3F)'],
];

/** A driver takes a while to load, so only the one that is needed does. */
async function driverFor(url: string, authToken?: string): Promise<Driver> {
  if (/^postgres/i.test(url)) return (await import('./postgres-driver.js')).postgresDriver(url);
  if (/^(file|:memory):/i.test(url)) return fileDriver(url);
  return (await import('./remote-driver.js')).remoteDriver(url, authToken);
}

/** A password may hold any character, so all that stands before the last `@` goes, and so does the query. */
const withoutSecrets = (url: string): string => url.replace(/^(?!file:)(\w+:\/\/).*@/is, '$1').replace(/\?.*/s, '');

/** A database whose schema is up to date. */
export async function openDatabase(url: string, authToken?: string): Promise<Database> {
  const database = new Database(await driverFor(url, authToken));
  try {
    // A database that is silent from the start must not get the whole time of a migration.
    if (database.kind !== 'file') await database.run(sql`SELECT 1`, { lane: 'write' });
    await migrate(database);
    return database;
  } catch (error) {
    // Closing waits for a connection that may never come.
    const closing = database.close();
    if (database.kind === 'file') await closing;
    const reason = messageOf(error).replaceAll(url, withoutSecrets(url));
    const advice = ADVICE.find(([symptom]) => symptom.test(reason))?.[1] ?? '';
    // eslint-disable-next-line preserve-caught-error -- The cause may hold the address with its password.
    throw new Error(`cannot open the database ${withoutSecrets(url)} - ${reason}${advice}`);
  }
}
