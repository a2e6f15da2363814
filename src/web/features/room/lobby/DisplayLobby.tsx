import { Smartphone } from 'lucide-react';
import { useManifests } from '../../../game-api/context.ts';
import { useLanguage } from '../../../locales/language.ts';
import { guestTable } from '../../../platform/guests.ts';
import { useWakeLock } from '../../../platform/wake-lock.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { FittedName, widthInEm } from '../../../ui/Name.tsx';
import { useTitle } from '../../../ui/Page.tsx';
import { SoundButton } from '../../../ui/SoundButton.tsx';
import { CallStaff } from '../cafe/CallStaff.tsx';
import type { RoomContext } from '../handle.ts';
import { Invitation } from '../Invitation.tsx';
import { NewsLine } from '../news/NewsLine.tsx';
import { useRoomTexts } from '../texts.ts';
import { useSummary } from './Choices.tsx';
import styles from './Lobby.module.css';
import { Seats } from './Seats.tsx';

/** The shared display while people gather: the way in, and the faces of those who have come. */
export function DisplayLobby({ room }: { readonly room: RoomContext }) {
  const t = useRoomTexts();
  const { game, code, title } = room.table;
  const gameTitle = useManifests()[game].describe(useLanguage()).title;
  useTitle(gameTitle);
  useWakeLock();
  // A title that needs a second line takes its height from the QR code.
  const isLong = widthInEm(title ?? '') > 13;
  return (
    <main className={styles.show} data-long-title={isLong || undefined}>
      <div className={styles.poster}>
        <h1>{title ? <FittedName>{title}</FittedName> : t('invite.waiting')}</h1>
        <Invitation poster route={`/r/${code}`} code={code} />
        <div className={styles.more}>
          <SoundButton />
          {guestTable && <CallStaff />}
          {!guestTable && (
            <LinkButton to={`/r/${code}`} variant="quiet" size="small" icon={<Smartphone />}>
              {t('invite.playHere')}
            </LinkButton>
          )}
        </div>
        <NewsLine room={room} />
      </div>
      <Seats room={room}>
        <h2>{gameTitle}</h2>
        <p>{useSummary(room)}</p>
      </Seats>
    </main>
  );
}
