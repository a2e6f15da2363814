import { Share2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useManifests } from '../../game-api/context.ts';
import { shareText } from '../../platform/share.ts';
import { linkTo } from '../../player/server.ts';
import { Button } from '../../ui/Button.tsx';
import { toast } from '../../ui/toast.ts';
import { shareDailies } from './clubs.ts';
import { useStatusTexts } from './DailyStatus.tsx';

interface ShareDayProps {
  readonly route: string;
  readonly heading: string;
  /** How it went, in signs that give nothing away. */
  readonly marks: string;
  readonly streak: number;
}

export function ShareDay({ route, heading, marks, streak }: ShareDayProps) {
  const t = useStatusTexts();
  const [unshared, setUnshared] = useState('');
  const manifests = useManifests();
  useEffect(() => void shareDailies(manifests).catch(() => {}), [manifests]);
  const share = async () => {
    const { url, isLocal } = linkTo(`/#${route}`);
    const lines = [
      `Parlour · ${heading}`,
      marks,
      streak > 1 && `🔥 ${t('streak', { count: streak })}`,
      !isLocal && url,
    ];
    const text = lines.filter(Boolean).join('\n');
    const outcome = await shareText(text);
    if (outcome === 'copied') toast(t('copied'));
    if (outcome === 'failed') setUnshared(text);
  };
  return (
    <>
      <Button variant="primary" icon={<Share2 />} onClick={share}>
        {t('share')}
      </Button>
      {unshared && <p>{unshared}</p>}
    </>
  );
}
