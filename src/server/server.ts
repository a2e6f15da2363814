import { createServer } from 'node:http';
import { type Logger, pino } from 'pino';
import { DAY_MS } from '../core/dates.ts';
import { InputError } from '../core/result.ts';
import { Capacity, watchLateness } from './capacity.ts';
import { Cafes } from './clubs/cafes.ts';
import { Clubs } from './clubs/clubs.ts';
import { ClubPages } from './clubs/pages.ts';
import { Tournaments } from './clubs/tournaments.ts';
import { Cluster } from './cluster.ts';
import type { Config } from './config.ts';
import { createApp } from './http/app.ts';
import { Origins } from './http/origins.ts';
import { acceptSockets, createTransport } from './http/sockets.ts';
import { Throttle } from './http/throttle.ts';
import { startMatchMaker } from './match-maker.ts';
import { Metrics } from './metrics.ts';
import { listen, localUrl, networkUrls } from './network.ts';
import { Peers } from './peers.ts';
import { Links } from './profiles/links.ts';
import { Profiles } from './profiles/profiles.ts';
import { Replays } from './profiles/replays.ts';
import { Rows } from './profiles/rows.ts';
import { Subscriptions } from './profiles/subscriptions.ts';
import { Notifier } from './push/notifier.ts';
import { MB, Quotas } from './quotas.ts';
import { Directory } from './rooms/directory.ts';
import { MeetingPlaces } from './rooms/meeting-places.ts';
import { OpenRooms } from './rooms/open-rooms.ts';
import { Calendar } from './storage/calendar.ts';
import { cannotOpen, claimFolder, closeDatabase, nameOf, openDatabase } from './storage/open.ts';
import { Superseded } from './storage/schema.ts';
import { isShort, measureSpace } from './storage/space.ts';
import { Store } from './storage/store.ts';
import { TunnelPort } from './tunnel/port.ts';
import { share, type TunnelNews } from './tunnel/share.ts';

export interface RunningServer {
  readonly storedIn: string;
  readonly localUrl: string;
  readonly networkUrls: readonly string[];
  /** Opens a tunnel from the internet, and gives its address. Throws an `InputError`. */
  share(tell: (news: TunnelNews) => void): Promise<string | null>;
  /** Stores what has been accepted, and hands every room over. The process should then exit. */
  stop(): Promise<void>;
}

interface Chores {
  readonly log: Logger;
  /** Ends them all. */
  readonly signal: AbortSignal;
}

/** Runs a chore now and then, never two at once. A failure waits for the next time. */
function every(ms: number, { log, signal }: Chores, chore: () => unknown, firstMs = ms): void {
  setTimeout(async () => {
    if (signal.aborted) return;
    try {
      await chore();
    } catch (error) {
      log.warn({ reason: (error as Error).message }, 'a background task failed');
    }
    every(ms, { log, signal }, chore);
  }, firstMs).unref();
}

function createLog(level: string): Logger {
  const log = pino({ level, base: { pid: process.pid } }, pino.destination({ dest: 2, sync: true }));
  // Colyseus starts Redis commands that nothing waits for.
  process.on('unhandledRejection', (reason) =>
    log.error({ reason: String(reason) }, 'a promise failed unheard'),
  );
  return log;
}

