import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { format } from 'node:util';
import { LocalDriver, LocalPresence, matchMaker, Server, type Transport } from '@colyseus/core';
import type { Logger } from 'pino';
import { InputError } from '../core/result.ts';
import type { Config } from './config.ts';

const RECONNECT_MS = 250;
/** Every live process has subscribed again this long after this one found Redis back. */
const RESUBSCRIBE_MS = 1000;

/** Whether another process takes calls for this Colyseus room. */
export type IsListening = (roomId: string) => Promise<boolean>;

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
  let backAt = Number.NEGATIVE_INFINITY;
  redis.on('ready', () => {
    backAt = performance.now();
  });
  const presence = new RedisPresence(redis);
  // Redis drops a dead process's subscriptions at once, which saves waiting for it. But a restart drops everyone's.
  const isListening = async (roomId: string) => {
    for (;;) {
      const isListed = (await presence.channels(`$${roomId}`)).length > 0;
      const unsureMs = backAt + RESUBSCRIBE_MS - performance.now();
      if (unsureMs <= 0) return isListed;
      await sleep(unsureMs);
    }
  };
  return { presence, driver: new RedisDriver(redis), isListening };
}

/** Starts Colyseus without letting it listen, which would add the unguarded `/matchmake` routes. */
export async function startMatchMaker(
  { redisUrl }: Config,
  transport: Transport,
  log: Logger,
): Promise<IsListening> {
  const { presence, driver, isListening } = redisUrl
    ? await connectRedis(redisUrl, log)
    : { presence: new LocalPresence(), driver: new LocalDriver(), isListening: async () => false };
  // It reports every bad frame and late join, in the client's own words.
  const detail = (...parts: unknown[]) => log.debug({ source: 'colyseus' }, format(...parts));
  const logger = { debug: detail, error: detail, info: detail, trace: detail, warn: detail };
  new Server({ transport, presence, driver, logger, gracefullyShutdown: false, greet: false });
  await matchMaker.accept();
  return isListening;
}
