import { type Request, Router } from 'express';
import { z } from 'zod';
import type { Profile } from '../../protocol/http.ts';
import { isPushService } from '../push/services.ts';
import { Refused } from '../refusals.ts';
import { ownGames } from '../rooms/own-games.ts';
import { ensureProfile, keyOf, type Parts, read, secretSchema, senderOf } from './requests.ts';

const saveSchema = z.object({
  version: z
    .int()
    .min(0)
    .max(2 ** 31 - 2),
  parts: z.record(z.string(), z.unknown()),
});
const keyBytes = (bytes: number) => z.base64url().length(Math.ceil((bytes * 4) / 3));
const subscribeSchema = z.object({
  subscription: z.object({
    endpoint: z.string().max(2000),
    keys: z.object({ p256dh: keyBytes(65), auth: keyBytes(16) }),
  }),
  /** "It is your turn", in the player's language. */
  text: z
    .string()
    .min(1)
    .max(100)
    .regex(/^\P{Cc}*$/u),
});

/** A player's own routes. Each takes the browser's secret as `token` in its body, never in its address. */
export function profileApi(parts: Parts): Router {
  const { profiles, subscriptions, notifier, store } = parts;
  async function profileOf(request: Request): Promise<Profile> {
    const profile = await profiles.find(senderOf(request));
    if (!profile) throw new Refused('no-profile');
    return profile;
  }
  return Router()
    .post('/profile', async (request, response) => {
      response.json(await profileOf(request));
    })
    .post('/profile/create', async (request, response) => {
      await ensureProfile(parts, request);
      response.json(await profileOf(request));
    })
    .post('/profile/save', async (request, response) => {
      const [key, saved] = [senderOf(request), read(saveSchema, request.body)];
      if (!(await profiles.save(key, saved.version, saved.parts)))
        throw new Refused((await profiles.exists(key)) ? 'profile-changed' : 'no-profile');
      response.json({});
    })
    .post('/profile/merge', async (request, response) => {
      const { other } = read(z.object({ other: secretSchema }), request.body);
      const outcome = await profiles.merge(senderOf(request), keyOf(other));
      if (outcome !== 'merged') throw new Refused(outcome);
      response.json(await profileOf(request));
    })
    .post('/profile/delete', async (request, response) => {
      await profiles.delete(senderOf(request));
      response.json({});
    })
    .post('/profile/games', async (request, response) => {
      response.json(await ownGames(store, await profiles.keysWith(senderOf(request))));
    })
    .get('/push-key', async (_request, response) => {
      response.json({ publicKey: (await notifier.keys()).publicKey });
    })
    .post('/profile/subscribe', async (request, response) => {
      const { subscription, text } = read(subscribeSchema, request.body);
      if (!isPushService(subscription.endpoint)) throw new Refused('bad-endpoint');
      await ensureProfile(parts, request);
      await subscriptions.add({
        key: senderOf(request),
        endpoint: subscription.endpoint,
        ...subscription.keys,
        text,
      });
      response.json({});
    })
    .post('/profile/unsubscribe', async (request, response) => {
      await subscriptions.remove(senderOf(request));
      response.json({});
    });
}
