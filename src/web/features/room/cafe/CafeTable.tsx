import { useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { findRoom, openTable } from '../../../../client/routes.ts';
import type { Refusal } from '../../../../core/result.ts';
import { LINKED_ID } from '../../../../protocol/codes.ts';
import { listGames, useManifests } from '../../../game-api/context.ts';
import { navigate } from '../../../platform/navigation.ts';
import { isRecent, lastRoom, lastScan } from '../../../player/browser.ts';
import { useRefusalText } from '../../../player/refusals.ts';
import { SERVER } from '../../../player/server.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Loading } from '../../../ui/Page.tsx';
import { useRoomTexts } from '../texts.ts';
import { nameOnCard, newPartyRoute } from './card.ts';

const RETRY_MS = 2000;

type Finding =
  /** `own` is a match that this device left unfinished, `busy` is one of other people's, and `asleep` is a lobby whose phones are. */
  | { readonly kind: 'open' | 'own' | 'busy' | 'asleep'; readonly code: string }
  | { readonly kind: 'refused'; readonly problem: Refusal };

async function stageOf(code: string) {
  const room = await findRoom(SERVER, code);
  return room.ok ? room.value.stage : null;
}

async function scan(
  table: string,
  card: { title?: string; notOurs?: string; game?: string },
): Promise<Finding> {
  const { notOurs } = card;
  const sat = lastRoom.get();
  const scanned = lastScan.get();
  const own = sat && isRecent(sat) && scanned?.table === table && scanned.code === sat.code ? sat.code : null;
  // Asked first, because the table may have gone to another party while this one's phones slept.
  if (own && !notOurs && (await stageOf(own)) === 'playing') return { kind: 'own', code: own };
  const room = await openTable(SERVER, table, card);
  if (!room.ok) return { kind: 'refused', problem: room.error };
  const { code, isAsleep } = room.value;
  if (isAsleep && code !== own) return { kind: 'asleep', code };
  const stage = code === own ? null : await stageOf(code);
  return { kind: stage === 'playing' || stage === 'over' ? 'busy' : 'open', code };
}

function enter(table: string, code: string): void {
  lastScan.set({ table, code });
  navigate(`/r/${code}`, { replace: true });
}

const mayPass = ({ code }: Refusal): boolean => code === 'offline' || code === 'unavailable';

function Scanned({ table }: { readonly table: string }) {
  const t = useRoomTexts();
  const refusalText = useRefusalText();
  const [search] = useSearchParams();
  const [title, notOurs] = [nameOnCard(search), search.get('not') ?? undefined];
  const game = listGames(useManifests()).find((id) => id === search.get('game'));
  const [finding, setFinding] = useState<Finding | null>(null);

  useEffect(() => {
    let isShown = true;
    const look = async () => {
      const found = isShown ? await scan(table, { title, notOurs, game }) : null;
      if (!found || !isShown) return;
      if (found.kind === 'open') return enter(table, found.code);
      if (found.kind === 'refused' && mayPass(found.problem)) setTimeout(look, RETRY_MS);
      setFinding(found);
    };
    setFinding(null);
    void look();
    return () => {
      isShown = false;
    };
  }, [table, title, notOurs, game]);

  if (!finding || finding.kind === 'open') return <Loading label={t('link.joining')} />;
  if (finding.kind === 'refused') {
    const text = refusalText(finding.problem);
    if (mayPass(finding.problem)) return <Loading label={`${text} ${t('link.joining')}`} />;
    return <Notice title={t('link.cannotJoin')} text={text} />;
  }
  const { kind, code } = finding;
  return (
    <Notice title={t(`cafe.${kind}.title`)} text={t(`cafe.${kind}.text`)}>
      <Button variant="primary" onClick={() => enter(table, code)}>
        {t(`cafe.${kind}.enter`)}
      </Button>
      <Button onClick={() => navigate(newPartyRoute(table, title, code, game), { replace: true })}>
        {t('cafe.newGame')}
      </Button>
    </Notice>
  );
}

export function CutLink() {
  const t = useRoomTexts();
  return <Notice title={t('cafe.cut.title')} text={t('cafe.cut.text')} />;
}

/** Where a printed table card leads: on to the room that its table has now. */
export default function CafeTable({ params: { table } }: { readonly params: { table: string } }) {
  return LINKED_ID.test(table) ? <Scanned table={table} /> : <CutLink />;
}
