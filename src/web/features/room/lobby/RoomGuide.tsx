import { EyeOff, Play, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { GuideRequest, GuideState } from '../../../../protocol/guide.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Player } from '../../guide/Player.tsx';
import { useGuideTexts } from '../../guide/texts.ts';
import type { RoomContext } from '../handle.ts';
import { NewsLine, RoomForNews } from '../news/NewsLine.tsx';

/** The guide that the whole lobby is watching. Anyone can pause or turn it, and a display only follows. */
export default function RoomGuide({
  room,
  state,
}: {
  readonly room: RoomContext;
  readonly state: GuideState;
}) {
  const t = useGuideTexts();
  const { table, players, member, isDisplay, handle } = room;
  const [isLeaving, setLeaving] = useState(false);
  const watching = useMemo(
    () =>
      table.seats.flatMap((seat, index) =>
        seat.kind === 'person' && seat.member !== null && !state.away.includes(seat.member)
          ? { ...seat, name: players[index]?.name ?? '' }
          : [],
      ),
    [table.seats, players, state.away],
  );
  const own = watching.findIndex((learner) => learner.member === member);
  const send = (request: GuideRequest) => void room.ask({ type: 'guide', request });
  const stop = () => send({ do: 'stop' });
  return (
    <RoomForNews room={room}>
      <Player
        game={table.game}
        state={state}
        now={handle.client.roomNow}
        learners={watching}
        own={own < 0 ? null : own}
        seated={table.seats.filter(({ kind }) => kind !== 'empty').length}
        send={isDisplay ? undefined : send}
        narrates={isDisplay || (own === 0 && !table.hasDisplay)}
        controls={
          <>
            <NewsLine room={room} />
            {!isDisplay && (
              <IconButton label={t('close')} onClick={() => setLeaving(true)}>
                <X />
              </IconButton>
            )}
          </>
        }
        onward={
          !isDisplay && (
            <Button variant="primary" icon={<Play />} onClick={stop}>
              {t(state.audience.hasBox ? 'onward.box' : 'onward.lobby')}
            </Button>
          )
        }
      />
      <Dialog open={isLeaving} placement="centre" title={t('close')} onClose={() => setLeaving(false)}>
        <div className="stack tight">
          <Button variant="primary" icon={<EyeOff />} onClick={() => send({ do: 'look', isAway: true })}>
            {t('lookAway')}
          </Button>
          <Button icon={<X />} onClick={stop}>
            {t('stopForAll')}
          </Button>
        </div>
      </Dialog>
    </RoomForNews>
  );
}
