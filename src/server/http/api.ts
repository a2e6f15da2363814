import { createHash } from 'node:crypto';
import { json, type Request, Router } from 'express';
import { z } from 'zod';
import { describeProblem } from '../../files/reading.ts';
import { GAME_IDS, gameIdSchema } from '../../games/index.ts';
import { isLoopback, readCode } from '../../protocol/codes.ts';
import { PROTOCOL } from '../../protocol/constants.ts';
import type { Invitation, RoomSummary, ServerInfo } from '../../protocol/http.ts';
import { introductionSchema } from '../../protocol/messages.ts';
import type { RoomRequest } from '../../room/state/lobby.ts';
import type { Config } from '../config.ts';
import { Refused, refuseDamage } from '../refusals.ts';
import type { Directory } from '../rooms/directory.ts';
import type { Services } from '../rooms/open-rooms.ts';
import type { TunnelPort } from '../tunnel/port.ts';
import type { Origins } from './origins.ts';
import { Throttle } from './throttle.ts';
import { visitorOf } from './visitors.ts';

export interface ApiParts extends Services {
  readonly config: Config;
  readonly directory: Directory;
  readonly origins: Origins;
  readonly tunnel: TunnelPort;
  networkUrls(): Promise<string[]>;
}

const roomSchema = z.object(
  { game: gameIdSchema, options: z.unknown().optional(), settings: z.unknown().optional() },
  'expected a JSON object such as {"game":"sherlock13","options":{"players":3}}',
);
const tableSchema = roomSchema.extend({ notOurs: z.string().optional() });
const secretSchema = z.string().regex(/^[\w-]{22,64}$/, 'expected 22 to 64 letters, digits, - or _');
const seatSchema = z.object({ protocol: z.int(), token: secretSchema, ...introductionSchema.shape });
const idSchema = z.string().regex(/^[\w-]{8,64}$/, 'an id has 8 to 64 letters, digits, - or _');

function read<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new Refused('bad-request', describeProblem(parsed.error));
  return parsed.data;
}

export function api({
  config,
  directory,
  origins,
  store,
  cluster,
  tunnel,
  log,
  networkUrls,
}: ApiParts): Router {
  const throttle = new Throttle(config);
  const addressOf = (request: Request) => visitorOf(request, tunnel);

  function invitation(request: Request, code: string): Invitation {
    const url = `${origins.siteUrl ?? `${request.protocol}://${origins.hostOf(request) || 'localhost'}`}/r/${code}`;
    const warning =
      "This link works only on the server's own machine. Ask it by a network address, or set --public-url.";
    return URL.canParse(url) && isLoopback(new URL(url).hostname) ? { code, url, warning } : { code, url };
  }

  const create = (request: Request, room: RoomRequest) =>
    throttle.newRoom(addressOf(request), () => directory.create(room));

  function withRoom<Found>(request: Request<{ code: string }>, find: (code: string) => Promise<Found>) {
    const code = readCode(request.params.code);
    if (code === null) throw new Refused('room-not-found');
    return throttle.lookUp(addressOf(request), code, () => find(code));
  }

  return Router()
    .use(async (request, response, next) => {
      response.set('cache-control', 'no-store');
      await throttle.request(addressOf(request));
      next();
    })
    .use(json({ limit: '4kb', type: () => true, inflate: false }))
    .get('/info', async (_request, response) => {
      const { version } = config;
      const { siteUrl } = origins;
      response.json({
        version,
        protocol: PROTOCOL,
        siteUrl,
        networkUrls: siteUrl ? [] : await networkUrls(),
        servers: cluster.servers,
      } satisfies ServerInfo);
    })
    .post('/rooms', async (request, response) => {
      response.status(201).json(invitation(request, await create(request, read(roomSchema, request.body))));
    })
    .get('/rooms/:code', async (request, response) => {
      const { code, game, stage } = (await withRoom(request, (wanted) => directory.find(wanted))).table;
      response.json({ code, game, stage } satisfies RoomSummary);
    })
    .post('/rooms/:code/seat', async (request, response) => {
      if (typeof request.body?.protocol === 'number' && request.body.protocol !== PROTOCOL)
        throw new Refused('protocol-changed');
      const { protocol: _, token, ...hello } = read(seatSchema, request.body);
      // Only this is kept, so that a stolen database holds nobody's seat.
      const key = createHash('sha256').update(token).digest('base64url');
      response.json(await withRoom(request, (code) => directory.admit(code, { ...hello, key })));
    })
    .get('/rooms/:code/record', async (request, response) => {
      const match = await withRoom(request, async (code) => {
        const last = await store
          .findMatch('code', code)
          .catch(refuseDamage(log, 'match', `the last in ${code}`));
        if (last === null) await directory.find(code);
        return last;
      });
      if (match === null || match === 'expired') throw new Refused(match ? 'match-expired' : 'no-record');
      response.json(match.record);
    })
    .get('/matches/:id', async (request, response) => {
      const match = idSchema.safeParse(request.params.id).success
        ? await store.findMatch('id', request.params.id).catch(refuseDamage(log, 'match', request.params.id))
        : null;
      if (match === null || match === 'expired')
        throw new Refused(match ? 'match-expired' : 'match-not-found');
      response.json(match);
    })
    .post('/tables/:id', async (request, response) => {
      const { game, notOurs } = read(tableSchema, { game: GAME_IDS[0], ...request.body });
      const code = await directory.atTable(read(idSchema, request.params.id), notOurs, () =>
        create(request, { game }),
      );
      response.json(invitation(request, code));
    });
}
