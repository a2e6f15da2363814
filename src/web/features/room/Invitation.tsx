import { useStore } from '@nanostores/react';
import { Share2, TriangleAlert } from 'lucide-react';
import { shareText } from '../../platform/share.ts';
import { linkTo, serverInfo } from '../../player/server.ts';
import { Button } from '../../ui/Button.tsx';
import { QrCode } from '../../ui/QrCode.tsx';
import { toast } from '../../ui/toast.ts';
import styles from './Invitation.module.css';
import { useRoomTexts } from './texts.ts';

export const useLinkTo = (route: string) => linkTo(route, useStore(serverInfo));

export function ShareButton({ url }: { readonly url: string }) {
  const t = useRoomTexts();
  const share = async () => {
    const outcome = await shareText(url);
    if (outcome !== 'shared') toast(outcome === 'copied' ? t('invite.copied') : t('invite.byHand'));
  };
  return (
    <Button size="small" icon={<Share2 />} onClick={share}>
      {t('invite.share')}
    </Button>
  );
}

export function LocalhostWarning() {
  return (
    <p className={styles.warning}>
      <TriangleAlert /> {useRoomTexts()('invite.local')}
    </p>
  );
}

interface InvitationProps {
  readonly route: string;
  readonly code?: string;
  /** For a screen that nobody touches: as wide as its box, and with no button. */
  readonly poster?: boolean;
  /** What the QR code is, if it is not a way into a room. */
  readonly label?: string;
  /** For a link that is too long for anyone to copy by hand. */
  readonly hidesLink?: boolean;
}

/** A link, as a QR code and as text that can be copied by hand. */
export function Invitation({ route, code, poster, label, hidesLink }: InvitationProps) {
  const t = useRoomTexts();
  const { url, isLocal } = useLinkTo(route);
  return (
    <div className={poster ? styles.poster : styles.invitation}>
      <QrCode text={url} label={label ?? t('invite.qr')} className={styles.qr} />
      <div className={styles.words}>
        {code && (
          <p>
            <span className="soft">{t('invite.code')}</span>
            <strong className={styles.code} data-code>
              {code}
            </strong>
          </p>
        )}
        {!poster && <ShareButton url={url} />}
      </div>
      <p className={styles.url} hidden={hidesLink} data-link>
        {url}
      </p>
      {isLocal && <LocalhostWarning />}
    </div>
  );
}
