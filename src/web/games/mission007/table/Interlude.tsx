import { FastForward } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo } from 'react';
import { isPlayedBack, layOutTimes, recountMs } from '../../../../games/mission007/pacing.ts';
import type { Mission007, Round } from '../../../../games/mission007/types.ts';
import type { Hold } from '../../../../protocol/snapshot.ts';
import type { TableProps } from '../../../game-api/manifest.ts';
import { vibrate } from '../../../platform/haptics.ts';
import { playTones } from '../../../platform/sound.ts';
import { SeatFace } from '../../../player/Face.tsx';
import { useSeatColours } from '../../../player/looks.ts';
import { announce } from '../../../ui/announce.ts';
import { useChange } from '../../../ui/change.ts';
import { classes } from '../../../ui/classes.ts';
import { useSampled } from '../../../ui/clock.ts';
import { Name } from '../../../ui/Name.tsx';
import { CardBack } from '../art/CardFace.tsx';
import { mayOverrule, OverruleButton } from '../voice/OverruleButton.tsx';
import { usePlayback } from '../voice/recount-playback.ts';
import { SOUNDS } from './events.ts';
import styles from './Interlude.module.css';
import { Press } from './Press.tsx';
import { RecountLegend } from './Recount.tsx';
import { RecountBoard } from './RecountBoard.tsx';
import { useTableTexts } from './texts.ts';
import { catchers, culpritCards, shareOf, useVerdict } from './verdict.ts';

/** Taps that were meant for the pad must not skip what has only just covered it. */
const UNSKIPPABLE_MS = 700;

interface InterludeProps extends TableProps<Mission007> {
  readonly hold: Extract<Hold, { kind: 'interlude' }>;
  readonly round: Round;
}

/** A stopped round: the pile laid out card by card, and then who takes it and why. */
export function Interlude({ view, players, hold, round, voices, roomNow, skipInterlude }: InterludeProps) {
  const t = useTableTexts();
  const seatColour = useSeatColours();
  const { seat, options } = view;
  const { pile, takers } = round;
  const names = players.map(({ name }) => name);
  const verdict = useVerdict()(round, names, options, seat);
  const elapsed = () => roomNow() - (hold.endsAt - recountMs(round));
  const times = useMemo(() => layOutTimes(pile), [pile]);
  // How many cards are face up, and one more once the verdict is due. The players have seen a pile that they judged.
  const step = useSampled(
    () => (round.stoppedIn.kind === 'blame' ? Infinity : times.filter((time) => time <= elapsed()).length),
    50,
  );
  const playback = usePlayback(view.round - 1, pile);
  const isJudged = step > pile.length;
  const isOverruled = round.reason === 'overruled';
  const isTaker = seat !== null && takers.includes(seat);
  const isCatcher = seat !== null && catchers(round).includes(seat);

  useChange(step, () => {
    if (isJudged) return;
    const card = step - 1;
    if (playback.clips[card] && isPlayedBack(pile, card)) playback.playInTurn(card);
    else playTones(SOUNDS.tick);
  });
  useChange(round.reason, () => announce(`${verdict.headline} ${verdict.reason} ${verdict.taking}`));
  const pronounce = useEffectEvent(() => {
    playTones(isCatcher ? SOUNDS.good : SOUNDS.bad);
    if (isTaker || isCatcher) vibrate(isTaker ? 300 : [30, 50, 30, 50, 90]);
    announce(`${verdict.headline} ${verdict.reason} ${verdict.taking}`, { urgent: true });
  });
  useEffect(() => {
    if (isJudged) pronounce();
  }, [isJudged]);

  const votes = {
    votes: hold.skippers.length,
    voters: players.filter(({ level, present }) => !level && present).length,
  };
  const hasSkipped = seat !== null && hold.skippers.includes(seat);
  return (
    <main className={styles.interlude} data-recount>
      <div
        className={classes(
          styles.verdict,
          isJudged && (isCatcher || isOverruled ? styles.proud : styles.judged),
        )}
      >
        <h2 key={`${isJudged}`}>{isJudged ? verdict.headline : t('recount.title')}</h2>
        {isJudged && <p>{verdict.reason}</p>}
      </div>
      <RecountBoard
        pile={pile}
        options={options}
        names={names}
        shown={Math.min(step, pile.length)}
        culprits={isJudged ? culpritCards(round) : []}
        playback={playback}
      />
      <div className={styles.takers}>
        {isJudged &&
          takers.map((taker) => (
            <p key={taker} style={{ background: seatColour(taker) }}>
              <CardBack className={styles.slid} /> <SeatFace seat={taker} /> <Name>{names[taker]}</Name>{' '}
              <b>+{shareOf(round, taker)}</b>
            </p>
          ))}
        {isJudged && mayOverrule({ view, voices }) && <OverruleButton />}
        {isOverruled && <strong>{verdict.taking}</strong>}
      </div>
      <div className={styles.foot}>
        <RecountLegend pile={pile} playback={playback} />
        {seat !== null && (
          <Press
            className={styles.skip}
            shortcut="Enter"
            disabled={hasSkipped}
            onPress={() => elapsed() > UNSKIPPABLE_MS && skipInterlude()}
          >
            <FastForward />{' '}
            {t(
              hasSkipped ? 'recount.skipping' : votes.votes > 0 ? 'recount.skipVotes' : 'recount.skip',
              votes,
            )}
          </Press>
        )}
      </div>
    </main>
  );
}
