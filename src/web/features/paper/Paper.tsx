import { useStore } from '@nanostores/react';
import { Printer } from 'lucide-react';
import { useState } from 'react';
import { useManifests, usePrintables } from '../../game-api/context.ts';
import { useLanguage } from '../../locales/language.ts';
import { serverInfo } from '../../player/server.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { LanguageChoice } from '../../ui/LanguageChoice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { printPage } from '../files/in-app.tsx';
import { Rules } from '../guide/Rules.tsx';
import { LocalhostWarning, useLinkTo } from '../room/Invitation.tsx';
import { Preview, Quarters, usePaperTexts } from './Leaves.tsx';
import styles from './Paper.module.css';
import { TableCard, TableNames } from './TableCards.tsx';

export default function Paper() {
  const manifests = useManifests();
  const t = usePaperTexts();
  const language = useLanguage();
  const hasServer = useStore(serverInfo) !== null;
  const { isLocal } = useLinkTo('/');
  const [tables, setTables] = useState(4);
  const [chosen, setChosen] = useState('');
  const kinds = usePrintables().flatMap(({ game, guide, sheets }) => {
    const { title } = manifests[game].describe(language);
    const leaf = (
      <div key={game} className={classes(styles.leaf, styles.guide)}>
        <h2>{title}</h2>
        <Rules guide={guide} forScreens={false} />
      </div>
    );
    return [
      ...(sheets?.(language) ?? []).map(({ id, title: label, sheet }) => ({
        value: `${game}/${id}`,
        label,
        pages: () => <Quarters content={() => sheet} />,
      })),
      { value: game, label: t('guide', { game: title }), pages: () => leaf },
    ];
  });
  const cards = () => <Quarters count={tables} content={(index) => <TableCard index={index} />} />;
  const offered = hasServer ? [...kinds, { value: 'tables', label: t('tables'), pages: cards }] : kinds;
  const kind = offered.find(({ value }) => value === chosen) ?? offered[0];
  return (
    <Page wide title={t('title')} className={styles.page}>
      <div className={classes('stack', styles.choices)}>
        <Segmented label={t('what')} value={kind?.value ?? ''} options={offered} onChange={setChosen} />
        <LanguageChoice />
        {kind?.value === 'tables' && (
          <>
            <Segmented
              label={t('count')}
              hint={t('tablesHint')}
              value={tables}
              options={[4, 8, 12, 20, 40].map((value) => ({ value, label: value }))}
              onChange={setTables}
            />
            <TableNames count={tables} />
            {isLocal && <LocalhostWarning />}
          </>
        )}
        <Button variant="primary" icon={<Printer />} onClick={printPage}>
          {t('print')}
        </Button>
        <p className="soft">{t('fits')}</p>
      </div>
      <Preview>{kind?.pages()}</Preview>
    </Page>
  );
}
