import { type Request, Router } from 'express';
import { z } from 'zod';
import { localTime } from '../../club/seasons.ts';
import { DAY_MS } from '../../core/dates.ts';
import { GAME_IDS, gameIdSchema, games } from '../../games/index.ts';
import {
  type Cafe,
  CLUB_LIMITS,
  type ClubPage,
  cafeSchema,
  identitySchema,
  SEASON_LENGTHS,
  tabletReportSchema,
  titleSchema,
} from '../../protocol/club.ts';
import { tournamentCommandSchema, tournamentSetupSchema } from '../../protocol/tournament.ts';
import { previewOf } from '../../room/snapshots.ts';
import { createLobby } from '../../room/state/lobby.ts';
import type { Visit } from '../clubs/clubs.ts';
import { Refused } from '../refusals.ts';
import { createRoom, idSchema, NEW_ROW_BYTES, type Parts, read, senderOf, spend } from './requests.ts';
import { visitorOf } from './visitors.ts';

/** Forty tables' names may not fit the usual limit on a body. */
export const CAFE_UPLOAD_ROUTE = '/clubs/save-cafe';

const MOST_EXPORTED_TOURNAMENTS = 200;

function isTimeZone(name: string): boolean {
  try {
    return Boolean(localTime(0, name));
  } catch {
    return false;
  }
}

const dailySchema = z.object({
  game: gameIdSchema,
  // Yesterday's can still be finished, and it is tomorrow somewhere.
  date: z.iso
    .date()
    .refine(
      (date) => Math.abs(Date.parse(date) - Date.now()) < 3 * DAY_MS,
      'expected a date within two days of today',
    ),
  marks: z
    .string()
    .max(120)
    .regex(/^[\p{Extended_Pictographic}\d ]+$/u, 'expected emoji and digits'),
});

const saveCafeSchema = z.object({
  name: titleSchema,
  cafe: cafeSchema,
  tables: z.array(z.object({ id: idSchema.optional(), name: titleSchema })).max(CLUB_LIMITS.tables),
  known: z.array(idSchema).max(CLUB_LIMITS.tables),
});

/** Refuses house options that no room at a table could have, and drops whatever in them is not an option or a setting. */
function checkedHouse({ house }: Cafe): Cafe['house'] {
  const known = (chosen: object, all: object) =>
    Object.fromEntries(Object.entries(all).filter(([name]) => name in chosen));
  return Object.fromEntries(
    GAME_IDS.flatMap((game) => {
      const choices = house[game];
      if (!choices) return [];
      const trial = createLobby({ code: '', game, kind: 'cafe', ...choices });
      if (!trial.ok) throw new Refused('bad-options', trial.error.message);
      return [
        [
          game,
          {
            options: known(choices.options, trial.value.options),
            settings: known(choices.settings, trial.value.settings),
          },
        ],
      ];
    }),
  );
}

