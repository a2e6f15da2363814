import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useCallback, useEffect } from 'react';
import { useSearchParams } from 'wouter';
import { Cover } from '../../game-api/Cover.tsx';
import { navigate } from '../../platform/navigation.ts';
import { listMatches, readMatches } from '../../player/results/matches.ts';
import { unseenResults } from '../../player/results/signals.ts';
import { syncResults } from '../../player/results/sync.ts';
import { useMatchRows } from '../../player/results/use-rows.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Loading, Page } from '../../ui/Page.tsx';
import { OpenFileButton } from '../files/OpenFileButton.tsx';
import styles from './History.module.css';
import { MatchList } from './MatchList.tsx';
import { openRecord } from './open-record.ts';
import { ReplayFiles } from './ReplayFiles.tsx';
import { useHistoryTexts } from './texts.ts';

const PAGE_SIZE = 20;

const routeOf = (page: number): string => (page > 1 ? `/history?page=${page}` : '/history');

function Pager({ page, pages }: { readonly page: number; readonly pages: number }) {
  const t = useHistoryTexts();
  return (
    <nav aria-label={t('pages')} className={styles.pager}>
      {page > 1 && (
        <LinkButton to={routeOf(page - 1)} size="small" icon={<ChevronLeft />}>
          {t('newer')}
        </LinkButton>
      )}
      <select
        aria-label={t('pages')}
        value={page}
        onChange={({ target }) => navigate(routeOf(Number(target.value)))}
      >
        {Array.from({ length: pages }, (_, index) => index + 1).map((number) => (
          <option key={number} value={number}>
            {number} / {pages}
          </option>
        ))}
      </select>
      {page < pages && (
        <LinkButton to={routeOf(page + 1)} size="small">
          {t('older')} <ChevronRight />
        </LinkButton>
      )}
    </nav>
  );
}

export default function History() {
  const t = useHistoryTexts();
  const headings = useMatchRows(listMatches);
  const pages = Math.ceil((headings?.length ?? 0) / PAGE_SIZE);
  const asked = Math.floor(Number(useSearchParams()[0].get('page'))) || 1;
  const page = Math.max(1, Math.min(asked, pages));
  const matches = useMatchRows(
    useCallback(
      async () => headings && readMatches(headings.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)),
      [headings, page],
    ),
    page,
  );
  useEffect(() => {
    void syncResults();
    return () => unseenResults.clear();
  }, []);

  return (
    <Page art={<Cover />} wide title={t('title')} className="stack">
      {!matches && <Loading />}
      {matches?.length === 0 && <p>{t('none')}</p>}
      {matches && matches.length > 0 && <MatchList matches={matches} page={page} />}
      {pages > 1 && <Pager page={page} pages={pages} />}
      <div className="row">
        <OpenFileButton onOpen={async (json) => navigate(`/m/${await openRecord(json)}`)}>
          {t('open')}
        </OpenFileButton>
        <ReplayFiles />
      </div>
      {headings && headings.length > 0 && <p className="soft">{t('kept', { count: headings.length })}</p>}
    </Page>
  );
}
