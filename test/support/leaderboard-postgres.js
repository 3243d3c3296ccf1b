// Importing this starts a PostgreSQL server, and makes the tests of this process run on it.
import { after } from 'node:test';
import pg from 'pg';
import { startPostgres } from '../../build/launch/postgres.js';
import { filesUnder } from '../../build/project.js';
import { usePostgres } from './leaderboard-server.js';

// Nothing is awaited here, since the runner would end as soon as it had run the tests that it knew of by then.
// An autovacuum could begin at any moment, and its snapshot would put an erasure off.
export const starting = startPostgres('--autovacuum=off');
after(async () => (await starting).remove());

export async function connect(url) {
  const client = new pg.Client(url ?? (await starting).url);
  await client.connect();
  return client;
}

async function run(statement, url) {
  const client = await connect(url);
  return (await client.query(statement).finally(() => client.end())).rows;
}

// A schema is as good as a database of its own, and far quicker to make.
let schemas = 0;
usePostgres({
  query: run,
  async newDatabase() {
    const name = `test${++schemas}`;
    await run(`CREATE SCHEMA ${name}`);
    return `${(await starting).url}?options=--search_path%3D${name}`;
  },
  async dataFiles(db) {
    const [{ oid }] = await run('SELECT oid FROM pg_database WHERE datname = current_database()', db);
    await run('ANALYZE spider_players, spider_names; CHECKPOINT', db);
    return filesUnder(`${(await starting).folder}/base/${oid}`);
  },
});
