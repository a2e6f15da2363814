import { useEffect, useState, useSyncExternalStore } from 'react';
import { useSearchParams } from 'wouter';
import { RemoteRoom } from '../../client/remote-room.ts';
import { readCode } from '../../room/codes.ts';
import { Button } from '../kit/Button.tsx';
import { Notice } from '../kit/Notice.tsx';
import { navigate } from '../kit/navigation.ts';
import { Loading } from '../kit/Page.tsx';
import { lastRoom, ownName, ownTab, ownToken } from '../player.ts';
import { NeedsReload, reloadOnce } from '../Recovery.tsx';
import { useRefusalText } from '../refusals.ts';
import { askServer, SERVER, serverInfo } from '../server.ts';
import { Banner } from './Holds.tsx';
import { useClientState } from './handle.ts';
import { RoomScreen } from './RoomScreen.tsx';
import { useRoomTexts } from './texts.ts';

function Joined({ remote, display }: { readonly remote: RemoteRoom; readonly display: boolean }) {
  const t = useRoomTexts();
  const refusalText = useRefusalText();
  const { kind, problem } = useSyncExternalStore(remote.subscribe, remote.getStatus);
  const { snapshot, closed, storageFailing } = useClientState(remote.client);
  const seatedIn = snapshot?.seat == null ? null : snapshot.table.code;
  const isOutgrown = problem?.code === 'protocol-changed';

  useEffect(() => {
    if (isOutgrown) reloadOnce();
    if (kind === 'connected' && serverInfo.get() === null) void askServer();
  }, [isOutgrown, kind]);
  useEffect(() => {
    if (!seatedIn) return;
    lastRoom.set({ code: seatedIn, at: Date.now() });
    // A pass has done its work, and must not stay in an address that may be copied.
    navigate(`/r/${seatedIn}`, { replace: true });
  }, [seatedIn]);

  if (isOutgrown) return <NeedsReload />;
  if (kind === 'failed')
    return <Notice title={t('link.cannotJoin')} text={problem && refusalText(problem)} />;
  if (closed)
    return (
      <Notice title={t(`link.${closed}`)}>
        {closed === 'elsewhere' && (
          <Button variant="primary" onClick={() => remote.takeOver()}>
            {t('link.playHere')}
          </Button>
        )}
      </Notice>
    );
  if (!snapshot)
    return <Loading label={problem ? `${refusalText(problem)} ${t('link.joining')}` : t('link.joining')} />;
  return (
    <>
      <RoomScreen handle={remote} display={display} />
      {(kind !== 'connected' || storageFailing) && (
        <Banner alarm>{t(storageFailing ? 'link.storage' : 'link.reconnecting')}</Banner>
      )}
    </>
  );
}

export default function OnlineRoom({ params }: { readonly params: { code: string; role?: string } }) {
  const [search] = useSearchParams();
  const [transfer] = useState(search.get('pass') ?? undefined);
  const [remote, setRemote] = useState<RemoteRoom | null>(null);
  const code = readCode(params.code) ?? params.code;
  const display = params.role === 'display';

  useEffect(() => {
    const role = display ? 'display' : 'person';
    const joined = new RemoteRoom([SERVER], code, {
      token: ownToken(),
      tab: ownTab(),
      name: ownName(),
      role,
      transfer,
    });
    const stop = new AbortController();
    for (const event of ['online', 'visibilitychange', 'pageshow'])
      addEventListener(event, joined.wake, { signal: stop.signal });
    setRemote(joined);
    return () => {
      stop.abort();
      joined.close();
    };
  }, [code, display, transfer]);

  return remote && <Joined remote={remote} display={display} />;
}
