import type { HttpBindings } from '@hono/node-server';
import { Hono, type MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { quote } from '../src/engine/checks.js';
import { clientAddress } from './address.js';
import { readBody } from './body.js';
import { messageOf, refuse } from './errors.js';
import { RateLimit } from './rate-limit.js';
import { readFilter, readWin } from './requests.js';
import type { Settings } from './settings.js';
import type { ScoreStore } from './store.js';

interface Environment {
  Bindings: HttpBindings;
}

const DAY_SECONDS = 86_400;

/** CORS alone only hides the answer: a page on any site could still post plain text, which needs no preflight. */
function postsOnlyFrom(origins: readonly string[]): MiddlewareHandler<Environment> {
  return (context, next) => {
    const origin = context.req.header('Origin');
    if (origin && !origins.includes('*') && !origins.includes(origin)) {
      refuse(403, `origin: ${quote(origin)} may not post to this leaderboard`);
    }
    return next();
  };
}

function limitRate({ rate, trustProxy }: Settings): MiddlewareHandler<Environment> {
  const limit = new RateLimit(rate);
  return (context, next) => {
    const seconds = limit.secondsToWait(clientAddress(context.env.incoming, trustProxy));
    if (seconds) {
      context.header('Retry-After', String(seconds));
      refuse(429, `too many posts: the limit is ${rate} a minute; try again in ${seconds} s`);
    }
    return next();
  };
}

function allowOnly(methods: string): MiddlewareHandler<Environment> {
  return (context) => {
    context.header('Allow', methods);
    refuse(405, `method: expected one of ${methods}, not ${context.req.method}`);
  };
}

function databaseFailed(error: unknown): never {
  console.error(`Leaderboard: the database failed: ${messageOf(error)}`);
  refuse(503, 'the database is not available; try again later');
}

export function createApp(store: ScoreStore, settings: Settings): Hono<Environment> {
  const { origins } = settings;
  const app = new Hono<Environment>({ strict: false });

  app.use((context, next) => {
    context.header('Cache-Control', 'no-store');
    context.header('X-Content-Type-Options', 'nosniff');
    return next();
  });
  app.use(
    cors({
      origin: origins.includes('*') ? '*' : [...origins],
      allowMethods: ['GET', 'POST'],
      exposeHeaders: ['Retry-After'],
      maxAge: DAY_SECONDS,
    }),
  );

  app.get('/scores', async (context) => {
    const filter = readFilter(new URL(context.req.url).searchParams);
    const entries = filter.total ? store.totals(filter) : store.top(filter);
    return context.json({ entries: await entries.catch(databaseFailed) });
  });
  app.post('/scores', postsOnlyFrom(origins), limitRate(settings), async (context) => {
    const win = readWin(await readBody(context.env.incoming), new URL(context.req.url).searchParams);
    const { added, rank, score } = await store.add(win).catch(databaseFailed);
    return context.json({ rank, score }, added ? 201 : 200);
  });
  app.all('/scores', allowOnly('GET, HEAD, POST, OPTIONS'));

  app.get('/health', async (context) => {
    await store.check().catch(databaseFailed);
    return context.json({ ok: true });
  });
  app.all('/health', allowOnly('GET, HEAD, OPTIONS'));

  app.notFound((context) => context.json({ error: 'not found: the leaderboard is at /scores' }, 404));
  app.onError((error, context) => {
    if (error instanceof HTTPException) return context.json({ error: error.message }, error.status);
    console.error(error);
    return context.json({ error: 'internal error' }, 500);
  });
  return app;
}
