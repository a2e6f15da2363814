import { Hand, Undo2 } from 'lucide-react';
import type { Seat } from '../../../../core/game.ts';
import { SETTLING_MS } from '../../../../games/mission007/clock.ts';
import { latestCall } from '../../../../games/mission007/count.ts';
import { whyRefused } from '../../../../games/mission007/legality.ts';
import { BLAME_CORRECTION_MS } from '../../../../games/mission007/pacing.ts';
import type { Mission007, Phase } from '../../../../games/mission007/types.ts';
import type { TableProps } from '../../../game-api/manifest.ts';
import { SeatFace } from '../../../player/Face.tsx';
import { useSeatColours } from '../../../player/looks.ts';
import { FittedName } from '../../../ui/Name.tsx';
import { isApart } from '../presets.ts';
import { Fuse } from '../table/Fuse.tsx';
import styles from '../table/Interlude.module.css';
import { Press } from '../table/Press.tsx';
import { hasSound } from '../table/Recount.tsx';
import { RecountBoard } from '../table/RecountBoard.tsx';
import { usePlayback } from '../voice/recount-playback.ts';
import { useAloudTexts } from './texts.ts';

interface BlameProps extends TableProps<Mission007> {
  readonly phase: Extract<Phase, { kind: 'blame' }>;
}

/**
 * The recount that the players judge: under `aloud`, or after the challenge of a call that Parlour was unsure of.
 * Several people reach for the same name at once, so a name only ever adds its player. Another button takes the
 * choice back, for three seconds.
 */
export function Blame(props: BlameProps) {
  const { view, phase, players, settings, voices, proposal, play, withdrawProposal, roomNow, matchNow } =
    props;
  const t = useAloudTexts();
  const seatColour = useSeatColours();
  const { pile, seat: own } = view;
  const { target, challengers } = phase;
  const names = players.map(({ name }) => name);
  const namesOf = (seats: readonly Seat[]) => seats.map((seat) => names[seat] ?? '');
  const disputed = target === null ? [] : latestCall(pile, target);
  const playback = usePlayback(view.round, pile, target === null ? [...pile.keys()] : disputed);
  const takers = proposal?.action.type === 'blame' ? proposal.action.takers : [];
  const mayJoin = own !== null && !voices?.sharesDevice && !whyRefused(view, own, { type: 'join' });
  const advice = () => {
    if (takers.length > 0) return t('giving', { names: namesOf(takers) });
    if (target !== null) return t('unsure', { name: names[target] });
    return t(hasSound(playback) ? 'listen' : isApart(settings) ? 'agree' : 'how');
  };
  const choose = (seat: Seat) => {
    if (!takers.includes(seat)) void play({ type: 'blame', takers: [...takers, seat] });
  };
  return (
    <main className={styles.interlude} data-blame>
      <div className={styles.verdict}>
        <h2>{t('who')}</h2>
        <p role="status">
          {t('challengedBy', { names: namesOf(challengers) })} {advice()}
        </p>
      </div>
      <RecountBoard
        pile={pile}
        options={view.options}
        names={names}
        shown={pile.length}
        culprits={disputed}
        playback={playback}
      />
      <div className={styles.choices}>
        {names.map((name, seat) => (
          <Press
            key={name}
            className={styles.taker}
            style={{ background: seatColour(seat) }}
            aria-pressed={takers.includes(seat)}
            disabled={own === null}
            onPress={() => choose(seat)}
          >
            {takers.includes(seat) && <b aria-hidden>{takers.indexOf(seat) + 1}</b>}{' '}
            <SeatFace seat={seat} className={styles.face} /> <FittedName>{name}</FittedName>
          </Press>
        ))}
        {own !== null && (
          <div className={styles.extras}>
            <Press className={styles.undo} disabled={takers.length === 0} onPress={withdrawProposal}>
              <Undo2 /> {t('undo')}
            </Press>
            {mayJoin && (
              <Press className={styles.undo} onPress={() => play({ type: 'join' })}>
                <Hand /> {t('join')}
              </Press>
            )}
          </div>
        )}
      </div>
      {proposal ? (
        <Fuse since={proposal.endsAt - BLAME_CORRECTION_MS} limitMs={BLAME_CORRECTION_MS} now={roomNow} />
      ) : (
        <Fuse since={target === null ? null : phase.since} limitMs={SETTLING_MS} now={matchNow} />
      )}
    </main>
  );
}
