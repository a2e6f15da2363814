import { RotateCw } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { itemAt } from '../../../../core/lists.ts';
import type { View } from '../../../../games/mission007/types.ts';
import type { Player } from '../../../game-api/manifest.ts';
import { Face } from '../../../player/Face.tsx';
import { colourOf } from '../../../player/looks.ts';
import { Ring } from '../../../player/Ring.tsx';
import { classes } from '../../../ui/classes.ts';
import { FittedName } from '../../../ui/Name.tsx';
import { showsTurn } from './events.ts';
import { LatestCall } from './Players.tsx';
import styles from './SeatRing.module.css';
import { useTableTexts } from './texts.ts';

interface SeatRingProps {
  readonly view: View;
  readonly players: readonly Player[];
  readonly prompts: boolean;
  /** The pile. */
  readonly children: ReactNode;
}

/** Every seat round the pile, with the way that the turn goes and who flipped last. */
export function SeatRing({ view, players, prompts, children }: SeatRingProps) {
  const t = useTableTexts();
  const { phase, pile, stackSizes } = view;
  const due = 'seat' in phase && showsTurn(view, prompts) ? phase.seat : undefined;
  const middle = (
    <>
      <div className={classes(styles.pile, players.length % 2 === 1 && styles.underSeat)}>{children}</div>
      <p className={styles.direction}>
        <RotateCw /> {t('clockwise')}
      </p>
    </>
  );
  return (
    <Ring
      seats={players.length}
      nearest={view.seat}
      label={t('players')}
      middle={middle}
      className={styles.ring}
    >
      {(seat) => {
        const player = itemAt(players, seat);
        const hasFlipped = due === undefined && pile.at(-1)?.seat === seat;
        return (
          <div
            className={classes(styles.seat, hasFlipped && styles.flipped)}
            style={{ '--seat': colourOf(player) } as CSSProperties}
            data-spot={`seat:${seat}`}
            aria-current={seat === due || undefined}
          >
            <Face of={player} />
            <b aria-hidden>{stackSizes[seat]}</b>
            <strong>
              <FittedName>{seat === view.seat ? t('you') : player.name}</FittedName>
            </strong>
            <span className="sr-only">{t('cards', { count: stackSizes[seat] })}</span>
            {hasFlipped && <small>{t('flippedLast')}</small>}
            <LatestCall view={view} seat={seat} className={styles.call} />
          </div>
        );
      }}
    </Ring>
  );
}
