import { ArrowLeftRight, CircleDashed, Hand, Search, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { SUSPECTS, type Suspect } from '../../../../games/sherlock13/cards.ts';
import { SeatFace } from '../../../player/Face.tsx';
import { classes } from '../../../ui/classes.ts';
import { Portrait } from '../art/Portrait.tsx';
import { SymbolRow } from '../art/SymbolIcon.tsx';
import { chanceText } from '../chance-text.ts';
import { useNames } from '../names.ts';
import { useTexts } from '../texts.ts';
import { hasLaidDown, type SheetProps, spotProps } from './context.ts';
import { INNOCENT, SUSPICIOUS } from './marks.ts';
import styles from './Suspects.module.css';

function Row({ sheet, suspect }: { readonly sheet: SheetProps; readonly suspect: Suspect }) {
  const t = useTexts();
  const name = useNames().short(suspect);
  const { data, names, marks, solution, onlooker } = sheet;
  const spot = { kind: 'suspect', suspect } as const;
  const [isHeld, isLaid] = [data.hand.includes(suspect), hasLaidDown(data, suspect)];
  const mark = marks?.of(spot);
  const holder = names[Number(mark)];
  const chance = solution && solution.culprit[suspect] / solution.deals;
  const isOff = isHeld || isLaid || chance === 0 || (mark !== undefined && mark !== SUSPICIOUS);
  const markText = holder
    ? t('panel.holder', { name: holder })
    : mark && t(mark === INNOCENT ? 'panel.innocent' : 'panel.suspicious');
  return (
    <li className={classes(styles.suspect, isOff && styles.off, mark === SUSPICIOUS && styles.ringed)}>
      <button type="button" className={styles.main} {...spotProps(sheet, spot)}>
        <Portrait suspect={suspect} className={styles.portrait} />
        <span className={styles.words}>
          <span className={styles.name}>{name}</span>
          <span className={styles.line}>
            <SymbolRow suspect={suspect} />
            {chance !== undefined && chance > 0 && <b>{chanceText(chance)}</b>}
          </span>
        </span>
        {markText && <span className="sr-only">{t('sheet.noted', { mark: markText })}</span>}
      </button>
      {isLaid ? (
        <span className={styles.box} role="img" aria-label={t('sheet.laidDown')}>
          <ArrowLeftRight />
        </span>
      ) : isHeld ? (
        <span
          className={styles.box}
          role="img"
          aria-label={onlooker ? t('panel.holder', { name: names[data.seat ?? 0] }) : t('sheet.inHand')}
        >
          <Hand />
        </span>
      ) : (
        marks && (
          <button
            type="button"
            className={classes(styles.box, mark && styles.marked)}
            aria-label={t('sheet.cross', { name })}
            aria-pressed={mark === INNOCENT}
            onClick={() => marks.toggle(spot, INNOCENT)}
          >
            {holder ? (
              <SeatFace seat={Number(mark)} className={styles.holder} />
            ) : mark === INNOCENT ? (
              <X />
            ) : mark ? (
              <Search />
            ) : (
              <CircleDashed />
            )}
          </button>
        )
      )}
    </li>
  );
}

/** The bottom of the clue sheet. `children` fill the fourteenth place. */
export function Suspects({ children, ...sheet }: SheetProps & { readonly children?: ReactNode }) {
  return (
    <ul className={styles.suspects} aria-label={useTexts()('sheet.suspects')} data-spot="suspects">
      {SUSPECTS.map((suspect) => (
        <Row key={suspect} sheet={sheet} suspect={suspect} />
      ))}
      <li className={styles.spare}>{children}</li>
    </ul>
  );
}
