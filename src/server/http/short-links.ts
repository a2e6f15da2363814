import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import escapeHtml from 'escape-html';
import type { Request, RequestHandler } from 'express';
import { games } from '../../games/index.ts';
import { isolate } from '../../protocol/characters.ts';
import { readLinkedCode, trimRoute } from '../../protocol/codes.ts';
import { creditedWinner, type MatchResult } from '../../protocol/match-result.ts';
import { previewOf } from '../../room/snapshots.ts';
import { WEB } from './files.ts';
import { rootFrom } from './pages.ts';
import { findMatch, type Parts, siteOf, withRoom } from './requests.ts';
import { visitorOf } from './visitors.ts';

export const SHORT_LINK = /^\/[rtmce]\/./i;

/** What a chat app shows for a link. Its robot has no language, so a card has both. */
interface Card {
  readonly title: string;
  readonly description: string;
  /** The name of a picture in `web/public/cards`. */
  readonly picture: string;
}

const PLAIN_CARD: Card = {
  title: 'Parlour · Sherlock 13 · Mission 007',
  description: '셜록 13과 미션 007, 가입 없이 바로 함께 해요. Come and play: no account needed.',
  picture: 'parlour',
};

async function roomCard(parts: Parts, request: Request, typed: string): Promise<Card> {
  const { table } = await withRoom(parts, request, readLinkedCode(typed) ?? '', (code) =>
    parts.directory.find(code),
  );
  const { game, title, people } = previewOf(table);
  const { en, ko } = games[game].title;
  const host = people[0] && isolate(people[0].name);
  const invitation = host
    ? `${host} 님의 초대예요. ${host} invites you to play.`
    : '같이 해요. Come and play.';
  return {
    title: [isolate(title ?? ''), ko, en].filter(Boolean).join(' · '),
    description: `${invitation} 가입 없이 바로 · No account needed`,
    picture: game,
  };
}

function verdictOf(result: MatchResult): string {
  if (result.winner === null) return '승자 없음 · No winner';
  const name = isolate(result.players[result.winner]?.name ?? '');
  return creditedWinner(result) === null
    ? '대신한 봇이 승리! A stand-in bot wins'
    : `${name} 승리! ${name} wins`;
}

async function matchCard(parts: Parts, id: string): Promise<Card> {
  const result = await findMatch(parts, id);
  const { en, ko } = games[result.game].title;
  const names = result.players.map(({ name, kind }) => isolate(name) + (kind === 'bot' ? ' (봇 · bot)' : ''));
  return {
    title: `${verdictOf(result)} · ${ko} · ${en}`,
    description: `${names.join(', ')} · 다시 보기 · Watch the replay`,
    picture: `${result.game}-result`,
  };
}

async function cardFor(parts: Parts, request: Request, route: string): Promise<Card> {
  await parts.throttle.request(visitorOf(request, parts.tunnel));
  const [, kind = '', id = ''] = route.split(/[/?]/);
  if (kind.toLowerCase() === 'r') return roomCard(parts, request, id);
  return kind.toLowerCase() === 'm' ? matchCard(parts, id) : PLAIN_CARD;
}

function tagsOf({ title, description, picture }: Card, site: string): string {
  const image = { image: `${site}/cards/${picture}.png`, 'image:width': '1200', 'image:height': '630' };
  return Object.entries({ title, description, ...image, type: 'website' })
    .map(([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}">`)
    .concat('<meta name="twitter:card" content="summary_large_image">')
    .join('\n');
}

async function pageWith(head: string): Promise<string> {
  const page = await readFile(join(WEB, 'index.html'), 'utf8');
  return page.replace(/<meta property="og:.*\n/g, '').replace('<title>', () => `${head}\n<title>`);
}

/** Chat apps need the whole address of a card's picture, which the built page does not know. */
export const serveFirstPage =
  (parts: Parts): RequestHandler =>
  async (request, response) => {
    response
      .set('cache-control', 'no-cache')
      .send(await pageWith(tagsOf(PLAIN_CARD, siteOf(parts, request))));
  };

/**
 * Serves the app itself at a short link, with the link's card. It only reads, so a chat app's preview takes no seat.
 * The `base` leads to the app's files, and is the address that the app then takes.
 */
export const serveShortLink =
  (parts: Parts): RequestHandler =>
  async (request, response) => {
    const route = trimRoute(request.url).replace(/\/$/, '');
    // The app says what is wrong with a link, in the reader's language.
    const card = await cardFor(parts, request, route).catch(() => PLAIN_CARD);
    const head = `<base href="${rootFrom(request)}#${escapeHtml(route)}">\n${tagsOf(card, siteOf(parts, request))}`;
    response.set('cache-control', 'no-store').send(await pageWith(head));
  };
