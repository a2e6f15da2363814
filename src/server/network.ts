import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InputError } from '../core/result.ts';
import { isLoopback } from '../protocol/codes.ts';

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is already in use',
  EACCES: 'this user may not open that port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'there is no such host',
};

/** Gives the port, which the system chooses if it is 0. */
export async function listen(server: Server, host: string, port: number, flag: string): Promise<number> {
  await once(server.listen({ port, host, backlog: 4096 }), 'listening').catch(
    ({ code = '', message }: NodeJS.ErrnoException) => {
      throw new InputError(
        `Cannot listen on ${host}:${port}: ${CAUSES[code] ?? message}. Choose another with ${flag}.`,
      );
    },
  );
  return (server.address() as AddressInfo).port;
}

const isEverywhere = (host: string): boolean => host === '0.0.0.0' || host === '::';
const hostInUrl = (host: string): string => (host.includes(':') ? `[${host}]` : host);

export const localUrl = (host: string, port: number): string =>
  `http://${isEverywhere(host) ? 'localhost' : hostInUrl(host)}:${port}`;

/** Where other devices can reach the server. Home networks come first, before those of containers and VPNs. */
export function networkUrls(host: string, port: number): string[] {
  if (!isEverywhere(host)) return isLoopback(hostInUrl(host)) ? [] : [localUrl(host, port)];
  const isHome = (address: string) => Number(address.startsWith('192.168.'));
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((one, other) => isHome(other) - isHome(one))
    .map((address) => `http://${address}:${port}`);
}
