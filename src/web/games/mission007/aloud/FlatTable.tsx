import { Hand } from 'lucide-react';
import type { CSSProperties } from 'react';
import { itemAt } from '../../../../core/lists.ts';
import type { Mission007 } from '../../../../games/mission007/types.ts';
import { useSeatClients } from '../../../features/local/SharedDevice.tsx';
import { SeatFace } from '../../../player/Face.tsx';
import { useSeatColours } from '../../../player/looks.ts';
import { classes } from '../../../ui/classes.ts';
import { FittedName } from '../../../ui/Name.tsx';
import { CardDisc } from '../art/CardDisc.tsx';
import { Frame, type Props, TimeLeft } from '../table/Frame.tsx';
import { FlipPress, Press } from '../table/Press.tsx';
import { useTableTexts } from '../table/texts.ts';
import { useWording } from '../table/wording.ts';
import styles from './FlatTable.module.css';
import { useAloudTexts } from './texts.ts';

/** Where each seat's zone is, clockwise from the bottom, as a grid area and the turn that faces its player. */
const ZONES = {
  bottom: ['3 / 1 / 4 / 5', 0],
  bottomRight: ['3 / 3 / 4 / 5', 0],
  bottomLeft: ['3 / 1 / 4 / 3', 0],
  left: ['2 / 1', 90],
  top: ['1 / 1 / 2 / 5', 180],
  topLeft: ['1 / 1 / 2 / 3', 180],
  topRight: ['1 / 3 / 2 / 5', 180],
  right: ['2 / 4', 270],
} as const;

const LAYOUTS: Readonly<Record<number, readonly (keyof typeof ZONES)[]>> = {
  2: ['bottom', 'top'],
  3: ['bottom', 'topLeft', 'topRight'],
  4: ['bottom', 'left', 'top', 'right'],
  5: ['bottom', 'left', 'topLeft', 'topRight', 'right'],
  6: ['bottomRight', 'bottomLeft', 'left', 'topLeft', 'topRight', 'right'],
};

/** Each is under the digit that flips for the same seat. */
const CHALLENGE_KEYS = 'QWERTY';

function Flat(props: Props) {
  const t = useAloudTexts();
  const table = useTableTexts();
  const wording = useWording();
  const seatColour = useSeatColours();
  const clients = useSeatClients<Mission007>();
  const { view, players } = props;
  const { phase, pile, stackSizes } = view;
  const card = pile.at(-1)?.card;
  return (
    <main className={classes(styles.flat, players.length < 4 && styles.noSides)}>
      {LAYOUTS[players.length]?.map((zone, seat) => {
        const [gridArea, turn] = ZONES[zone];
        const stands = 'seat' in phase && phase.seat === seat && phase.kind !== 'flip';
        const { name } = itemAt(players, seat);
        const { play } = itemAt(clients, seat);
        const style = { gridArea, '--seat': seatColour(seat), '--turn': `${turn}deg` } as CSSProperties;
        return (
          <div key={zone} className={styles.edge} data-turn={turn} style={style}>
            <FlipPress
              shortcut={`${seat + 1}`}
              data-spot={`flip:${seat}`}
              className={classes(styles.zone, stands && styles.stands)}
              onPress={() => play({ type: 'flip' })}
            >
              <span className={styles.label}>
                <FittedName>{name}</FittedName>
                <b>
                  <SeatFace seat={seat} /> <span>{stackSizes[seat]}</span>
                </b>
                <small>
                  {stands ? (phase.kind === 'lead' ? t('leads') : table('stamp.lastCard')) : table('flip')}
                </small>
              </span>
            </FlipPress>
            <Press
              shortcut={CHALLENGE_KEYS[seat]}
              data-spot={`challenge:${seat}`}
              className={styles.hand}
              aria-label={t('challengeBy', { name })}
              onPress={() => play({ type: 'challenge' })}
            >
              <Hand />
            </Press>
          </div>
        );
      })}
      <div
        className={styles.middle}
        role="img"
        data-spot="pile"
        data-card={card}
        aria-label={card ? table('topCard', { card: wording.card(card) }) : t('middle')}
      >
        {card ? (
          <CardDisc key={pile.length} card={card} className={styles.disc} />
        ) : (
          <span className={styles.empty}>{t('middle')}</span>
        )}
      </div>
      <div className={styles.time}>{phase.kind === 'last-card' && <TimeLeft {...props} />}</div>
    </main>
  );
}

/** One device in the middle of the table. */
export function FlatTable(props: Props) {
  // Nobody is "you" here, except that someone has to be able to hand the pile out and skip a recount.
  const isJudging = props.view.phase.kind === 'blame' || props.hold?.kind === 'interlude';
  return (
    <Frame {...props} view={isJudging ? props.view : { ...props.view, seat: null }}>
      <Flat {...props} />
    </Frame>
  );
}
