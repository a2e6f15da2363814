import { type Suspect, SYMBOLS_OF, type SymbolId } from '../../../../games/sherlock13/cards.ts';
import { classes } from '../../../ui/classes.ts';
import { useNames } from '../names.ts';
import { oval } from './drawing.ts';
import styles from './SymbolIcon.module.css';

const PEARLS = [
  [3.5, 3],
  [3.6, 7.2],
  [5.4, 11],
  [8.6, 13.6],
] as const;

/** On a 24 × 24 canvas, filled even-odd. */
const PATHS: Readonly<Record<SymbolId, string>> = {
  pipe: 'M.5 6c4-1.3 6.5.4 8.1 3.8 1.2 2.6 2.2 4.9 4.4 4.9V11h10v4.5c0 4-3 6.5-7 6.5-5.5 0-7.8-4.3-9.3-8.5C5.5 10.3 4.3 8.3.5 9zM12.3 7.6h11.4V10H12.3zM17 6.5c-2.5-2.5 2-3 .8-6 3.7 2.7-.3 3.7 1.2 6z',
  bulb: 'M12 .8a8 8 0 0 0-5.3 14c1 1 1.5 1.8 1.6 2.7h7.4c.1-.9.6-1.7 1.6-2.7A8 8 0 0 0 12 .8M6.2 9A5.8 5.8 0 0 1 12 3.1v1.9A4 4 0 0 0 8.1 9zM8.3 18.5h7.4v2H8.3zM9.2 21.4h5.6c-.6 2.7-5 2.7-5.6 0',
  fist: 'M3 5a2 2 0 0 1 4 0v4.5a2 2 0 0 1-4 0zM7.9 3.4a2 2 0 0 1 4 0V8.5h-1.3q-1.7.3-2.7 2zM12.8 3a2 2 0 0 1 4 0v5.5h-4zM17.7 4.4a1.9 1.9 0 0 1 3.8 0v4.6l-3.8-.5zM11.5 9.5h7.5q3 .3 3 3.5 0 4-4.5 7v3h-10v-3Q3 17.5 3 12.3q3 1.3 5.2-.5.4 3 3.3 3h3l1 2.5 1-.4-1.2-3.2h-3.8a2.1 2.1 0 0 1 0-4.2',
  badge:
    'M12 .6Q16.5 3.5 21.5 3.3V12c0 5.5-4.5 9.3-9.5 11.5C7 21.3 2.5 17.5 2.5 12V3.3Q7.5 3.5 12 .6M12 5.5l-1.7 4-4.3.4 3.3 2.8-1 4.3 3.7-2.3 3.7 2.3-1-4.3L18 9.9l-4.3-.4z',
  book: 'M.8 4.2Q6.5 2 11.3 5.3V21Q6.5 18 .8 19.8zM23.2 4.2Q17.5 2 12.7 5.3V21q4.8-3 10.5-1.2zM3 7v1.4q3.3-.7 6 .7V7.7Q6.3 6.3 3 7M3 11v1.4q3.3-.7 6 .7v-1.4Q6.3 10.3 3 11M21 7v1.4q-3.3-.7-6 .7V7.7q2.7-1.4 6-.7M21 11v1.4q-3.3-.7-6 .7v-1.4q2.7-1.4 6-.7',
  necklace: `${PEARLS.map(([x, y]) => oval(x, y, 2.1) + oval(24 - x, y, 2.1)).join('')}M12 13.6l4.2 4.8L12 23.8l-4.2-5.4z`,
  eye: `M0 12Q5 4.3 12 4.3T24 12q-5 7.7-12 7.7T0 12${oval(12, 12, 5.6)}${oval(12, 12, 3.5)}${oval(13.2, 10.8, 1)}`,
  skull: `M12 1C6 1 2.3 5 2.3 10.5c0 3.5 1.5 5.7 4 7V21q0 2 2 2h.9v-3h1.3v3h3v-3h1.3v3h.9q2 0 2-2v-3.5c2.5-1.3 4-3.5 4-7C21.7 5 18 1 12 1${oval(7.9, 11.3, 2.7)}${oval(16.1, 11.3, 2.7)}M12 14l-1.7 3.3h3.4z`,
};

interface SymbolIconProps {
  readonly symbol: SymbolId;
  /** Gives screen readers its name, where no text beside it does. */
  readonly labelled?: boolean;
  readonly className?: string;
}

export function SymbolIcon({ symbol, labelled, className }: SymbolIconProps) {
  const names = useNames();
  return (
    <svg
      viewBox="0 0 24 24"
      role="img"
      aria-label={names.symbol(symbol)}
      aria-hidden={!labelled}
      className={classes(styles.symbol, styles[symbol], className)}
    >
      <path d={PATHS[symbol]} fillRule="evenodd" />
    </svg>
  );
}

/** A suspect's two or three symbols. */
export function SymbolRow({
  suspect,
  className,
}: {
  readonly suspect: Suspect;
  readonly className?: string;
}) {
  return (
    <span className={classes(styles.row, className)}>
      {SYMBOLS_OF[suspect].map((symbol) => (
        <SymbolIcon key={symbol} symbol={symbol} labelled />
      ))}
    </span>
  );
}
