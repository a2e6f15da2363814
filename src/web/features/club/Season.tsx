import { useState } from 'react';
import type { GameId } from '../../../games/index.ts';
import { type ClubPage, type SeasonRow, SHOWN_LEADERS } from '../../../protocol/club.ts';
import { listGames, useManifests } from '../../game-api/context.ts';
import { useLanguage } from '../../locales/language.ts';
import { useAnswer } from '../../player/answers.tsx';
import { PeopleTable } from '../../player/PeopleTable.tsx';
import { Section } from '../../ui/Article.tsx';
import { Button } from '../../ui/Button.tsx';
import styles from './Club.module.css';
import { usePeriodText } from './club.ts';
import { useClubTexts } from './texts.ts';

const LOOK_EVERY_MS = 30_000;

interface TableProps {
  readonly page: ClubPage;
  readonly game: GameId;
}

function SeasonTable({ page, game, rows }: TableProps & { readonly rows: readonly SeasonRow[] }) {
  const t = useClubTexts();
  const { title } = useManifests()[game].describe(useLanguage());
  if (rows.length === 0) return <p className="soft">{t('season.empty', { title })}</p>;
  return (
    <PeopleTable
      label={title}
      own={page.own.id}
      headings={[title, t('season.played'), t('season.wins'), t('season.points')]}
      rows={rows.map((row) => ({ ...row, cells: [row.played, row.wins, row.points] }))}
    />
  );
}

function WholeTable({ season, ...props }: TableProps & { readonly season: string }) {
  const { value } = useAnswer<SeasonRow[]>(
    'clubs/standings',
    { club: props.page.id, season, game: props.game },
    LOOK_EVERY_MS,
  );
  return value && <SeasonTable {...props} rows={value} />;
}

/** The leaders of this season in each game, or the whole of any season. */
export function Season({ page }: { readonly page: ClubPage }) {
  const [t, periodText, games] = [useClubTexts(), usePeriodText(), listGames(useManifests())];
  const [chosen, setChosen] = useState<string | null>(null);
  const [running = ''] = page.seasons;
  const hasMore = games.some((game) => page.standings[game].length >= SHOWN_LEADERS);
  return (
    <Section title={t('season.title')}>
      {page.seasons.length > 1 ? (
        <select
          className={styles.select}
          aria-label={t('season.title')}
          value={chosen ?? running}
          onChange={({ target }) => setChosen(target.value)}
        >
          {page.seasons.map((season) => (
            <option key={season} value={season}>
              {periodText(season)}
            </option>
          ))}
        </select>
      ) : (
        <p>{periodText(running)}</p>
      )}
      {games.map((game) =>
        chosen ? (
          <WholeTable key={game} page={page} game={game} season={chosen} />
        ) : (
          <SeasonTable key={game} page={page} game={game} rows={page.standings[game]} />
        ),
      )}
      {hasMore && !chosen && (
        <Button size="small" onClick={() => setChosen(running)}>
          {t('season.all')}
        </Button>
      )}
      <p className="soft">{t('season.rule')}</p>
    </Section>
  );
}
