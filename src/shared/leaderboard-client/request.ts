import { isObject } from '../../engine/checks.js';

const TIMEOUT_MS = 8000;
const MAX_ERROR_LENGTH = 200;
const LONGEST_WAIT_MS = 86_400_000;

/** The server has said how long to wait before the next try. */
export class BusyError extends Error {
  constructor(readonly waitMs: number) {
    super('leaderboard: busy');
  }
}

/** `Retry-After` is a number of seconds or a date. */
const waitMsOf = (retryAfter: string): number =>
  Math.min(Number(retryAfter) * 1000 || Date.parse(retryAfter) - Date.now() || 0, LONGEST_WAIT_MS);

export interface Reply {
  status: number;
  body: Record<string, unknown>;
  /** The server's reason for a refusal, cut to a length that can be shown. */
  error?: string;
}

/** Rejects if the server is down, slow or busy, or does not answer in JSON. */
export async function request(url: URL | string, signal: AbortSignal, init?: RequestInit): Promise<Reply> {
  const response = await fetch(url, { ...init, signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]) });
  const retryAfter = response.headers.get('Retry-After');
  if (retryAfter && (response.status === 429 || response.status >= 500)) throw new BusyError(waitMsOf(retryAfter));
  const json: unknown = await response.json();
  const body = isObject(json) ? json : {};
  const error = typeof body.error === 'string' ? body.error.slice(0, MAX_ERROR_LENGTH) : undefined;
  return { status: response.status, body, error };
}
