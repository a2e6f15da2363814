import type { MouseEvent } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import type { Overview } from '../../../../games/sherlock13/review.ts';
import { Name } from '../../../ui/Name.tsx';
import { chanceText } from '../chance-text.ts';
import styles from './Review.module.css';
import { useReviewTexts } from './texts.ts';

/** Each stands out from the others, and from both the light and the dark page. */
const STROKES = [
  { colour: 'var(--accent-ink)', dashes: undefined },
  { colour: 'var(--pencil)', dashes: '7 3' },
  { colour: '#b5651d', dashes: '2 3' },
  { colour: '#a257b8', dashes: '9 3 2 3' },
];
const LEVELS = [0, 0.5, 1];
const BOX = { width: 320, height: 132, left: 34, right: 312, top: 8, bottom: 112 };
const MOST_LABELS = 10;

interface ChartProps {
  readonly chances: Overview['chances'];
  readonly names: readonly string[];
  /** Whose line stands out, with a dot at each position where they had a better move. */
  readonly seat: Seat;
  readonly faults: readonly number[];
  readonly step: number;
  onStep(step: number): void;
}

/** Each player's chance of winning. A tap goes to that turn; keyboards have the slider beside it. */
export function Chart({ chances, names, seat: chosen, faults, step, onStep }: ChartProps) {
  const t = useReviewTexts();
  const last = Math.max(1, chances.length - 1);
  const x = (turn: number) => BOX.left + (turn / last) * (BOX.right - BOX.left);
  const y = (chance: number) => BOX.bottom - chance * (BOX.bottom - BOX.top);
  const lineOf = (seat: Seat) => chances.map((shares) => itemAt(shares, seat));
  const figures = names.map((name, seat) => `${name}: ${lineOf(seat).map(chanceText).join(' ')}`);
  const goTo = ({ currentTarget, clientX }: MouseEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = (((clientX - left) / width) * BOX.width - BOX.left) / (BOX.right - BOX.left);
    onStep(Math.max(0, Math.min(chances.length - 1, Math.round(share * last))));
  };
  return (
    <figure className={styles.chart}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the slider does the same */}
      <svg
        viewBox={`0 0 ${BOX.width} ${BOX.height}`}
        role="img"
        aria-label={`${t('chart')}. ${figures.join('. ')}`}
        data-spot="chances"
        onClick={goTo}
      >
        {LEVELS.map((level) => (
          <g key={level}>
            <path d={`M${BOX.left} ${y(level)}H${BOX.right}`} stroke="var(--line)" />
            <text x={BOX.left - 5} y={y(level) + 4} textAnchor="end">
              {chanceText(level)}
            </text>
          </g>
        ))}
        <path d={`M${x(step)} ${BOX.top - 4}V${BOX.bottom + 4}`} stroke="var(--highlight)" strokeWidth={5} />
        {[...chances.keys()]
          .filter((turn) => turn % Math.ceil(last / MOST_LABELS) === 0)
          .map((turn) => (
            <text key={turn} x={x(turn)} y={BOX.height - 3} textAnchor="middle">
              {turn}
            </text>
          ))}
        {[...names.keys()].map((seat) => (
          <polyline
            key={seat}
            points={lineOf(seat)
              .map((chance, turn) => `${x(turn)},${y(chance)}`)
              .join(' ')}
            fill="none"
            stroke={STROKES[seat]?.colour}
            strokeDasharray={STROKES[seat]?.dashes}
            strokeWidth={seat === chosen ? 3.2 : 1.8}
            strokeLinejoin="round"
          />
        ))}
        {faults.map((index) => (
          <circle key={index} cx={x(index)} cy={y(itemAt(lineOf(chosen), index))} r={4.5} fill="var(--bad)" />
        ))}
      </svg>
      <figcaption className="row">
        {[...names.entries()].map(([seat, name]) => (
          <span key={seat}>
            <svg viewBox="0 0 26 6" width={26} aria-hidden="true">
              <path
                d="M0 3h26"
                stroke={STROKES[seat]?.colour}
                strokeDasharray={STROKES[seat]?.dashes}
                strokeWidth={2.5}
              />
            </svg>{' '}
            <Name>{name}</Name> <b>{chanceText(itemAt(lineOf(seat), step))}</b>
          </span>
        ))}
        <small className="soft">{t('chartNote')}</small>
      </figcaption>
    </figure>
  );
}
