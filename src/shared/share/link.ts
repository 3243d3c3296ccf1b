import { makeDealCode, PARAMETER } from '../../core/deals/links.js';
import type { Origin } from '../../engine/types.js';

/** Campaigns, adverts, social sites and mailing lists add these to say how one reader came to the page. */
const TRACKERS = [
  ...[
    '(utm|mtm|pk|gad|hsa|vero|oly|guce)_.*',
    '(fb|g|d|y|tt|tw)clid',
    'msclkid',
    '[gw]braid',
    '__?hs.*',
    '_g[al]',
    '_kx',
  ],
  ...['mc_[ce]id', 'igsh(id)?', 'mibextid', 'gclsrc', 'srsltid', 'mkt_tok', 'li_fat_id', 'rdt_cid', 'epik', 'sccid'],
  ...['ref_(src|url)', 'ck_subscriber_id', 'ml_subscriber.*', 'guccounter'],
];

const UNSHARED = new RegExp(`^(${[PARAMETER, ...TRACKERS].join('|')})(=|$)`, 'i');

/** `URLSearchParams` would spell the host's own parameters anew, and a server may care. */
const ownPairs = (query: string): string[] => query.split('&').filter((pair) => pair && !UNSHARED.test(pair));

/** A hash router keeps a query of its own after the `#`. */
function ownHash(hash: string): string {
  const [route, ...query] = hash.split('?');
  return [route, query.join('?')]
    .map((part) => ownPairs(part).join('&'))
    .join('?')
    .replace(/\?$/, '');
}

/** The page's address with this deal in it, or undefined if nobody else could open the page by it. */
export function makeLink(address: string, origin: Origin): string | undefined {
  const url = new URL(address);
  if (!/^https?:$/.test(url.protocol)) return undefined;
  const query = ownPairs(url.search.slice(1));
  const code = makeDealCode(origin);
  if (code) query.push(`${PARAMETER}=${code}`);
  url.search = query.join('&');
  url.hash = ownHash(url.hash.slice(1));
  return url.href;
}
