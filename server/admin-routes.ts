import { Hono } from 'hono';
import { demand, expect } from '../src/engine/checks.js';
import { adminFiles } from './admin-files.js';
import { onlyModerators } from './admin-guard.js';
import { readBody } from './body.js';
import { standingsCsv } from './csv.js';
import { adminEntryOf, adminTotalOf, ranked, shownName } from './entries.js';
import { orMalformed, refuse } from './errors.js';
import { readFilter } from './filter.js';
import { isPublicId } from './identity.js';
import { readName } from './name.js';
import { allowOnly, queryOf, type Environment } from './routes.js';
import type { Store } from './store/index.js';
import type { PlayerRow, WinRow } from './store/list-queries.js';
import type { PlayerChanges } from './store/moderation.js';
import { recordOf } from './store/records.js';

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'connect'].map((kind) => `${kind}-src 'self'`),
  "img-src 'self' data:",
  'worker-src blob:',
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ');

const EVERY_ROW = { limit: 2 ** 31 - 1, offset: 0 };

function readChanges({ name, banned }: Record<string, unknown>): PlayerChanges {
  demand(name !== undefined || banned !== undefined, 'body: expected a name, or banned');
  expect(banned === undefined || typeof banned === 'boolean', 'banned', 'true or false', banned);
  return { name: name === undefined || name === null ? name : readName(name), banned };
}

/** The page holds no data, so it needs no token. */
function pageRoutes(): Hono<Environment> {
  const routes = new Hono<Environment>();
  let files: ReturnType<typeof adminFiles> | undefined;
  const file = async (name: string): Promise<string> => (await (files ??= adminFiles()))[name] ?? '';

  routes.get('/', async (context) =>
    // The page's addresses are relative, so that they work under a proxy's own path.
    new URL(context.req.url).pathname.endsWith('/') ? context.redirect('../admin') : context.html(file('index.html')),
  );
  for (const name of ['main.js', 'main.css', 'spider-solitaire.js']) {
    const type = `text/${name.endsWith('.js') ? 'javascript' : 'css'}; charset=utf-8`;
    routes.get(`/${name}`, async (context) => context.body(await file(name), 200, { 'Content-Type': type }));
  }
  return routes;
}

export function adminRoutes({ lists, moderation }: Store, adminToken: string, proxies: number): Hono<Environment> {
  async function winOf(id: string): Promise<WinRow & { actions: string | null }> {
    if (!/^\d{1,15}$/.test(id)) refuse(400, 'id: expected the number of a win');
    return (await moderation.win(Number(id))) ?? refuse(404, `id: there is no win ${id}`);
  }

  async function playerOf(id: string): Promise<PlayerRow> {
    if (!isPublicId(id)) refuse(400, "player: expected the id in an entry's `player`");
    return (await moderation.player('public_id', id)) ?? refuse(404, `player: there is no player ${id}`);
  }

  const routes = new Hono<Environment>()
    .use((context, next) => {
      context.header('Content-Security-Policy', POLICY);
      context.header('Referrer-Policy', 'same-origin');
      return next();
    })
    .route('/', pageRoutes())
    .use(onlyModerators(adminToken, proxies));

  routes.get('/boards', async (context) => context.json({ boards: await lists.boards() })).all(allowOnly('GET, HEAD'));

  routes
    .get('/scores', async (context) => {
      const filter = readFilter(queryOf(context), 'admin');
      if (filter.total) {
        return context.json({ entries: ranked((await lists.totals(filter)).map(adminTotalOf), filter.offset) });
      }
      const wins = await lists.wins(filter);
      const copies = await moderation.copiesAmong(wins);
      const entries = wins.map((win) => adminEntryOf(win, copies));
      return context.json({ entries: ranked(entries, filter.offset) });
    })
    .all(allowOnly('GET, HEAD'));

  routes
    .get('/scores/:id', async (context) => {
      const win = await winOf(context.req.param('id'));
      const record = win.actions === null ? null : recordOf(win, win.actions);
      return context.json({ ...adminEntryOf(win, await moderation.copiesAmong([win])), record });
    })
    .delete(async (context) => {
      return context.json({ removed: await moderation.removeWin(await winOf(context.req.param('id'))) });
    })
    .all(allowOnly('GET, HEAD, DELETE'));

  routes
    .patch('/players/:player', async (context) => {
      const body = await readBody(context.env.incoming, '{ name, banned }');
      const changes = orMalformed(() => readChanges(body));
      const id = context.req.param('player');
      await moderation.change(await playerOf(id), changes);
      const changed = await playerOf(id);
      return context.json({ player: id, shownName: shownName(changed), banned: changed.banned === 1 });
    })
    .delete(async (context) => {
      return context.json({ removed: await moderation.erase(await playerOf(context.req.param('player'))) });
    })
    .all(allowOnly('PATCH, DELETE'));

  routes
    .get('/standings.csv', async (context) => {
      const filter = { ...readFilter(queryOf(context), 'public'), ...EVERY_ROW, total: true };
      return context.body(await standingsCsv(await lists.totals(filter)), 200, {
        'Content-Type': 'text/csv; charset=utf-8',
        'Content-Disposition': 'attachment; filename="standings.csv"',
      });
    })
    .all(allowOnly('GET, HEAD'));
  return routes;
}
