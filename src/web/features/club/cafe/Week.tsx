import { ChevronLeft, ChevronRight, Download } from 'lucide-react';
import { useState } from 'react';
import { firstDate } from '../../../../club/seasons.ts';
import { range, sum } from '../../../../core/lists.ts';
import { GAME_IDS, type GameId } from '../../../../games/index.ts';
import type { Figures, Week as WeekOfFigures } from '../../../../protocol/club.ts';
import { useManifests } from '../../../game-api/context.ts';
import { useLanguage } from '../../../locales/language.ts';
import { useAnswer } from '../../../player/answers.tsx';
import { Section } from '../../../ui/Article.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { downloadText } from '../../files/json-files.ts';
import { usePeriodText } from '../club.ts';
import styles from './Cafe.module.css';
import { useCafeTexts } from './texts.ts';

const LOOK_EVERY_MS = 15_000;
const MEASURES = ['parties', 'matches', 'guides'] as const;
const COLUMNS = ['date', 'hour', 'game', ...MEASURES] as const;

type Measure = (typeof MEASURES)[number];

/** Every cell is a date, a number or a game's id. Nothing that anyone typed is in it, so nothing needs quoting. */
const csvOf = (figures: readonly Figures[]): string =>
  [COLUMNS, ...figures.map((row) => COLUMNS.map((column) => row[column]))]
    .map((cells) => `${cells.join()}\r\n`)
    .join('');

function Chart({ figures, measure }: { readonly figures: readonly Figures[]; readonly measure: Measure }) {
  const [t, manifests, language] = [useCafeTexts(), useManifests(), useLanguage()];
  const total = (hour: number | null, game?: GameId) =>
    sum(
      figures
        .filter((row) => (hour ?? row.hour) === row.hour && (game ?? row.game) === row.game)
        .map((row) => row[measure]),
    );
  const most = Math.max(1, ...range(24).map((hour) => total(hour)));
  const busy = range(24).filter((hour) => total(hour) > 0);
  return (
    <>
      <div
        className={styles.chart}
        role="img"
        aria-label={
          busy.map((hour) => t('week.atHour', { hour, number: total(hour) })).join(' ') || t('week.empty')
        }
      >
        {range(24).map((hour) => (
          <div key={hour}>
            {total(hour) > 0 && <b>{total(hour)}</b>}
            {GAME_IDS.map((game) => (
              <i
                key={game}
                className={`theme-${game}`}
                style={{ height: `${(75 * total(hour, game)) / most}%` }}
              />
            ))}
            <small>{hour % 3 === 0 && hour}</small>
          </div>
        ))}
      </div>
      <p className={classes('row', styles.legend)}>
        {GAME_IDS.map((game) => (
          <span key={game}>
            <i className={`theme-${game}`} /> {manifests[game].describe(language).title}{' '}
            <b>{total(null, game)}</b>
          </span>
        ))}
      </p>
    </>
  );
}

export function Week({ club }: { readonly club: string }) {
  const [t, periodText] = [useCafeTexts(), usePeriodText()];
  const [weeksAgo, setWeeksAgo] = useState(0);
  const [measure, setMeasure] = useState<Measure>('parties');
  const week = useAnswer<WeekOfFigures>('clubs/week', { club, weeksAgo }, LOOK_EVERY_MS).value;
  const figures = week?.figures ?? [];
  return (
    <Section title={t('week.title')}>
      <div className="row">
        <IconButton label={t('week.earlier')} onClick={() => setWeeksAgo(weeksAgo + 1)}>
          <ChevronLeft />
        </IconButton>
        <IconButton
          label={t('week.later')}
          disabled={weeksAgo === 0}
          onClick={() => setWeeksAgo(weeksAgo - 1)}
        >
          <ChevronRight />
        </IconButton>
        <strong role="status">{week && periodText(week.period)}</strong>
      </div>
      <Segmented
        hideLabel
        label={t('week.title')}
        hint={t('week.hint')}
        value={measure}
        options={MEASURES.map((value) => ({
          value,
          label: t(`week.${value}`, { number: sum(figures.map((row) => row[value])) }),
        }))}
        onChange={setMeasure}
      />
      <Chart figures={figures} measure={measure} />
      <Button
        size="small"
        icon={<Download />}
        disabled={!week}
        onClick={() =>
          week && downloadText(`parlour-${firstDate(week.period)}.csv`, csvOf(figures), 'text/csv')
        }
      >
        {t('week.csv')}
      </Button>
    </Section>
  );
}
