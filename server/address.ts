import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6 } from 'node:net';
import { expandIPv6 } from 'hono/utils/ipaddr';

/** Each proxy appends the address that it heard from. Whatever stands further left is the client's own claim. */
function forwardedAddress({ headers }: IncomingMessage, proxies: number): string | undefined {
  if (!proxies) return;
  const hops = String(headers['x-forwarded-for'] ?? '').split(',');
  const hop = hops.at(-proxies)?.trim() ?? '';
  const address = hop.replace(/^\[(.*)\](:\d+)?$/, '$1').replace(/^([\d.]+):\d+$/, '$1');
  return isIP(address) ? address : undefined;
}

/** What the rate limit counts by: an IPv4 address, or an IPv6 /64, since one subscriber holds a whole /64. */
export function clientAddress(request: IncomingMessage, proxies: number): string {
  const address = forwardedAddress(request, proxies) ?? request.socket.remoteAddress ?? '';
  const plain = address.toLowerCase().replace(/^::ffff:(?=\d+\.)|%.*$/g, '');
  return isIPv6(plain) ? expandIPv6(plain).split(':', 4).join(':') : plain;
}
