import { Coffee, LayoutGrid, Trophy, Users } from 'lucide-react';
import { useEffect } from 'react';
import type { ClubPage } from '../../../protocol/club.ts';
import { useManifests } from '../../game-api/context.ts';
import { Outage, Unanswered } from '../../player/answers.tsx';
import { refreshOwnClubs } from '../../player/clubs.ts';
import { Section } from '../../ui/Article.tsx';
import { LinkList } from '../../ui/LinkList.tsx';
import { Page } from '../../ui/Page.tsx';
import { useStable } from '../../ui/stable.ts';
import { shareDailies } from '../daily/clubs.ts';
import { Invitation } from '../room/Invitation.tsx';
import { type ClubRoute, useClubPage } from './club.ts';
import { Season } from './Season.tsx';
import { Dailies, Play, RecentMatches, Rivalries } from './sections.tsx';
import { useClubTexts } from './texts.ts';

function Ways({ page: { id, own, isCafe, members } }: { readonly page: ClubPage }) {
  const t = useClubTexts();
  const ways = [
    ['tables', LayoutGrid, own.isStaff && isCafe],
    ['tournament', Trophy, own.isStaff],
    ['cafe', Coffee, own.isStaff],
    ['members', Users, true],
  ] as const;
  return (
    <LinkList
      links={ways.flatMap(([way, Icon, isShown]) =>
        isShown
          ? {
              to: `/club/${id}/${way}`,
              icon: <Icon />,
              title: t(`ways.${way}.title`),
              text: t(`ways.${way}.text`, { members }),
            }
          : [],
      )}
    />
  );
}

export default function ClubHome({ params: { club } }: ClubRoute) {
  const [t, manifests, answer] = [useClubTexts(), useManifests(), useClubPage(club)];
  const page = answer.value;
  // Someone who has just joined may have played today's dailies already.
  const share = useStable(() =>
    refreshOwnClubs()
      .then(() => shareDailies(manifests))
      .then(answer.refresh, () => {}),
  );
  useEffect(() => void share(), [share]);
  if (!page) return <Unanswered answer={answer} />;
  return (
    <Page wide title={page.name} className="columns">
      <div className="stack loose">
        <Outage answer={answer} />
        <Play page={page} />
        {page.own.isStaff && <Ways page={page} />}
        <Season page={page} />
      </div>
      <div className="stack loose">
        <Dailies page={page} />
        <Section title={t('rivals.title')}>
          <Rivalries rivalries={page.rivalries} />
        </Section>
        <RecentMatches page={page} />
        <Section title={t('invite')}>
          <Invitation route={`/c/${page.invitation}`} label={t('invite')} />
        </Section>
        {!page.own.isStaff && <Ways page={page} />}
      </div>
    </Page>
  );
}
