import type { Request } from 'express';
import ipaddr from 'ipaddr.js';
import type { TunnelPort } from '../tunnel/port.ts';

/** What limits by address count as one visitor. A home gets a whole /64 of IPv6, and can use any address in it. */
export function visitorAt(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? `${parsed.parts.slice(0, 4).join(':')}/64` : parsed.toString();
}

/** Anyone can send Cloudflare's header, so it is believed only on a connection from the tunnel. */
export const visitorOf = (request: Request, tunnel: TunnelPort): string =>
  visitorAt((tunnel.carries(request) ? request.get('cf-connecting-ip') : request.ip) ?? '');
