import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { adminRoutes } from './admin-routes.js';
import { DatabaseError } from './database/database.js';
import type { Settings } from './options.js';
import { publicRoutes } from './public-routes.js';
import type { Environment } from './routes.js';
import type { Store } from './store/index.js';

export function createApp(store: Store, settings: Settings): Hono<Environment> {
  const app = new Hono<Environment>({ strict: false });

  app.use((context, next) => {
    context.header('Cache-Control', 'no-store');
    context.header('X-Content-Type-Options', 'nosniff');
    return next();
  });
  app.route('/', publicRoutes(store, settings));
  if (settings.adminToken) app.route('/admin', adminRoutes(store, settings.adminToken, settings.trustProxy));

  app.notFound((context) => {
    // A game with a mistaken address should be able to read why.
    if (!context.req.path.startsWith('/admin')) context.header('Access-Control-Allow-Origin', '*');
    return context.json({ error: 'not found: the leaderboard is at /scores' }, 404);
  });
  app.onError((error, context) => {
    if (error instanceof HTTPException) return context.json({ error: error.message }, error.status);
    if (error instanceof DatabaseError) {
      console.error(`Leaderboard: the database failed: ${error.message}`);
      return context.json({ error: 'the database is not available; try again later' }, 503);
    }
    console.error(error);
    return context.json({ error: 'internal error' }, 500);
  });
  return app;
}
