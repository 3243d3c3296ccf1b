import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Ends the request with this status and `{ error: message }`. */
export function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

/** Runs a reader of client input, and turns what it throws into a 400. */
export function orMalformed<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    refuse(400, messageOf(error));
  }
}