/** Clubs, their cafes and their tournaments. Each route takes the browser's secret as `token` in its body. */
export function clubApi(parts: Parts): Router {
  const { config, clubs, clubPages, cafes, tournaments, places, throttle, tunnel } = parts;
  type Answer = (request: Request) => Promise<unknown>;

  const forAnyone =
    <Body>(
      schema: z.ZodType<Body>,
      answer: (key: string, body: Body, request: Request) => Promise<unknown>,
    ): Answer =>
    async (request) =>
      answer(await senderOf(parts, request), read(schema, request.body), request);

  /** The body names the club as `club`. */
  const forRole =
    (role: 'member' | 'staff') =>
    <Shape extends z.ZodRawShape>(
      shape: Shape,
      answer: (visit: Visit, body: z.infer<z.ZodObject<Shape>>, request: Request) => Promise<unknown>,
    ): Answer =>
      forAnyone(z.object({ club: idSchema }), async (key, { club }, request) =>
        answer(await clubs.visit(key, club, role), read(z.object(shape), request.body), request),
      );
  const [forMembers, forStaff] = [forRole('member'), forRole('staff')];

  async function chargeForNew(request: Request): Promise<void> {
    await throttle.newClub(visitorOf(request, tunnel));
    spend(parts, request, NEW_ROW_BYTES);
  }

  const link = z.object({ secret: idSchema });
  const newClub = identitySchema.extend({
    title: titleSchema,
    timeZone: z.string().max(64).refine(isTimeZone, 'expected a time zone such as "Asia/Seoul"'),
  });
  const ofClubs: Record<string, Answer> = {
    own: forAnyone(z.unknown(), (key) => clubs.ownClubs(key)),
    create: forAnyone(newClub, async (key, body, request) => {
      await chargeForNew(request);
      return { id: await clubs.create(key, body, body) };
    }),
    preview: forAnyone(link, (key, { secret }) => clubs.preview(key, secret)),
    join: forAnyone(link.extend(identitySchema.shape), async (key, body, request) => {
      spend(parts, request, NEW_ROW_BYTES);
      return { id: await clubs.join(key, body.secret, body) };
    }),
    daily: forAnyone(dailySchema, (key, daily) => clubs.shareDaily(key, daily)),

    page: forMembers(
      { ...identitySchema.shape, today: z.iso.date() },
      async (visit, body): Promise<ClubPage> => {
        const page = await clubPages.page({ ...visit, member: await clubs.rename(visit, body) }, body.today);
        const rooms = await places.stillOpen(await clubPages.roomCodes(visit.club.id));
        return {
          ...page,
          rooms: rooms.map((room) => previewOf(room)).filter(({ people }) => people.length > 0),
        };
      },
    ),
    members: forMembers({}, ({ club }) => clubPages.members(club.id)),
    standings: forMembers(
      { season: z.string().regex(/^[\d/-]{21}$/), game: gameIdSchema },
      ({ club }, { season, game }) => clubPages.standings(club.id, season, game),
    ),
    rivalries: forMembers({ member: idSchema }, ({ club }, { member }) =>
      clubPages.rivalries(club.id, member),
    ),
    room: forMembers({ game: gameIdSchema }, async ({ club }, { game }, request) => {
      const code = await createRoom(parts, request, {
        game,
        title: club.name,
        options: games[game].room.firstOptions,
      });
      if (code === null) throw new Refused('unavailable');
      await clubs.noteRoom(club.id, code);
      return { code };
    }),
    remove: forMembers({ member: idSchema }, async (visit, { member }) => clubs.remove(visit, member)),

    rename: forStaff({ title: titleSchema }, ({ club }, { title }) => clubs.change(club.id, { name: title })),
    seasons: forStaff({ length: z.enum(SEASON_LENGTHS) }, (visit, { length }) =>
      clubs.setSeasonLength(visit, length),
    ),
    'replace-invitation': forStaff({}, (visit) => clubs.replaceInvitation(visit)),
    'replace-staff-link': forStaff({}, (visit) => clubs.replaceStaffLink(visit)),
    export: forStaff({}, async (visit) => {
      const listed = await clubPages.tournaments(visit.club.id, MOST_EXPORTED_TOURNAMENTS);
      const { cafe, tables } = await cafes.setup(visit.club);
      const events = await Promise.all(listed.map(({ id }) => tournaments.exported(id)));
      return {
        ...(await clubPages.exported(visit)),
        cafe,
        tables: tables.map(({ name }) => name),
        tournaments: events,
      };
    }),
    delete: forStaff({}, (visit) => clubs.erase(visit)),

    cafe: forStaff({}, ({ club }) => cafes.setup(club)),
    'save-cafe': forStaff(saveCafeSchema.shape, ({ club }, { name, cafe, tables, known }, request) => {
      spend(parts, request, NEW_ROW_BYTES * tables.filter(({ id }) => !id).length);
      return cafes.save(club, name, { ...cafe, house: checkedHouse(cafe) }, tables, known);
    }),
    tables: forStaff({}, ({ club }) => cafes.live(club, (table) => places.activityAt(table))),
    attend: forStaff(
      { table: idSchema, action: z.enum(['take-call', 'reset']) },
      ({ club }, { table, action }) => cafes.attend(club, table, action),
    ),
    week: forStaff({ weeksAgo: z.int().min(0).max(520) }, ({ club }, { weeksAgo }) =>
      cafes.week(club, weeksAgo),
    ),

    'create-tournament': forStaff({ setup: tournamentSetupSchema }, async ({ club }, { setup }, request) => {
      await chargeForNew(request);
      return { id: await tournaments.create(club.id, setup) };
    }),
    'delete-tournament': forStaff({ tournament: idSchema }, ({ club }, { tournament }) =>
      tournaments.erase(club.id, tournament),
    ),
  };

  const idIn = (request: Request) => read(idSchema, request.params.id);
  const routes: Record<string, Answer> = {
    ...Object.fromEntries(Object.entries(ofClubs).map(([name, answer]) => [`/clubs/${name}`, answer])),
    '/tournaments/:id': forAnyone(z.unknown(), (key, _, request) => tournaments.look(idIn(request), key)),
    '/tournaments/:id/command': forAnyone(
      z.object({ command: tournamentCommandSchema }),
      (key, { command }, request) =>
        tournaments.command(idIn(request), key, command, (room) => createRoom(parts, request, room)),
    ),
    // A table's id is all that its guests have. Only its tablet has the secret that a report needs.
    '/tables/:id/cafe': async (request) => {
      const { secret, report, call } = read(
        z.object({
          secret: idSchema.optional(),
          report: tabletReportSchema.optional(),
          call: z.boolean().optional(),
        }),
        request.body ?? {},
      );
      if (report) await cafes.report(idIn(request), secret ?? '', report);
      if (call !== undefined) await cafes.call(idIn(request), call);
      return { cafe: await cafes.forGuests(idIn(request)) };
    },
  };
  const router = Router();
  for (const [path, answer] of Object.entries(routes))
    router.post(path, async (request, response) => {
      if (config.clubs === 'off') throw new Refused('turned-off');
      response.json((await answer(request)) ?? {});
    });
  return router;
}
