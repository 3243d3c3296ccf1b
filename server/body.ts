import type { IncomingMessage } from 'node:http';
import { HTTPException } from 'hono/http-exception';
import { isObject } from '../src/engine/checks.js';
import { refuse } from './errors.js';

const MAX_BODY_BYTES = 1024 * 1024;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/**
 * The whole body, or a 413 as soon as it is known to be too big. Hono's `bodyLimit` won't do: on a chunked body it
 * needs the global Request replaced, which a server that runs inside other programs must not do.
 */
function readBytes(request: IncomingMessage): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const refuseSize = (): void => reject(new HTTPException(413, { message: 'body: larger than 1 MB' }));
    if (Number(request.headers['content-length']) > MAX_BODY_BYTES) return refuseSize();

    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) chunks.push(chunk);
      else refuseSize();
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(new HTTPException(400, { message: 'body: cut short' })));
  });
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch {
    // The parser's own message quotes the body, which may hold a key.
    refuse(400, 'body: not valid JSON in UTF-8');
  }
}

/** The body's JSON object. `shape` says in a refusal what was expected. */
export async function readBody(request: IncomingMessage, shape: string): Promise<Record<string, unknown>> {
  const body = parseJson(await readBytes(request));
  return isObject(body) ? body : refuse(400, `body: expected ${shape}`);
}
