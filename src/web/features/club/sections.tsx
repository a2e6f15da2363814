// The smaller parts of a club's page.

import { Clapperboard, DoorOpen, Plus, Trophy } from 'lucide-react';
import type { GameId } from '../../../games/index.ts';
import type { ClubPage, Rivalry } from '../../../protocol/club.ts';
import { listGames, useManifests } from '../../game-api/context.ts';
import { keepWhole } from '../../locales/isolate.ts';
import { useLanguage } from '../../locales/language.ts';
import { navigate } from '../../platform/navigation.ts';
import { useSend } from '../../player/answers.tsx';
import { PeopleTable } from '../../player/PeopleTable.tsx';
import { Section } from '../../ui/Article.tsx';
import { Button } from '../../ui/Button.tsx';
import { LinkList } from '../../ui/LinkList.tsx';
import { useClubTexts } from './texts.ts';

interface SectionProps {
  readonly page: ClubPage;
}

function useTitleOf(): (game: GameId) => string {
  const [manifests, language] = [useManifests(), useLanguage()];
  return (game) => manifests[game].describe(language).title;
}

const useDateFormat = () =>
  new Intl.DateTimeFormat(useLanguage(), {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
  });

export function Play({ page: { id, rooms, tournaments } }: SectionProps) {
  const [t, titleOf, send] = [useClubTexts(), useTitleOf(), useSend()];
  const format = useDateFormat();
  const start = async (game: GameId) => {
    const room = await send<{ code: string }>('clubs/room', { club: id, game });
    if (room) navigate(`/r/${room.code}`);
  };
  const links = [
    ...rooms.map(({ code, game, stage, people }) => ({
      to: `/r/${code}`,
      icon: <DoorOpen />,
      title: titleOf(game),
      text: t(stage === 'playing' ? 'play.playing' : 'play.waiting', {
        names: people.map(({ name }) => name),
      }),
      isUrgent: stage === 'lobby',
    })),
    ...tournaments.map(({ id: event, title, at, isOver }) => ({
      to: `/e/${event}`,
      icon: <Trophy />,
      title,
      text: `${t(isOver ? 'play.over' : 'play.tournament')} · ${format.format(at)}`,
    })),
  ];
  return (
    <Section title={t('play.title')}>
      <div className="row">
        {listGames(useManifests()).map((game) => (
          <Button key={game} variant="primary" icon={<Plus />} onClick={() => start(game)}>
            {t('play.start', { title: titleOf(game) })}
          </Button>
        ))}
      </div>
      {links.length > 0 ? <LinkList links={links} /> : <p className="soft">{t('play.none')}</p>}
    </Section>
  );
}

export function Dailies({ page: { dailies, own } }: SectionProps) {
  const [t, titleOf, games] = [useClubTexts(), useTitleOf(), listGames(useManifests())];
  const cell = (member: string, game: GameId) => {
    const daily = dailies.find((other) => other.id === member && other.game === game);
    if (daily) return daily.marks ?? t('dailies.hidden');
    return member === own.id ? <a href={`#/${game}/daily`}>{t('dailies.play')}</a> : '–';
  };
  const people = [...new Map([own, ...dailies].map((person) => [person.id, person])).values()];
  return (
    <Section title={t('dailies.title')}>
      <PeopleTable
        label={t('dailies.title')}
        own={own.id}
        headings={[t('member'), ...games.map(titleOf)]}
        rows={people.map((person) => ({ ...person, cells: games.map((game) => cell(person.id, game)) }))}
      />
      <p className="soft">{t('dailies.legend')}</p>
    </Section>
  );
}

export function Rivalries({ rivalries }: { readonly rivalries: readonly Rivalry[] }) {
  const t = useClubTexts();
  if (rivalries.length === 0) return <p className="soft">{t('rivals.none')}</p>;
  return (
    <PeopleTable
      label={t('rivals.title')}
      headings={[t('rivals.against'), t('season.played'), t('rivals.ahead'), t('rivals.behind')]}
      rows={rivalries.map((rival) => ({ ...rival, cells: [rival.played, rival.ahead, rival.behind] }))}
    />
  );
}

export function RecentMatches({ page: { id: club, matches } }: SectionProps) {
  const [t, titleOf] = [useClubTexts(), useTitleOf()];
  const format = useDateFormat();
  const links = matches.map(({ id, game, at, players }) => ({
    to: `/m/${id}?from=/club/${club}`,
    icon: <Clapperboard />,
    title: `${titleOf(game)} · ${format.format(at)}`,
    text: players.map(({ name, place }) => `${place}. ${keepWhole(name)}`).join(' · '),
  }));
  return (
    matches.length > 0 && (
      <Section title={t('matches')}>
        <LinkList links={links} />
      </Section>
    )
  );
}
