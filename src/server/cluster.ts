import { once } from 'node:events';
import { format } from 'node:util';
import { LocalDriver, LocalPresence, matchMaker, Server, type Transport } from '@colyseus/core';
import type { Logger } from 'pino';
import { InputError } from '../core/result.ts';
import type { Config } from './config.ts';
import type { Store } from './storage/store.ts';

/** A page that came from a process that has since stopped must still be let in by the others. */
const MEMBERSHIP_MS = 24 * 3_600_000;
const RECONNECT_MS = 250;

/** The processes of one service. Without Redis there is only this one, and it needs no address. */
export class Cluster {
  ownUrl: string | null = null;
  servers: readonly string[] = [];
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async join(ownUrl: string): Promise<void> {
    this.ownUrl = ownUrl;
    await this.refresh();
  }

  async refresh(): Promise<void> {
    if (this.ownUrl !== null) this.servers = await this.#store.meetServers(this.ownUrl, MEMBERSHIP_MS);
  }
}

async function connectRedis(url: string, log: Logger) {
  if (!/^rediss?:\/\//.test(url)) throw new InputError('--redis-url must start with redis:// or rediss://');
  const [{ Redis }, { RedisDriver }, { RedisPresence }] = await Promise.all([
    import('ioredis'),
    import('@colyseus/redis-driver'),
    import('@colyseus/redis-presence'),
  ]);
  // Commands wait out a restart instead of failing.
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  await once(redis, 'ready').catch(({ message, code }: NodeJS.ErrnoException) => {
    redis.disconnect();
    throw new InputError(`Cannot reach Redis: ${message || code}`);
  });
  redis.on('error', ({ message }) => log.warn({ reason: message }, 'Redis cannot be reached'));
  return [new RedisPresence(redis), new RedisDriver(redis)] as const;
}

/** Starts Colyseus without letting it listen, which would add the unguarded `/matchmake` routes. */
export async function startMatchMaker(
  { redisUrl }: Config,
  transport: Transport,
  log: Logger,
): Promise<void> {
  const [presence, driver] = redisUrl
    ? await connectRedis(redisUrl, log)
    : [new LocalPresence(), new LocalDriver()];
  // It reports every bad frame and late join, in the client's own words.
  const detail = (...parts: unknown[]) => log.debug({ source: 'colyseus' }, format(...parts));
  const logger = { debug: detail, error: detail, info: detail, trace: detail, warn: detail };
  new Server({ transport, presence, driver, logger, gracefullyShutdown: false, greet: false });
  await matchMaker.accept();
}
