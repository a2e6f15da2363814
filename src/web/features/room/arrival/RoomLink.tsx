import { useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { mayMend, previewRoom } from '../../../../client/routes.ts';
import type { Result } from '../../../../core/result.ts';
import { readLinkedCode } from '../../../../protocol/codes.ts';
import type { RoomPreview } from '../../../../protocol/http.ts';
import { preloadGameUi, useManifests } from '../../../game-api/context.ts';
import { withTexts } from '../../../locales/i18n.ts';
import { keepTrying } from '../../../platform/retry.ts';
import { lastRoom, ownToken, renewToken } from '../../../player/browser.ts';
import { playerName } from '../../../player/identity.ts';
import { useRefusalText } from '../../../player/refusals.ts';
import { SERVER } from '../../../player/server.ts';
import { lazyScreen } from '../../../ui/lazy-screen.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { Loading } from '../../../ui/Page.tsx';
import { visitedRoom } from '../visit.ts';
import { Arrival, useArrivalTexts } from './Arrival.tsx';

const loadRoom = () => import('../OnlineRoom.tsx');
const OnlineRoom = lazyScreen(loadRoom);

function Invited({ code }: { readonly code: string }) {
  const t = useArrivalTexts();
  const refusalText = useRefusalText();
  const manifests = useManifests();
  const [preview, setPreview] = useState<Result<RoomPreview> | null>(null);
  const [hasAccepted, setAccepted] = useState(false);
  const [mayPass, setMayPass] = useState(false);
  useEffect(
    () =>
      keepTrying(async () => {
        const token = ownToken();
        const answer = await previewRoom(SERVER, code, token);
        if (!answer.ok && answer.error.code === 'signed-out') {
          renewToken(token);
          return false;
        }
        setPreview(answer);
        setMayPass(mayMend(answer));
        if (!answer.ok) return !mayMend(answer);
        // The rest of the app arrives while the guest types.
        withTexts(loadRoom()).catch(() => {});
        void preloadGameUi(manifests[answer.value.game]);
        // Whoever has a name, and opens a room of their own, has nothing to be asked.
        const isOwn = answer.value.people.length === 0 && playerName.get() !== '';
        if (answer.value.isKnown || isOwn) setAccepted(true);
        return true;
      }),
    [code, manifests],
  );

  if (hasAccepted) return <OnlineRoom code={code} />;
  const { policy, stage } = preview?.ok ? preview.value : {};
  if (policy?.isReserved && (stage !== 'lobby' || policy.start === 'gathered'))
    return <Notice title={t('cannotJoin')} text={t('reserved')} />;
  if (preview?.ok) return <Arrival room={preview.value} onAccept={() => setAccepted(true)} />;
  if (preview && !mayPass) return <Notice title={t('cannotJoin')} text={refusalText(preview.error)} />;
  return <Loading label={preview ? `${refusalText(preview.error)} ${t('joining')}` : t('joining')} />;
}

/** Where a room's link leads. It comes with the first page's script, so that an invitation shows at once. */
export function RoomLink({ params }: { readonly params: { code: string; role?: string } }) {
  const code = readLinkedCode(params.code) ?? params.code;
  const hasPass = useSearchParams()[0].has('pass');
  const isDisplay = params.role === 'display';
  const [hasBeenIn] = useState(() => [visitedRoom.get(), lastRoom.get()?.code].includes(code) || hasPass);
  return hasBeenIn || hasPass || isDisplay ? (
    <OnlineRoom code={code} display={isDisplay} />
  ) : (
    <Invited code={code} />
  );
}
