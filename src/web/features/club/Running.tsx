import { Download, KeyRound, RefreshCw, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { type ClubPage, SEASON_LENGTHS } from '../../../protocol/club.ts';
import { navigate } from '../../platform/navigation.ts';
import { useSend } from '../../player/answers.tsx';
import { Section } from '../../ui/Article.tsx';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { TextForm } from '../../ui/TextForm.tsx';
import { toast } from '../../ui/toast.ts';
import { downloadJson } from '../files/json-files.ts';
import { Invitation } from '../room/Invitation.tsx';
import { useTitleProblem } from './club.ts';
import { useClubTexts } from './texts.ts';

/** What only those who run a club can change. */
export function Running({ page, onChange }: { readonly page: ClubPage; onChange(): Promise<unknown> }) {
  const [t, send, titleProblem] = [useClubTexts(), useSend(), useTitleProblem()];
  const [isShowingLink, setShowingLink] = useState(false);
  const club = page.id;
  const change = async (route: string, body: object = {}) => {
    if (!(await send(`clubs/${route}`, { club, ...body }))) return;
    await onChange();
    toast(t('run.done'));
  };
  const save = async () => {
    const exported = await send('clubs/export', { club });
    if (exported) downloadJson('parlour-club.json', exported);
  };
  return (
    <Section title={t('run.title')}>
      <TextForm
        label={t('make.name')}
        submitLabel={t('run.rename')}
        defaultValue={page.name}
        onSubmit={(title) => titleProblem(title) || change('rename', { title })}
      />
      <Segmented
        label={t('run.seasons')}
        hint={t('run.seasonsHint')}
        value={page.seasonLength}
        options={SEASON_LENGTHS.map((value) => ({ value, label: t(`run.lengths.${value}`) }))}
        onChange={(length) => change('seasons', { length })}
      />
      <Button size="small" icon={<KeyRound />} onClick={() => setShowingLink(true)}>
        {t('run.staffLink')}
      </Button>
      <ConfirmButton
        icon={<RefreshCw />}
        label={t('run.newInvitation')}
        text={t('run.newInvitationText')}
        onConfirm={() => change('replace-invitation')}
      />
      <ConfirmButton
        icon={<RefreshCw />}
        label={t('run.newStaffLink')}
        text={t('run.newStaffLinkText')}
        onConfirm={() => change('replace-staff-link')}
      />
      <Button size="small" icon={<Download />} onClick={save}>
        {t('run.export')}
      </Button>
      <ConfirmButton
        variant="danger"
        icon={<Trash2 />}
        label={t('run.delete')}
        text={t('run.deleteText')}
        onConfirm={async () => (await send('clubs/delete', { club })) && navigate('/clubs')}
      />
      <Dialog open={isShowingLink} title={t('run.staffLink')} onClose={() => setShowingLink(false)}>
        <div className="stack">
          <p>{t('run.staffLinkText')}</p>
          <Invitation route={`/c/${page.staffSecret}`} label={t('run.staffLink')} />
        </div>
      </Dialog>
    </Section>
  );
}
