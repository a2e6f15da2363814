import { isUtf8 } from 'node:buffer';
import { json, type Request, Router } from 'express';
import { z } from 'zod';
import { GAME_IDS, gameIdSchema } from '../../games/index.ts';
import { isLoopback } from '../../protocol/codes.ts';
import { MAX_TITLE_LENGTH, PROTOCOL } from '../../protocol/constants.ts';
import type { CafeParty, Invitation, RoomPreview, RoomSummary, ServerInfo } from '../../protocol/http.ts';
import { introductionSchema } from '../../protocol/messages.ts';
import { fitsAsTitle } from '../../protocol/names.ts';
import { MAX_UPLOAD_BYTES } from '../../protocol/profile.ts';
import { previewOf } from '../../room/snapshots.ts';
import { Refused, refuseDamage } from '../refusals.ts';
import { CAFE_UPLOAD_ROUTE, clubApi } from './club-api.ts';
import { profileApi, UPLOAD_ROUTES } from './profile-api.ts';
import {
  createRoom,
  findMatch,
  idSchema,
  type Parts,
  read,
  secretSchema,
  senderOf,
  siteOf,
  withRoom,
} from './requests.ts';
import { strangersApi } from './strangers-api.ts';
import { openAtTable } from './table-rooms.ts';
import { visitorOf } from './visitors.ts';

const roomSchema = z.object(
  { game: gameIdSchema, options: z.unknown().optional(), settings: z.unknown().optional() },
  'expected a JSON object such as {"game":"sherlock13","options":{"players":3}}',
);
const tableSchema = roomSchema.extend({
  notOurs: z.string().optional(),
  title: z.string().refine(fitsAsTitle, `expected at most ${MAX_TITLE_LENGTH} characters`).optional(),
});
const seatSchema = z.object({ protocol: z.int(), token: secretSchema, ...introductionSchema.shape });

/** Anything else could grow when it is stored, and so get round the limit. */
function requireUtf8(_request: unknown, _response: unknown, body: Buffer, charset: string): void {
  if (charset !== 'utf-8' || !isUtf8(body)) throw new Refused('bad-request', 'The body is not UTF-8.');
}

const readBody = (limit: number) => json({ limit, type: () => true, inflate: false, verify: requireUtf8 });

export function api(parts: Parts): Router {
  const { config, directory, places, origins, throttle, store, profiles, cluster, tunnel, log, networkUrls } =
    parts;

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
    .use([...UPLOAD_ROUTES, CAFE_UPLOAD_ROUTE], readBody(MAX_UPLOAD_BYTES))
    .use(readBody(4096))
    .use(profileApi(parts), strangersApi(parts), clubApi(parts))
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
        clubs: config.clubs === 'on',
      } satisfies ServerInfo);
    })
    .post('/rooms', async (request, response) => {
      const code = await createRoom(parts, request, read(roomSchema, request.body));
      if (code === null) throw new Refused('unavailable');
      response.status(201).json(invitation(request, code));
    })
    .get('/rooms/:code', async (request, response) => {
      const { code, game, stage } = await findRoom(request);
      response.json({ code, game, stage } satisfies RoomSummary);
    })
    .post('/rooms/:code/look', async (request, response) => {
      const key = await senderOf(parts, request);
      const room = await findRoom(request);
      response.json(previewOf(room, await profiles.keysWith(key)) satisfies RoomPreview);
    })
    .post('/rooms/:code/seat', async (request, response) => {
      if (typeof request.body?.protocol === 'number' && request.body.protocol !== PROTOCOL)
        throw new Refused('protocol-changed');
      const { protocol: _protocol, token: _token, ...introduction } = read(seatSchema, request.body);
      const key = await senderOf(parts, request);
      const hello = { ...introduction, key, linkedKeys: (await profiles.keysWith(key)).slice(1) };
      const admit = (code: string) => directory.admit(code, hello, visitorOf(request, tunnel));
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
      response.json({ code: await places.partyAt(read(idSchema, request.params.id)) } satisfies CafeParty);
    })
    .post('/tables/:id', async (request, response) => {
      const { notOurs, ...asked } = read(tableSchema, { game: GAME_IDS[0], ...request.body });
      const id = read(idSchema, request.params.id);
      const { code, isAsleep } = await places.atTable(id, notOurs, (succession, follows) =>
        openAtTable(parts, request, { ...asked, follows }, succession),
      );
      response.json({ ...invitation(request, code), ...(isAsleep && { isAsleep }) } satisfies Invitation);
    });
}
