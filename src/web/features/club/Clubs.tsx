import { useStore } from '@nanostores/react';
import { Trophy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { cleanLine } from '../../../protocol/names.ts';
import { Cover } from '../../game-api/Cover.tsx';
import { useClubRefusalText } from '../../player/answers.tsx';
import { askAs, ownClubs, refreshOwnClubs } from '../../player/clubs.ts';
import type { Identity } from '../../player/identity.ts';
import { WhoAmI } from '../../player/WhoAmI.tsx';
import { Section } from '../../ui/Article.tsx';
import { Field } from '../../ui/Field.tsx';
import { LinkList } from '../../ui/LinkList.tsx';
import { Page } from '../../ui/Page.tsx';
import { goToClub, useTitleProblem } from './club.ts';
import { useClubTexts } from './texts.ts';

/** The player's clubs, and the form for a new one. */
export default function Clubs() {
  const [t, refusalText, titleProblem] = [useClubTexts(), useClubRefusalText(), useTitleProblem()];
  const clubs = useStore(ownClubs);
  const [title, setTitle] = useState('');
  useEffect(() => void refreshOwnClubs(), []);
  const create = async (identity: Identity) => {
    const problem = cleanLine(title) === '' ? t('make.unnamed') : titleProblem(title);
    if (problem) return problem;
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const made = await askAs<{ id: string }>('clubs/create', { ...identity, title, timeZone });
    return made.ok ? void goToClub(made.value.id) : refusalText(made.error);
  };
  return (
    <Page title={t('title')} art={<Cover />} className="stack loose">
      {clubs.length > 0 && (
        <LinkList
          links={clubs.map(({ id, name }) => ({ to: `/club/${id}`, icon: <Trophy />, title: name }))}
        />
      )}
      <Section title={t('make.title')}>
        <p>{t('make.text')}</p>
        <Field label={t('make.name')} value={title} problem={titleProblem(title)} onChange={setTitle} />
        <WhoAmI submitLabel={t('make.submit')} onSubmit={create} onDone={() => {}} />
      </Section>
    </Page>
  );
}
