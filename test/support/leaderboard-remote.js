import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createClient } from '@libsql/client';
import { WebSocketServer } from 'ws';

const decode = ({ type, value }) => (type === 'integer' ? BigInt(value) : (value ?? null));

function encode(value) {
  if (value === null) return { type: 'null' };
  if (typeof value === 'bigint') return { type: 'integer', value: String(value) };
  return { type: typeof value === 'number' ? 'float' : 'text', value };
}

const failure = ({ message, code }) => ({ message, code });

/** One request of libSQL's protocol (Hrana 2), run on a connection that lasts as long as its pipeline. */
async function answer(connection, stored, request) {
  async function execute({ sql, sql_id, args = [] }) {
    const text = sql ?? stored.get(sql_id);
    if (/^PRAGMA/i.test(text)) throw new Error('a hosted database takes no pragmas');
    if (/^BEGIN/.test(text)) connection.transaction = await connection.client.transaction('write');
    const result = /^BEGIN/.test(text)
      ? { columns: [], rows: [], rowsAffected: 0 }
      : await (connection.transaction ?? connection.client).execute({ sql: text, args: args.map(decode) });
    return {
      cols: result.columns.map((name) => ({ name })),
      rows: result.rows.map((row) => Array.from(row, encode)),
      affected_row_count: result.rowsAffected,
    };
  }

  async function batch({ steps }) {
    const results = steps.map(() => null);
    const errors = steps.map(() => null);
    const holds = ({ type, step, cond }) => (type === 'not' ? !holds(cond) : results[step] !== null);
    for (const [index, { condition, stmt }] of steps.entries()) {
      if (condition && !holds(condition)) continue;
      results[index] = await execute(stmt).catch((error) => {
        errors[index] = failure(error);
        return null;
      });
    }
    connection.transaction?.close();
    return { step_results: results, step_errors: errors };
  }

  const { type } = request;
  if (type === 'store_sql') stored.set(request.sql_id, request.sql);
  if (type === 'execute') return { type, result: await execute(request.stmt) };
  return type === 'batch' ? { type, result: await batch(request.batch) } : { type };
}

/**
 * A stand-in for a remote libSQL server, over a real SQLite file, by HTTP and by WebSocket. Set `down` to make it fail.
 * With `silent` it answers nothing, and a socket that has met the silence never answers again.
 */
export async function serveRemoteDatabase(t, file, token) {
  const client = createClient({ url: file, intMode: 'bigint' });
  const remote = { down: false, silent: false };
  let turn = Promise.resolve();

  async function runPipeline({ requests }) {
    const connection = { client };
    const stored = new Map();
    const results = [];
    for (const request of requests) {
      try {
        results.push({ type: 'ok', response: await answer(connection, stored, request) });
      } catch (error) {
        results.push({ type: 'error', error: failure(error) });
      }
    }
    return JSON.stringify({ baton: null, base_url: null, results });
  }

  const server = createServer(async (request, response) => {
    const pipeline = await json(request);
    if (remote.silent) return;
    if (remote.down) return response.writeHead(502).end();
    if (request.headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end();
    turn = turn.then(() => runPipeline(pipeline));
    response.setHeader('Content-Type', 'application/json').end(await turn);
  });
  const sockets = new WebSocketServer({ server, handleProtocols: () => 'hrana2' }).on('connection', (socket) => {
    const stored = new Map();
    socket.on('message', (text) => {
      if (remote.silent) return socket.removeAllListeners('message').pause();
      const { type, request_id, request } = JSON.parse(text);
      turn = turn.then(async () => {
        if (type === 'hello') return socket.send('{"type":"hello_ok"}');
        const response = await answer({ client }, stored, request);
        socket.send(JSON.stringify({ type: 'response_ok', request_id, response }));
      });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
    client.close();
  });
  return Object.assign(remote, { url: `http://127.0.0.1:${server.address().port}` });
}
