import { LayoutGrid, Printer } from 'lucide-react';
import { useEffect, useState } from 'react';
import { itemAt } from '../../../../core/lists.ts';
import type { CafeSetup } from '../../../../protocol/club.ts';
import { loadTexts } from '../../../locales/i18n.ts';
import { LANGUAGES, type Language, useLanguage } from '../../../locales/language.ts';
import { Unanswered, useAnswer } from '../../../player/answers.tsx';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { Page } from '../../../ui/Page.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { printPage } from '../../files/in-app.tsx';
import { CodeCard, Preview, Quarters, usePaperTexts } from '../../paper/Leaves.tsx';
import styles from '../../paper/Paper.module.css';
import { cardRoute } from '../../room/cafe/card.ts';
import { LocalhostWarning, useLinkTo } from '../../room/Invitation.tsx';
import type { ClubRoute } from '../club.ts';
import { useCafeTexts } from './texts.ts';

/** The cafe's language once its texts have loaded, and until then the reader's. */
function useLanguageOf(code: string | undefined): Language {
  const own = useLanguage();
  const [loaded, setLoaded] = useState<Language | null>(null);
  useEffect(() => {
    const wanted = LANGUAGES.find((language) => language === code);
    if (wanted)
      void loadTexts(wanted).then(
        () => setLoaded(wanted),
        () => {},
      );
  }, [code]);
  return loaded ?? own;
}

/** The cards that stand on a cafe's tables, and the codes that set up its tablets. */
export default function Cards({ params: { club } }: ClubRoute) {
  const [t, paper, { isLocal }] = [useCafeTexts(), usePaperTexts(), useLinkTo('/')];
  const answer = useAnswer<CafeSetup>('clubs/cafe', { club });
  const [kind, setKind] = useState<'guests' | 'tablets'>('guests');
  const language = useLanguageOf(answer.value?.cafe?.language);
  if (!answer.value) return <Unanswered answer={answer} />;
  const { name: heading, tables } = answer.value;
  const card = (index: number) => {
    const { id, name, secret } = itemAt(tables, index);
    return kind === 'guests' ? (
      <CodeCard
        name={name}
        heading={heading}
        route={cardRoute(id, undefined)}
        text={usePaperTexts.in(language)('scan')}
      />
    ) : (
      <CodeCard
        name={name}
        heading={t('cards.forTablet')}
        route={`/t/${id}/display?key=${secret}`}
        text={t('cards.scanWithTablet')}
      />
    );
  };
  return (
    <Page wide title={t('cards.title')} back={`/club/${club}`} className={styles.page}>
      <div className={classes('stack', styles.choices)}>
        <Segmented
          label={paper('what')}
          hint={t(`cards.${kind}Hint`)}
          value={kind}
          options={(['guests', 'tablets'] as const).map((value) => ({ value, label: t(`cards.${value}`) }))}
          onChange={setKind}
        />
        {isLocal && <LocalhostWarning />}
        <div className="row">
          <Button variant="primary" icon={<Printer />} onClick={printPage}>
            {paper('print')}
          </Button>
          <LinkButton to={`/club/${club}/tables`} icon={<LayoutGrid />}>
            {t('live.title')}
          </LinkButton>
        </div>
      </div>
      <Preview>
        <Quarters count={tables.length} content={card} />
      </Preview>
    </Page>
  );
}
