import type { Review } from '../../../../games/sherlock13/review.ts';
import styles from './Replay.module.css';
import { useReplayTexts } from './texts.ts';

const STROKES = [
  { colour: 'var(--accent-ink)', dashes: undefined },
  { colour: 'var(--bad)', dashes: '7 3' },
  { colour: 'var(--pencil)', dashes: '2 3' },
  { colour: 'var(--ink-soft)', dashes: '9 3 2 3' },
];
const LEVELS = [1, 4, 7, 10];

interface ChartProps {
  readonly knowledge: Review['knowledge'];
  readonly names: readonly string[];
  readonly step: number;
}

export function Chart({ knowledge, names, step }: ChartProps) {
  const t = useReplayTexts();
  const last = Math.max(1, (knowledge[0]?.length ?? 1) - 1);
  const x = (move: number) => 24 + (move / last) * 288;
  const y = (suspects: number) => 132 - (suspects - 1) * 13.5;
  const figures = knowledge.map(
    (moments, seat) => `${names[seat]}: ${moments.map(({ suspects }) => suspects).join(' ')}`,
  );
  return (
    <figure className={styles.chart}>
      <svg viewBox="0 0 320 156" role="img" aria-label={`${t('chart')}. ${figures.join('. ')}`}>
        {LEVELS.map((level) => (
          <g key={level}>
            <path d={`M24 ${y(level)}H312`} stroke="var(--line)" />
            <text x={17} y={y(level) + 4} textAnchor="end">
              {level}
            </text>
          </g>
        ))}
        <path d={`M${x(step)} 4V140`} stroke="var(--highlight)" strokeWidth={5} />
        <text x={x(step)} y={153} textAnchor="middle">
          {step}
        </text>
        {knowledge.map((moments, seat) => (
          <polyline
            key={names[seat]}
            // Nudged apart, so that equal lines do not hide each other.
            points={moments.map(({ suspects }, move) => `${x(move)},${y(suspects) + seat * 2 - 3}`).join(' ')}
            fill="none"
            stroke={STROKES[seat]?.colour}
            strokeDasharray={STROKES[seat]?.dashes}
            strokeWidth={2.2}
            strokeLinejoin="round"
          />
        ))}
      </svg>
      <figcaption className="row">
        {names.map((name, seat) => (
          <span key={name}>
            <svg viewBox="0 0 26 6" width={26} aria-hidden="true">
              <path
                d="M0 3h26"
                stroke={STROKES[seat]?.colour}
                strokeDasharray={STROKES[seat]?.dashes}
                strokeWidth={2.5}
              />
            </svg>{' '}
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
