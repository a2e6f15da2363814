import { Clapperboard, House, SlidersHorizontal, Trophy } from 'lucide-react';
import { use } from 'react';
import { creditedWinner, type FinishedMatch, isWorthKeeping } from '../../../../protocol/match-result.ts';
import { useHashPath } from '../../../platform/navigation.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { nameAt, type RoomContext } from '../handle.ts';
import { AfterQuickPlay } from '../strangers/AfterQuickPlay.tsx';
import { useRoomTexts } from '../texts.ts';
import { WaitingChoice, WaitingList } from '../Waiting.tsx';
import { DownloadButton } from './DownloadButton.tsx';
import { NextMatch } from './NextMatch.tsx';
import { Onward } from './onward.ts';
import { PictureButton } from './PictureButton.tsx';
import styles from './Result.module.css';
import { Score } from './Score.tsx';

/** The running score, and the ways on. */
export function AfterMatch({ room, result }: { readonly room: RoomContext; readonly result: FinishedMatch }) {
  const t = useRoomTexts();
  const { table, seat, ask } = room;
  const { id, record, winner } = result;
  const { rematches, start, sharesDevice } = table.policy;
  const [path] = useHashPath();
  return (
    <div className={styles.after}>
      {use(Onward)}
      {start === 'countdown' && <AfterQuickPlay room={room} id={id} />}
      {table.tournament && (
        <LinkButton variant="primary" size="large" to={`/e/${table.tournament}`} icon={<Trophy />}>
          {t('assembly.back')}
        </LinkButton>
      )}
      <NextMatch room={room} id={id} />
      <WaitingChoice room={room} />
      {rematches && <Score room={room} />}
      {rematches && winner !== null && creditedWinner(result) === null && (
        <p>{t('end.botWon', { name: nameAt(room, winner) })}</p>
      )}
      {!room.isDisplay && (
        <div className={styles.ways}>
          {isWorthKeeping(result) && (
            <LinkButton size="small" to={`/m/${id}?from=${path}`} icon={<Clapperboard />}>
              {t('end.replay')}
            </LinkButton>
          )}
          {winner !== null && <PictureButton room={room} result={result} />}
          <DownloadButton
            id={id}
            record={record}
            names={room.players.map(({ name }) => name)}
            seat={sharesDevice ? null : seat}
          />
          {room.may('to-lobby') && (
            <Button size="small" icon={<SlidersHorizontal />} onClick={() => ask({ type: 'to-lobby' })}>
              {t('end.lobby')}
            </Button>
          )}
          <LinkButton size="small" to="/" icon={<House />}>
            {t('end.home')}
          </LinkButton>
        </div>
      )}
      {/* Last, so that someone who joins the queue moves no button. */}
      <WaitingList room={room} />
    </div>
  );
}
