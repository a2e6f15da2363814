import { Crown } from 'lucide-react';
import type { CSSProperties } from 'react';
import type { FinishedMatch } from '../../../../protocol/match-result.ts';
import { Face } from '../../../player/Face.tsx';
import { colourOf } from '../../../player/looks.ts';
import { FittedName, Name, widthsOf } from '../../../ui/Name.tsx';
import type { RoomContext } from '../handle.ts';
import { useRoomTexts } from '../texts.ts';
import styles from './Result.module.css';
import { podiumColumn, type Standings, useStandings } from './standings.ts';

export function Steps({ places }: Pick<Standings, 'places'>) {
  const t = useRoomTexts();
  return (
    <ol className={styles.podium} aria-label={t('end.places')}>
      {places.map(({ seat, player, hasWon }, index) => (
        <li
          key={seat}
          data-place={player.place}
          style={
            {
              order: podiumColumn(index),
              ...widthsOf(player.name),
              '--place': player.place,
              '--seat': colourOf(player),
            } as CSSProperties
          }
        >
          {hasWon && <Crown className={styles.crown} />}
          <Face of={player} />
          <FittedName>{player.name}</FittedName>
          {player.leftOrder !== null && <small> ({t('end.wentEarly')})</small>}
          <b>{player.place}</b>
        </li>
      ))}
    </ol>
  );
}

/** The players by their places, and two or three true things about the match. */
export function Podium({ room, result }: { readonly room: RoomContext; readonly result: FinishedMatch }) {
  const t = useRoomTexts();
  const { places, highlights } = useStandings(room, result);
  return (
    <>
      <Steps places={places} />
      <ul className={styles.highlights} aria-label={t('end.highlights')}>
        {highlights.map(({ player, text }) => (
          <li key={player.name + text}>
            <Face of={player} />
            <p>
              <b>
                <Name>{player.name}</Name>
              </b>{' '}
              {text}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}
