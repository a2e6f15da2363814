import { useStore } from '@nanostores/react';
import { NotebookPen } from 'lucide-react';
import { type BoxedTable, BoxPage } from '../../../features/party/BoxPage.tsx';
import { Invitation } from '../../../features/room/Invitation.tsx';
import { defineTexts } from '../../../locales/i18n.ts';
import { guestTable } from '../../../platform/guests.ts';
import { defineStore, oneOf } from '../../../platform/storage.ts';
import { Section } from '../../../ui/Article.tsx';
import { LinkButton } from '../../../ui/Button.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { routeForTable } from '../companion/table-link.ts';
import { useTexts } from '../texts.ts';

const useBoxTexts = defineTexts('sherlock13-guide', 'helpers');

const isExpert = defineStore({
  key: 'sherlock13-boxed-expert',
  version: 1,
  schema: oneOf([true, false]),
  initial: false,
});

function Sheets({ names, first }: BoxedTable) {
  const t = useBoxTexts();
  const expert = useStore(isExpert);
  const route = routeForTable({ names, expert, first: first ?? 0 });
  return (
    <Section title={t('sheets')}>
      <p>{t('scan')}</p>
      <Switch label={useTexts()('options.expert')} checked={expert} onChange={isExpert.set} />
      <Invitation route={`/#${route}`} label={t('qr')} hidesLink />
      {!guestTable && (
        <LinkButton to={route} size="small" icon={<NotebookPen />}>
          {t('here')}
        </LinkButton>
      )}
    </Section>
  );
}

export default function Box() {
  return (
    <BoxPage game="sherlock13" whoStarts={useBoxTexts()('whoStarts')}>
      {(table) => <Sheets {...table} />}
    </BoxPage>
  );
}
