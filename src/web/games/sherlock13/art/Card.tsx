import type { Suspect } from '../../../../games/sherlock13/cards.ts';
import { classes } from '../../../ui/classes.ts';
import { useNames } from '../names.ts';
import styles from './Card.module.css';
import { oval } from './drawing.ts';
import { Portrait } from './Portrait.tsx';
import { SymbolRow } from './SymbolIcon.tsx';

/** Long Korean names are set narrower, to stay on one line. */
const WIDE_NAME = /^[가-힣]{6,}/;

/** As wide as `--card-width`. */
export function Card({ suspect, className }: { readonly suspect: Suspect; readonly className?: string }) {
  const name = useNames().short(suspect);
  return (
    <span className={classes(styles.card, styles.face, className)}>
      <Portrait suspect={suspect} className={styles.portrait} />
      <span className={classes(styles.name, WIDE_NAME.test(name) && styles.narrow)}>{name}</span>
      <SymbolRow suspect={suspect} className={styles.symbols} />
    </span>
  );
}

const CORNERS = ['', 'matrix(-1 0 0 1 100 0)', 'matrix(1 0 0 -1 0 140)', 'rotate(180 50 70)'];
const RAYS = 'M50 16v16M50 108v16M14 70h7M79 70h7M27 34l7 11M73 34l-7 11M27 106l7-11M73 106l-7-11';

/** Decorative: say in text what lies there. */
export function CardBack({ className }: { readonly className?: string }) {
  return (
    <span className={classes(styles.card, styles.back, className)}>
      <svg viewBox="0 0 100 140" fill="none" stroke="#d9b65f" strokeLinecap="round" aria-hidden="true">
        <rect x={6} y={6} width={88} height={128} rx={4} strokeWidth={1.6} />
        {CORNERS.map((transform) => (
          <path
            key={transform}
            transform={transform || undefined}
            d="M11 30V11h19M11 24c9 0 13-4 13-13M15 15l2 2"
          />
        ))}
        <path d={RAYS} opacity={0.7} />
        <path d={oval(50, 70, 24, 32)} fill="#0f2b21" strokeWidth={2} />
        <path d={oval(50, 70, 20, 28)} strokeDasharray="0 3.45" strokeWidth={1.4} />
        <path d="M50 52a9 9 0 0 0-4.5 16.8L41 87h18l-4.5-18.2A9 9 0 0 0 50 52" fill="#d9b65f" stroke="none" />
      </svg>
    </span>
  );
}
