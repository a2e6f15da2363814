import { LogOut, Trophy } from 'lucide-react';
import { useState } from 'react';
import type { ClubMember, MemberList, Rivalry } from '../../../protocol/club.ts';
import { navigate } from '../../platform/navigation.ts';
import { Unanswered, useAnswer, useSend } from '../../player/answers.tsx';
import { PeopleList, PersonLine } from '../../player/PeopleTable.tsx';
import { Section } from '../../ui/Article.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Page } from '../../ui/Page.tsx';
import { type ClubRoute, useClubPage } from './club.ts';
import { Running } from './Running.tsx';
import { Rivalries } from './sections.tsx';
import { useClubTexts } from './texts.ts';

const LOOK_EVERY_MS = 15_000;

function HeadToHead({ club, member }: { readonly club: string; readonly member: string }) {
  const { value } = useAnswer<Rivalry[]>('clubs/rivalries', { club, member });
  return value && <Rivalries rivalries={value} />;
}

export default function Members({ params: { club } }: ClubRoute) {
  const [t, send, answer] = [useClubTexts(), useSend(), useClubPage(club)];
  const list = useAnswer<MemberList>('clubs/members', { club }, LOOK_EVERY_MS);
  const [shown, setShown] = useState<ClubMember | null>(null);
  const page = answer.value;
  if (!page) return <Unanswered answer={answer} />;
  const remove = (member: string) => send('clubs/remove', { club, member });
  return (
    <Page wide title={page.name} back={`/club/${club}`} className="columns">
      <Section title={t('members.title', { members: page.members })}>
        <PeopleList>
          {list.value?.map((member) => (
            <li key={member.id}>
              <PersonLine person={member} />
              {member.isStaff && <small>{t('members.staff')}</small>}
              <Button
                variant="quiet"
                size="small"
                aria-label={t('members.recordOf', { name: member.name })}
                onClick={() => setShown(member)}
              >
                {t('members.record')}
              </Button>
              {page.own.isStaff && member.id !== page.own.id && (
                <ConfirmButton
                  variant="quiet"
                  label={t('members.remove')}
                  title={t('members.removeOne', { name: member.name })}
                  text={t(member.isStaff ? 'members.removeStaffText' : 'members.removeText')}
                  onConfirm={() => remove(member.id).then(list.refresh)}
                />
              )}
            </li>
          ))}
        </PeopleList>
        <p className="soft">{t('members.devices')}</p>
        <div className="row">
          <ConfirmButton
            icon={<LogOut />}
            label={t('members.leave')}
            text={t('members.leaveText')}
            onConfirm={async () => (await remove(page.own.id)) && navigate('/clubs')}
          />
          <LinkButton to="/clubs" variant="quiet" size="small" icon={<Trophy />}>
            {t('members.others')}
          </LinkButton>
        </div>
      </Section>
      {page.own.isStaff && (
        <Running page={page} onChange={() => Promise.all([answer.refresh(), list.refresh()])} />
      )}
      {shown && (
        <Dialog title={t('members.recordOf', { name: shown.name })} onClose={() => setShown(null)}>
          <HeadToHead club={club} member={shown.id} />
        </Dialog>
      )}
    </Page>
  );
}