/** One in a process, since Colyseus's matchmaker is global. Throws an `InputError` for what its operator must mend. */
export async function startServer(config: Config): Promise<RunningServer> {
  if (config.redisUrl && !config.databaseUrl)
    throw new InputError('A cluster shares one database: --redis-url needs --database-url.');
  const log = createLog(config.logLevel);
  const freeFolder = config.databaseUrl ? null : await claimFolder(config.data);
  const database = await openDatabase(config);
  const transport = createTransport();
  const isListening = await startMatchMaker(config, transport, log);

  const calendar = new Calendar(database);
  await calendar.update().catch((error) => Promise.reject(cannotOpen(config, error)));
  const retention = { roomMs: config.roomDays * DAY_MS, recordMs: config.recordDays * DAY_MS };
  const store = new Store(database, retention, calendar.latest);
  const peers = config.databaseUrl && !config.redisUrl ? await Peers.join(database) : null;
  const cluster = new Cluster(store, isListening);
  const [profiles, subscriptions] = [new Profiles(database, calendar.latest), new Subscriptions(database)];
  const notifier = new Notifier({ store, profiles, subscriptions, log }, config.siteUrl ?? config.publicUrl);
  const services = {
    store,
    profiles,
    links: new Links(database, calendar.latest),
    rows: new Rows(database),
    replays: new Replays(database, calendar.latest),
    subscriptions,
    notifier,
    cafes: new Cafes(database, calendar.latest),
    cluster,
    peers,
    quotas: new Quotas(config.mbPerDay * MB),
    metrics: new Metrics(),
    log,
  };
  const openRooms = new OpenRooms(services);
  const capacity = new Capacity(openRooms, config.maxRooms);
  const directory = new Directory(services, openRooms, capacity);
  const tunnel = new TunnelPort();
  const origins = new Origins(config, cluster, tunnel);

  let ready = false;
  const server = createServer({ requestTimeout: 15_000, headersTimeout: 10_000 });
  const port = await listen(server, config.host, config.port, '--port');
  const addresses = () => networkUrls(config.host, port);
  server.on(
    'request',
    createApp({
      ...services,
      config,
      capacity,
      directory,
      places: new MeetingPlaces(store, directory),
      clubs: new Clubs(database, calendar.latest),
      clubPages: new ClubPages(database, calendar.latest),
      tournaments: new Tournaments(database, store, log, calendar.latest),
      origins,
      tunnel,
      throttle: new Throttle(config),
      networkUrls: addresses,
      isReady: () => ready,
    }),
  );
  acceptSockets(transport, server, origins);
  if (config.metricsPort !== undefined) {
    const metricsPort = await listen(
      services.metrics.server(openRooms),
      config.metricsHost,
      config.metricsPort,
      '--metrics-port',
    );
    log.info({ metricsPort }, 'serving metrics');
  }
  const working = new AbortController();
  const chores = { log, signal: working.signal };
  if (config.redisUrl) {
    await cluster.join(config.publicUrl ?? localUrl(config.host, port));
    every(1000, chores, () => Promise.all([cluster.refresh(), openRooms.dropLost()]));
  }
  if (peers) every(1000, chores, () => Promise.all([peers.report(), openRooms.dropLost()]));
  const lateness = watchLateness();
  every(2000, chores, () => {
    capacity.lateMs = lateness();
  });
  async function checkSpace() {
    const space = await measureSpace(database, config.data);
    const wasShort = capacity.isShortOfSpace;
    capacity.isShortOfSpace = isShort(space, config.maxDatabaseMb);
    if (capacity.isShortOfSpace && !wasShort)
      log.error(space, 'space is running out, so new rooms and uploads are refused');
  }
  every(10_000, chores, checkSpace, 0);
  every(DAY_MS, chores, () => services.quotas.startNewDay());
  every(5000, chores, () => directory.wakeDue(), 0);
  every(60_000, chores, () => openRooms.touchAll());
  every(60_000, chores, () => calendar.update());
  every(3_600_000, chores, () => store.sweep(calendar.earliest()), 0);
  if (database.dialect === 'postgres')
    every(1000, chores, () =>
      store.checkVersion().catch((error) => {
        if (!(error instanceof Superseded)) throw error;
        log.error(error.message);
        ready = false;
        working.abort();
        return openRooms.closeAll();
      }),
    );
  ready = true;
  log.info({ port, database: database.dialect, cluster: cluster.ownUrl !== null }, 'listening');

  let stopSharing = () => {};
  return {
    storedIn: nameOf(config),
    localUrl: localUrl(config.host, port),
    networkUrls: await addresses(),
    async share(tell) {
      stopSharing = await share(server, tunnel, tell);
      return tunnel.url;
    },
    async stop() {
      ready = false;
      working.abort();
      stopSharing();
      server.close();
      await openRooms.closeAll();
      await closeDatabase(database);
      freeFolder?.();
      log.info('stopped');
    },
  };
}
