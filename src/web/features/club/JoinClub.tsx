import { Redirect } from 'wouter';
import type { ClubPreview } from '../../../protocol/club.ts';
import { LINKED_ID } from '../../../protocol/codes.ts';
import { Cover } from '../../game-api/Cover.tsx';
import { Unanswered, useAnswer, useClubRefusalText } from '../../player/answers.tsx';
import { askAs } from '../../player/clubs.ts';
import type { Identity } from '../../player/identity.ts';
import { WhoAmI } from '../../player/WhoAmI.tsx';
import { OtherLanguage } from '../../ui/LanguageChoice.tsx';
import { Page } from '../../ui/Page.tsx';
import { CutLink } from '../room/cafe/CafeTable.tsx';
import { goToClub } from './club.ts';
import { useClubTexts } from './texts.ts';

/** Where either of a club's links leads. Opening it joins nobody. */
export default function JoinClub({ params: { secret } }: { readonly params: { secret: string } }) {
  const [t, refusalText] = [useClubTexts(), useClubRefusalText()];
  const answer = useAnswer<ClubPreview>('clubs/preview', { secret });
  if (!LINKED_ID.test(secret)) return <CutLink />;
  if (!answer.value) return <Unanswered answer={answer} />;
  const { name, isForStaff, club } = answer.value;
  if (club) return <Redirect to={`/club/${club}`} replace />;
  const join = async (identity: Identity) => {
    const joined = await askAs<{ id: string }>('clubs/join', { ...identity, secret });
    return joined.ok ? void goToClub(joined.value.id) : refusalText(joined.error);
  };
  return (
    <Page title={name} art={<Cover />} actions={<OtherLanguage />} className="stack">
      <p>{t(isForStaff ? 'join.staff' : 'join.text')}</p>
      <WhoAmI submitLabel={t('join.submit')} onSubmit={join} onDone={() => {}} />
    </Page>
  );
}
