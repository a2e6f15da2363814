import { useStore } from '@nanostores/react';
import { mean, wholePercent } from '../../../../core/statistics.ts';
import { listMatches, readMatches } from '../../../player/results/matches.ts';
import { useMatchRows } from '../../../player/results/use-rows.ts';
import { useAnalysisTexts } from '../analysis/texts.ts';
import { useTexts } from '../texts.ts';
import { accuracies } from './accuracy.ts';
import styles from './Progress.module.css';
import { HELP_KINDS, resultsByTable } from './results.ts';

/** Reading every result would make the page slow after years of play. */
const MOST_RESULTS = 500;
/** The trend compares the latest matches with as many before them. */
const RECENT = 5;
const BOX = { width: 300, height: 48, margin: 5 };

async function readResults() {
  const headings = (await listMatches()).filter(({ game, won }) => game === 'sherlock13' && won !== null);
  return resultsByTable(
    (await readMatches(headings.slice(0, MOST_RESULTS))).filter((match) => 'players' in match),
  );
}

function Trend({ values, help }: { readonly values: readonly number[]; readonly help: 'alone' | 'helped' }) {
  const t = useAnalysisTexts();
  const earlier = values.slice(-2 * RECENT, -RECENT);
  const least = Math.min(0.7, ...values);
  const points = values.map((value, index) => ({
    x: BOX.margin + (index / (values.length - 1)) * (BOX.width - 2 * BOX.margin),
    y: BOX.margin + ((1 - value) / (1 - least)) * (BOX.height - 2 * BOX.margin),
  }));
  return (
    <figure data-figure={`accuracy-${help}`}>
      <figcaption>
        <b>{t(`progress.accuracy.${help}`, { accuracy: wholePercent(mean(values.slice(-RECENT))) })}</b>{' '}
        {earlier.length > 0 && t('progress.earlier', { accuracy: wholePercent(mean(earlier)) })}
      </figcaption>
      {values.length > 1 && (
        <svg
          viewBox={`0 0 ${BOX.width} ${BOX.height}`}
          role="img"
          aria-label={values.map(wholePercent).join(', ')}
        >
          <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
          {points.map(({ x, y }) => (
            <circle key={x} cx={x} cy={y} r={2.5} />
          ))}
        </svg>
      )}
    </figure>
  );
}

/** Sherlock 13's part of the profile: the trend of the player's accuracy, and their results at each kind of table. */
export default function Progress() {
  const [t, table] = [useAnalysisTexts(), useTexts()];
  const [rows = [], reviewed] = [useMatchRows(readResults), useStore(accuracies)];
  if (rows.length + reviewed.length === 0) return null;
  const columns = HELP_KINDS.filter((help) => rows.some((row) => row[help].matches > 0));
  return (
    <div className={styles.progress}>
      {(['alone', 'helped'] as const).map((help) => {
        const values = reviewed.flatMap(({ isHelped, accuracy }) =>
          isHelped === (help === 'helped') ? accuracy : [],
        );
        return values.length > 0 && <Trend key={help} values={values} help={help} />;
      })}
      <p className="soft">
        {t(reviewed.length > 0 ? 'progress.about' : 'progress.none', { recent: RECENT })}
      </p>
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">{t('progress.wins')}</th>
              {columns.map((help) => (
                <th key={help} scope="col">
                  {t(`progress.help.${help}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ players, opponent, ...tally }) => (
              <tr key={`${players} ${opponent}`}>
                <th scope="row">
                  {t('progress.table', {
                    players,
                    opponent:
                      opponent === 'people' || opponent === 'ladder'
                        ? t(`progress.${opponent}`)
                        : table(`levels.${opponent}`),
                  })}
                </th>
                {columns.map((help) => (
                  <td key={help}>
                    {tally[help].matches > 0 ? `${tally[help].wins}/${tally[help].matches}` : '–'}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
