import { createHash, timingSafeEqual } from 'node:crypto';
import type { HonoRequest, MiddlewareHandler } from 'hono';
import { clientAddress } from './address.js';
import { refuse } from './errors.js';
import { RateLimit } from './rate-limit.js';
import { refuseForNow, type Environment } from './routes.js';

const WRONG_TOKENS_A_MINUTE = 10;

/** Hashes are all of one length, so comparing them takes the same time whatever was sent. */
const hash = (token: string): Buffer => createHash('sha256').update(token).digest();

/** A proxy may change the Host header, so the browser's own word comes first. It gives none over plain HTTP. */
function isFromAnotherOrigin(request: HonoRequest): boolean {
  const [site, origin] = [request.header('Sec-Fetch-Site'), request.header('Origin')];
  if (site) return site !== 'same-origin' && site !== 'none';
  return origin !== undefined && origin.replace(/^https?:\/\//, '') !== request.header('Host');
}

export function onlyModerators(adminToken: string, proxies: number): MiddlewareHandler<Environment> {
  const expected = hash(adminToken);
  const wrongTokens = new RateLimit(WRONG_TOKENS_A_MINUTE);
  return (context, next) => {
    if (isFromAnotherOrigin(context.req)) refuse(403, 'origin: only the admin page itself may use these routes');
    const address = clientAddress(context.env.incoming, proxies);
    // The right token is refused too, or guessing could simply go on.
    const seconds = wrongTokens.secondsBarred(address);
    if (seconds) refuseForNow(context, 'wrong admin tokens', WRONG_TOKENS_A_MINUTE, seconds);

    const token = /^Bearer +(.+)$/i.exec(context.req.header('Authorization') ?? '')?.[1];
    if (token && timingSafeEqual(hash(token), expected)) return next();
    if (token) wrongTokens.secondsToWait(address);
    context.header('WWW-Authenticate', 'Bearer');
    refuse(401, token ? 'admin token: not the right one' : 'admin token: expected "Authorization: Bearer TOKEN"');
  };
}
