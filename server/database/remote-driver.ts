import { setMaxListeners } from 'node:events';
import { createClient, type Client, type InArgs } from '@libsql/client/web';
import { SqliteQueryCompiler } from 'kysely';
import { Queue } from '../queue.js';
import type { Driver, Job, Rows } from './driver.js';

/** A libSQL server, by HTTP or WebSocket. A connection that goes silent is replaced. */
export function remoteDriver(url: string, authToken?: string): Driver {
  const slowJobs = new Queue();
  let connection: { client: Client; requests: AbortController } | undefined;

  function connect(): NonNullable<typeof connection> {
    // Closing the client would leave its HTTP requests open.
    const requests = new AbortController();
    setMaxListeners(Infinity, requests.signal);
    const send = (request: Request): Promise<Response> => fetch(request, { signal: requests.signal });
    return { client: createClient({ url, authToken, fetch: send }), requests };
  }

  function disconnect(): void {
    connection?.client.close();
    connection?.requests.abort();
    connection = undefined;
  }

  async function run({ statements, isAtomic }: Job, signal: AbortSignal): Promise<Rows[]> {
    signal.throwIfAborted();
    const { client } = (connection ??= connect());
    signal.addEventListener('abort', () => client === connection?.client && disconnect());
    const all = statements.map(({ sql, parameters }) => ({ sql, args: parameters as InArgs }));
    const running = isAtomic ? client.batch(all, 'write') : Promise.all([client.execute(all[0])]);
    return (await running).map(({ rows }) => rows.map((row) => ({ ...row })));
  }

  return {
    kind: 'remote',
    compiler: new SqliteQueryCompiler(),
    run: (job, signal) => (job.lane === 'slow' ? slowJobs.add(() => run(job, signal)) : run(job, signal)),
    close: async () => disconnect(),
  };
}
