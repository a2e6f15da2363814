import { json, type Request, Router } from 'express';
import { z } from 'zod';
import { GAME_IDS, gameIdSchema } from '../../games/index.ts';
import { isLoopback } from '../../protocol/codes.ts';
import { PROTOCOL } from '../../protocol/constants.ts';
import type { CafeParty, Invitation, RoomPreview, RoomSummary, ServerInfo } from '../../protocol/http.ts';
import { introductionSchema } from '../../protocol/messages.ts';
import { previewOf } from '../../room/snapshots.ts';
import { Refused, refuseDamage } from '../refusals.ts';
import { profileApi } from './profile-api.ts';
import {
  createRoom,
  findMatch,
  idSchema,
  keyInRoom,
  keyOf,
  type Parts,
  read,
  secretSchema,
  senderOf,
  siteOf,
  withRoom,
} from './requests.ts';
import { strangersApi } from './strangers-api.ts';
import { visitorOf } from './visitors.ts';

const roomSchema = z.object(
  { game: gameIdSchema, options: z.unknown().optional(), settings: z.unknown().optional() },
  'expected a JSON object such as {"game":"sherlock13","options":{"players":3}}',
);
const tableSchema = roomSchema.extend({
  notOurs: z.string().optional(),
  title: z.string().max(200).optional(),
});
const seatSchema = z.object({ protocol: z.int(), token: secretSchema, ...introductionSchema.shape });

const readBody = (limit: string) => json({ limit, type: () => true, inflate: false });

export function api(parts: Parts): Router {
  const { config, directory, origins, throttle, store, cluster, tunnel, log, networkUrls } = parts;

  function invitation(request: Request, code: string): Invitation {
    const url = `${siteOf(parts, request)}/r/${code}`;
    const warning =
      "This link works only on the server's own machine. Ask it by a network address, or set --public-url.";
    return URL.canParse(url) && isLoopback(new URL(url).hostname) ? { code, url, warning } : { code, url };
  }

  const findRoom = async (request: Request<{ code: string }>) =>
    (await withRoom(parts, request, request.params.code, (code) => directory.find(code))).table;

  return Router()
    .use(async (request, response, next) => {
      response.set('cache-control', 'no-store');
      await throttle.request(visitorOf(request, tunnel));
      next();
    })
    .use('/profile/save', readBody('256kb'))
    .use(readBody('4kb'))
    .use(profileApi(parts), strangersApi(parts))
    .get('/info', async (_request, response) => {
      const { version } = config;
      const { siteUrl } = origins;
      response.json({
        version,
        protocol: PROTOCOL,
        siteUrl,
        networkUrls: siteUrl ? [] : await networkUrls(),
        servers: cluster.servers,
        quickPlay: config.quickPlay === 'on',
        openRooms: config.openRooms === 'on',
      } satisfies ServerInfo);
    })
    .post('/rooms', async (request, response) => {
      response
        .status(201)
        .json(invitation(request, await createRoom(parts, request, read(roomSchema, request.body))));
    })
    .get('/rooms/:code', async (request, response) => {
      const { code, game, stage } = await findRoom(request);
      response.json({ code, game, stage } satisfies RoomSummary);
    })
    .post('/rooms/:code/look', async (request, response) => {
      const key = senderOf(request);
      const room = await findRoom(request);
      response.json(previewOf(room, await keyInRoom(parts, key, room.code)) satisfies RoomPreview);
    })
    .post('/rooms/:code/seat', async (request, response) => {
      if (typeof request.body?.protocol === 'number' && request.body.protocol !== PROTOCOL)
        throw new Refused('protocol-changed');
      const { protocol: _, token, ...introduction } = read(seatSchema, request.body);
      const admit = async (code: string) =>
        directory.admit(code, { ...introduction, key: await keyInRoom(parts, keyOf(token), code) });
      response.json(await withRoom(parts, request, request.params.code, admit));
    })
    .get('/rooms/:code/record', async (request, response) => {
      const match = await withRoom(parts, request, request.params.code, async (code) => {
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
      response.json(await findMatch(parts, request.params.id));
    })
    .get('/tables/:id', async (request, response) => {
      response.json({ code: await directory.partyAt(read(idSchema, request.params.id)) } satisfies CafeParty);
    })
    .post('/tables/:id', async (request, response) => {
      const { game, notOurs, title } = read(tableSchema, { game: GAME_IDS[0], ...request.body });
      const code = await directory.atTable(read(idSchema, request.params.id), notOurs, () =>
        createRoom(parts, request, { game, title }),
      );
      response.json(invitation(request, code));
    });
}
