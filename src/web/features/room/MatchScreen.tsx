import { type ComponentType, useMemo } from 'react';
import type { GameTypes } from '../../../core/game.ts';
import type { MatchView } from '../../../protocol/snapshot.ts';
import { useManifests } from '../../game-api/context.ts';
import type { TableProps } from '../../game-api/manifest.ts';
import { useLanguage } from '../../locales/language.ts';
import { useWakeLock } from '../../platform/wake-lock.ts';
import { Page, useTitle } from '../../ui/Page.tsx';
import type { RoomContext } from './handle.ts';
import { Invitation } from './Invitation.tsx';
import { Controls } from './Menu.tsx';
import { NewsLine, RoomForNews } from './news/NewsLine.tsx';
import { useKeptNotes } from './notes.ts';
import { PauseCover } from './Pauses.tsx';
import { AfterMatch } from './result/AfterMatch.tsx';
import { Podium } from './result/Podium.tsx';
import { useStandInVerdict } from './result/standings.ts';
import { useHiddenNamesInMatch } from './talk/hidden-names.ts';
import { useRoomTexts } from './texts.ts';
import { useVoices } from './voices.ts';

interface MatchScreenProps {
  readonly room: RoomContext;
  readonly match: MatchView;
  readonly Table?: ComponentType<TableProps<GameTypes>>;
}

export function MatchScreen({ room, match, Table = room.ui.Table }: MatchScreenProps) {
  const manifests = useManifests();
  const t = useRoomTexts();
  const { table, handle, ui } = room;
  const { id, result } = match;
  useTitle(manifests[table.game].describe(useLanguage()).title);
  useWakeLock(result === null);
  useKeptNotes(room, id);
  useHiddenNamesInMatch(table, id);
  const standInVerdict = useStandInVerdict(room, result);
  const voices = useVoices(room);
  const buttons = useMemo(() => <Controls room={room} />, [room]);
  const news = <NewsLine room={room} match={match} />;

  const actions = result && <AfterMatch room={room} result={result} />;
  const podium = result && <Podium room={room} result={result} />;
  if (result?.winner === null)
    return (
      <Page title={t('end.abandoned')} className="stack">
        {news}
        {result.isRated && podium}
        {actions}
      </Page>
    );
  const props: TableProps<GameTypes> = {
    matchId: id,
    view: match.view,
    players: room.players,
    settings: table.settings,
    play: (action) => handle.client.play(action).then(room.report),
    matchNow: handle.client.matchNow,
    roomNow: handle.client.roomNow,
    hold: match.hold,
    skipInterlude: () => handle.send({ type: 'skip' }),
    proposal: match.proposal,
    withdrawProposal: () => handle.send({ type: 'withdraw-proposal' }),
    forcedAt: match.forcedAt,
    voices,
    pause: handle.pause,
    controls: (
      <>
        {news}
        {buttons}
      </>
    ),
    ending: result && { record: result.record, standInVerdict, podium, actions },
  };
  return (
    <RoomForNews room={room}>
      {room.isDisplay ? (
        <ui.Display
          {...props}
          invitation={<Invitation poster route={`/r/${table.code}`} code={table.code} />}
        />
      ) : (
        <Table {...props} />
      )}
      <PauseCover room={room} match={match} />
    </RoomForNews>
  );
}
