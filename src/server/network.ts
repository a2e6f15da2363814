import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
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

/** Reserved for documentation. A UDP socket that connects to it sends nothing, and only looks up its route. */
const ANY_FAR_ADDRESS = '192.0.2.1';

/** This machine's address on its default route, if it has one. */
async function routedAddress(): Promise<string | null> {
  const socket = createSocket('udp4');
  socket.connect(9, ANY_FAR_ADDRESS);
  const address = await once(socket, 'connect').then(
    () => socket.address().address,
    () => null,
  );
  socket.close();
  return address;
}

const VIRTUAL_ADAPTER = /^(docker|br-|veth|virbr|vboxnet|vmnet|bridge|utun|tun|wg)|virtual|vmware|wsl/i;

/** The default route's address first, and those of virtual machines, containers and VPNs last. */
export function rankAddresses(
  adapters: ReturnType<typeof networkInterfaces>,
  routed: string | null,
): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({
          address,
          rank: address === routed ? 0 : VIRTUAL_ADAPTER.test(name) ? 2 : 1,
        })),
    )
    .sort((one, other) => one.rank - other.rank)
    .map(({ address }) => address);
}

/** Where other devices can reach the server, likeliest first. */
export async function networkUrls(host: string, port: number): Promise<string[]> {
  if (!isEverywhere(host)) return isLoopback(hostInUrl(host)) ? [] : [localUrl(host, port)];
  return rankAddresses(networkInterfaces(), await routedAddress()).map((address) => localUrl(address, port));
}
