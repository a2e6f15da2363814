import { Download, ImageIcon, Share2 } from 'lucide-react';
import { useState } from 'react';
import type { FinishedMatch } from '../../../../protocol/match-result.ts';
import { useManifests } from '../../../game-api/context.ts';
import { useLanguage } from '../../../locales/language.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import type { RoomContext } from '../handle.ts';
import { ShareButton, useLinkTo } from '../Invitation.tsx';
import { useRoomTexts } from '../texts.ts';
import { drawPicture } from './picture.ts';
import styles from './Result.module.css';
import { type Standings, useStandings } from './standings.ts';

interface SharePictureProps {
  readonly title: string;
  readonly standings: Standings;
  /** Of the file. */
  readonly name: string;
  /** Where others can see the result. Null if it is on this device alone. */
  readonly route: string | null;
}

const bytesOf = (picture: string) =>
  Uint8Array.from(atob(picture.split(',')[1] ?? ''), (byte) => byte.charCodeAt(0));

/** The result as a picture. It is shown as well as offered, since in an app's own browser only a long press can save it. */
export function SharePicture({ title, standings, name, route }: SharePictureProps) {
  const t = useRoomTexts();
  const link = useLinkTo(route ?? '');
  const [picture, setPicture] = useState<string | null>(null);
  const shared = picture && { files: [new File([bytesOf(picture)], name, { type: 'image/png' })] };
  return (
    <>
      <Button
        size="small"
        icon={<ImageIcon />}
        onClick={async () => setPicture(await drawPicture(title, standings))}
      >
        {t('end.picture')}
      </Button>
      {picture && (
        <Dialog title={t('end.picture')} onClose={() => setPicture(null)}>
          <div className="stack tight">
            <img
              src={picture}
              alt={`${title}: ${standings.headline}`}
              width={1200}
              height={630}
              className={styles.picture}
            />
            <p className="soft">{t('end.pictureHint')}</p>
            <div className={styles.ways}>
              {shared && navigator.canShare?.(shared) && (
                // A share that fails, or that the player closes, leaves the other two ways.
                <Button
                  size="small"
                  variant="primary"
                  icon={<Share2 />}
                  onClick={() => navigator.share(shared).catch(() => {})}
                >
                  {t('end.sharePicture')}
                </Button>
              )}
              <Button
                size="small"
                icon={<Download />}
                onClick={() =>
                  Object.assign(document.createElement('a'), { href: picture, download: name }).click()
                }
              >
                {t('end.savePicture')}
              </Button>
              {route !== null && !link.isLocal && <ShareButton url={link.url} />}
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function PictureButton({
  room,
  result,
}: {
  readonly room: RoomContext;
  readonly result: FinishedMatch;
}) {
  const { id, game } = result;
  const { title } = useManifests()[game].describe(useLanguage());
  return (
    <SharePicture
      title={title}
      standings={useStandings(room, result)}
      name={`${game}-${id.slice(0, 8)}.png`}
      route={room.table.policy.isLocal ? null : `/m/${id}`}
    />
  );
}
