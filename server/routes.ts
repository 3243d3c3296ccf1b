// What the public routes and the moderator's share.
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { refuse } from './errors.js';

export interface Environment {
  Bindings: HttpBindings;
}

export const queryOf = (context: Context): URLSearchParams => new URL(context.req.url).searchParams;

export function allowOnly(methods: string): MiddlewareHandler<Environment> {
  return (context) => {
    context.header('Allow', methods);
    refuse(405, `method: expected one of ${methods}, not ${context.req.method}`);
  };
}

export function refuseForNow(context: Context, what: string, rate: number, seconds: number): never {
  context.header('Retry-After', String(seconds));
  refuse(429, `too many ${what}: the limit is ${rate} a minute; try again in ${seconds} s`);
}
