import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { range } from '../../core/lists.ts';
import { serverInfo } from '../app/server.ts';
import { printPage } from '../files/in-app.tsx';
import { entries, LISTED_GAMES } from '../games/index.ts';
import type { Printables } from '../games/manifest.ts';
import { defineTexts } from '../locales/i18n.ts';
import { language as chosenLanguage, useLanguage } from '../locales/language.ts';
import { useValue } from '../platform/observable.ts';
import { randomToken } from '../platform/random.ts';
import { defineStore, isText } from '../platform/storage.ts';
import { LocalhostWarning, useLinkTo } from '../room/Invitation.tsx';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Page } from '../ui/Page.tsx';
import { QrCode } from '../ui/QrCode.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import styles from './Paper.module.css';

const useTexts = defineTexts('paper', {
  en: {
    title: 'Print',
    what: 'What to print',
    language: 'Language',
    guide: '{{game}} guide',
    tables: 'Table cards',
    count: 'Tables',
    tablesHint:
      'Each code opens that table’s own room, and works for as long as this server keeps its address. Printing again from this browser gives the same codes.',
    print: 'Print',
    fits: 'Fits A4 and Letter, in black and white.',
    table: 'Table {{number}}',
    scan: 'Scan to play together. No account, and a three-minute lesson if you are new.',
    preview: 'Preview',
  },
  ko: {
    title: '인쇄',
    what: '인쇄할 것',
    language: '언어',
    guide: '{{game}} 안내',
    tables: '테이블 카드',
    count: '테이블 수',
    tablesHint:
      '코드마다 그 테이블만의 방이 열리고, 서버 주소가 그대로인 한 계속 쓸 수 있어요. 이 브라우저에서 다시 인쇄하면 같은 코드가 나와요.',
    print: '인쇄하기',
    fits: 'A4와 Letter 용지에 흑백으로 맞춰져 있어요.',
    table: '{{number}}번 테이블',
    scan: '스캔해서 함께 하세요. 가입은 필요 없고, 처음이면 3분 만에 배울 수 있어요.',
    preview: '미리 보기',
  },
});

const PRINTABLES = import.meta.glob<Printables>('../games/*/paper.tsx', {
  eager: true,
  import: 'printables',
});
const TO_A_PAGE = 4;

/** What this browser's table cards have in common. Each card has its own secret, so that one table cannot guess the next. */
const cafe = defineStore({ key: 'cafe-tables', version: 1, schema: isText, initial: '' });
const ID_LENGTH = 16;

function tableId(index: number): string {
  while (cafe.get().length < (index + 1) * ID_LENGTH) cafe.set(cafe.get() + randomToken());
  return cafe.get().slice(index * ID_LENGTH, (index + 1) * ID_LENGTH);
}

function TableCard({ index }: { readonly index: number }) {
  const t = useTexts();
  const language = useLanguage();
  const { url } = useLinkTo(`/t/${tableId(index)}`);
  return (
    <div className={styles.card}>
      <h2>{t('table', { number: index + 1 })}</h2>
      <strong>{LISTED_GAMES.map((game) => entries[game].describe(language).title).join(' · ')}</strong>
      <QrCode text={url} label={t('table', { number: index + 1 })} />
      <p>{t('scan')}</p>
      <small data-link>{url}</small>
    </div>
  );
}

const Quarters = ({ content }: { content(quarter: number): ReactNode }) => (
  <div className={classes(styles.leaf, styles.quarters)}>
    {range(TO_A_PAGE).map((quarter) => (
      <div key={quarter}>{content(quarter)}</div>
    ))}
  </div>
);

export default function Paper() {
  const t = useTexts();
  const language = useLanguage();
  const hasServer = useValue(serverInfo) !== null;
  const { isLocal } = useLinkTo('/');
  const [tables, setTables] = useState(4);
  const [chosen, setChosen] = useState('');
  const kinds = LISTED_GAMES.flatMap((game) => {
    const { Guide, sheets } = PRINTABLES[`../games/${game}/paper.tsx`] as Printables;
    const { title } = entries[game].describe(language);
    const guide = (
      <div key={game} className={classes(styles.leaf, styles.guide)}>
        <h2>{title}</h2>
        <Guide />
      </div>
    );
    return [
      ...(sheets?.(language) ?? []).map(({ id, title: label, sheet }) => ({
        value: `${game}/${id}`,
        label,
        pages: () => <Quarters content={() => sheet} />,
      })),
      { value: game, label: t('guide', { game: title }), pages: () => guide },
    ];
  });
  const cards = () =>
    range(tables / TO_A_PAGE).map((page) => (
      <Quarters key={page} content={(quarter) => <TableCard index={page * TO_A_PAGE + quarter} />} />
    ));
  const offered = hasServer ? [...kinds, { value: 'tables', label: t('tables'), pages: cards }] : kinds;
  const kind = offered.find(({ value }) => value === chosen) ?? offered[0];
  return (
    <Page wide title={t('title')} className={styles.page}>
      <div className={classes('stack', styles.choices)}>
        <Segmented label={t('what')} value={kind?.value ?? ''} options={offered} onChange={setChosen} />
        <Segmented
          label={t('language')}
          value={language}
          options={[
            { value: 'ko', label: '한국어' },
            { value: 'en', label: 'English' },
          ]}
          onChange={chosenLanguage.set}
        />
        {kind?.value === 'tables' && (
          <>
            <Segmented
              label={t('count')}
              hint={t('tablesHint')}
              value={tables}
              options={[4, 8, 12, 20, 40].map((value) => ({ value, label: value }))}
              onChange={setTables}
            />
            {isLocal && <LocalhostWarning />}
          </>
        )}
        <Button variant="primary" icon={<Printer />} onClick={printPage}>
          {t('print')}
        </Button>
        <p className="soft">{t('fits')}</p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className={styles.preview} aria-label={t('preview')} tabIndex={0}>
        {kind?.pages()}
      </section>
    </Page>
  );
}
