import { Hono, type MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { quote } from '../src/engine/checks.js';
import { clientAddress } from './address.js';
import { readBody } from './body.js';
import { entryOf, ranked, totalOf } from './entries.js';
import { refuse } from './errors.js';
import { readBoard, readFilter } from './filter.js';
import { erasableSender, posterOf } from './identity.js';
import type { Settings } from './options.js';
import { RateLimit } from './rate-limit.js';
import { allowOnly, queryOf, refuseForNow, type Environment } from './routes.js';
import type { Store } from './store/index.js';
import type { Entry, Filter, Total } from './types.js';
import { readWin } from './win.js';

const DAY_SECONDS = 86_400;
const READS_PER_POST = 10;

/** CORS alone only hides the answer: a page on any site could still post plain text, which needs no preflight. */
function onlyFrom(origins: readonly string[]): MiddlewareHandler<Environment> {
  return (context, next) => {
    const origin = context.req.header('Origin');
    if (origin && !origins.includes('*') && !origins.includes(origin)) {
      refuse(403, `origin: ${quote(origin)} may not post to this leaderboard`);
    }
    return next();
  };
}

function limitRate(what: string, rate: number, proxies: number): MiddlewareHandler<Environment> {
  const limit = new RateLimit(rate);
  return (context, next) => {
    const seconds = limit.secondsToWait(clientAddress(context.env.incoming, proxies));
    return seconds ? refuseForNow(context, what, rate, seconds) : next();
  };
}

export function publicRoutes(store: Store, { origins, rate, trustProxy, secret }: Settings): Hono<Environment> {
  const { lists, posts, moderation } = store;
  const routes = new Hono<Environment>();
  const limitPosts = limitRate('posts', rate, trustProxy);
  const allowOrigins = cors({
    origin: origins.includes('*') ? '*' : [...origins],
    allowMethods: ['GET', 'POST', 'DELETE'],
    exposeHeaders: ['Retry-After'],
    maxAge: DAY_SECONDS,
  });

  const list = async (filter: Filter): Promise<Entry[] | Total[]> =>
    filter.total ? ranked((await lists.totals(filter)).map(totalOf)) : ranked((await lists.wins(filter)).map(entryOf));

  routes
    .use('/scores', allowOrigins)
    .get(limitRate('reads', READS_PER_POST * rate, trustProxy), async (context) => {
      const filter = readFilter(queryOf(context), 'public');
      return context.json({ entries: await lists.recent(filter, () => list(filter)) });
    })
    .post(onlyFrom(origins), limitPosts, async (context) => {
      const post = await readBody(context.env.incoming, '{ name, record }');
      const win = readWin(post, readBoard(queryOf(context)), await posterOf(post, secret));
      const { isNew, standing } = await posts.add(win);
      return context.json(standing, isNew ? 201 : 200);
    })
    .delete(onlyFrom(origins), limitPosts, async (context) => {
      const { identity } = await erasableSender(await readBody(context.env.incoming, '{ key } or { token }'), secret);
      return context.json({ removed: await moderation.withdraw(identity) });
    })
    .all(allowOnly('GET, HEAD, POST, DELETE, OPTIONS'));

  routes
    .use('/health', allowOrigins)
    .get(async (context) => {
      await store.check();
      return context.json({ ok: true });
    })
    .all(allowOnly('GET, HEAD, OPTIONS'));
  return routes;
}
