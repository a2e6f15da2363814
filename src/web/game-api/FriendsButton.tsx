import { useStore } from '@nanostores/react';
import { Users } from 'lucide-react';
import { useState } from 'react';
import { createRoom } from '../../client/routes.ts';
import type { GameId } from '../../games/index.ts';
import { defineTexts } from '../locales/i18n.ts';
import { navigate } from '../platform/navigation.ts';
import { useRefusalText } from '../player/refusals.ts';
import { SERVER, serverInfo } from '../player/server.ts';
import { Button } from '../ui/Button.tsx';
import { toast } from '../ui/toast.ts';
import { useManifests } from './context.ts';

const useTexts = defineTexts('app', 'home');

/** Opens a room for a game, and goes to it. It shows only where there is a server. */
export function FriendsButton({
  game,
  variant,
}: {
  readonly game: GameId;
  readonly variant: 'primary' | 'secondary';
}) {
  const t = useTexts();
  const refusalText = useRefusalText();
  const { room } = useManifests()[game];
  const [isOpening, setOpening] = useState(false);
  const openRoom = async () => {
    setOpening(true);
    const created = await createRoom(SERVER, { game, ...room });
    setOpening(false);
    if (created.ok) navigate(`/r/${created.value.code}`);
    else toast(refusalText(created.error));
  };
  return (
    useStore(serverInfo) !== null && (
      <Button variant={variant} icon={<Users />} disabled={isOpening} onClick={openRoom}>
        {t('friends')}
      </Button>
    )
  );
}
