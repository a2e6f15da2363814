import { Play } from 'lucide-react';
import { useWakeLock } from '../../../platform/wake-lock.ts';
import { Button } from '../../../ui/Button.tsx';
import { useDuration } from '../../../ui/duration.ts';
import { Page } from '../../../ui/Page.tsx';
import { nameOf, type RoomContext, waitFor } from '../handle.ts';
import { NewsLine } from '../news/NewsLine.tsx';
import { useRoomTexts } from '../texts.ts';
import { useVoices } from '../voices.ts';
import { useSummary } from './Choices.tsx';
import styles from './Lobby.module.css';
import { Seats } from './Seats.tsx';

/** The lobby of a tournament's table, which deals by itself once everyone has come. */
export function Assembly({ room }: { readonly room: RoomContext }) {
  const [t, duration, voices] = [useRoomTexts(), useDuration(), useVoices(room)];
  const { ui, table } = room;
  const names = waitFor(room, 'ready')?.members.map((id) => nameOf(room, id)) ?? [];
  useWakeLock();
  return (
    <Page bleeds title={table.title ?? ''} back={`/e/${table.tournament}`} className={styles.lobby}>
      <Seats room={room} />
      <div className={styles.side}>
        <h2 role="status">{t('lobby.waitingFor', { names })}</h2>
        <p className="soft">{useSummary(room)}</p>
        {room.may('start') ? (
          <Button variant="primary" icon={<Play />} onClick={() => room.ask({ type: 'start' })}>
            {t(room.allowsBots ? 'lobby.startBotFor' : 'lobby.startWithout', { names })}
          </Button>
        ) : (
          <p>{t('assembly.text', { time: duration(table.policy.patienceMs.guest) })}</p>
        )}
        {voices && ui.Preparation && (
          <ui.Preparation options={table.options} settings={table.settings} voices={voices} />
        )}
        <NewsLine room={room} />
      </div>
    </Page>
  );
}
