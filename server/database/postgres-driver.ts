import { PostgresQueryCompiler } from 'kysely';
import pg from 'pg';
import { deadlineOf, type Driver, type Job, type Lane, type Rows } from './driver.js';

/** Any number will do, as long as every copy uses it. */
const WRITE_LOCK = 0x5b1de5;

/**
 * Copies write in turn, as they do on SQLite, so ids are in the order of the commits. One that hangs in mid-turn is cut
 * off by the database.
 */
const BEGIN = `BEGIN; SET LOCAL idle_in_transaction_session_timeout = '4s'; SELECT pg_advisory_xact_lock(${WRITE_LOCK})`;

const ignore = (): void => undefined;

function poolOf(connectionString: string, max: number, lane: Lane): pg.Pool {
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({ connectionString, max, types, pipeline: true, connectionTimeoutMillis: deadlineOf(lane) });
  // A lost connection fails its query and leaves the pool. Its event, if unheard, would also end the process.
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

/** The statements are sent together, so a transaction takes one trip. If one fails, the COMMIT rolls back. */
async function runOn(client: pg.PoolClient, { statements, isAtomic }: Job): Promise<Rows[]> {
  const begun = isAtomic && client.query(BEGIN);
  const results = Promise.all(statements.map(({ sql, parameters }) => client.query(sql, [...parameters])));
  await Promise.all([begun, results, isAtomic && client.query('COMMIT')]);
  return (await results).map(({ rows }) => rows);
}

export function postgresDriver(url: string): Driver {
  const pools: Record<Lane, pg.Pool> = {
    write: poolOf(url, 1, 'write'),
    quick: poolOf(url, 4, 'quick'),
    slow: poolOf(url, 1, 'slow'),
  };
  return {
    kind: 'postgres',
    compiler: new PostgresQueryCompiler(),
    async run(job, signal) {
      const client = await pools[job.lane].connect();
      // `end()` would wait for the answers, which a connection that has gone silent never gives.
      signal.addEventListener('abort', () => client.connection.stream.destroy());
      try {
        signal.throwIfAborted();
        const results = await runOn(client, job);
        client.release();
        return results;
      } catch (error) {
        client.release(true);
        throw error;
      }
    },
    close: () => Promise.all(Object.values(pools).map((pool) => pool.end())).then(ignore),
  };
}
