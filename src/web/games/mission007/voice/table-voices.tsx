import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { mayCall } from '../../../../games/mission007/legality.ts';
import type { Mission007 } from '../../../../games/mission007/types.ts';
import type { TableProps } from '../../../game-api/manifest.ts';
import { overlay } from '../../../ui/overlay.ts';
import { useStable } from '../../../ui/stable.ts';
import { toast } from '../../../ui/toast.ts';
import { isApart } from '../presets.ts';
import { useWording } from '../table/wording.ts';
import { MicrophoneButton, TalkButton } from './Buttons.tsx';
import { Clips, callId } from './clips.ts';
import { OwnWords, type TableVoices } from './context.ts';
import { explainTrouble, offerTeaching } from './dialogs.tsx';
import { isCarried, useLiveVoices } from './live.ts';
import type { Report } from './messages.ts';
import { setMicrophoneOn, useIsMicrophoneOn, useIsTaught } from './stores.ts';
import { useVoiceTexts } from './texts.ts';
import { useCue, useSession } from './use-session.ts';
import styles from './Voice.module.css';
import { callOf, expectedAt } from './words.ts';

type Props = TableProps<Mission007>;

/** The call that this device's microphone should take: the top card's, from its flip until the next. */
function ownCallIn({ view: { pile, phase, seat, round }, hold, voices }: Props): string | null {
  const isOwn = voices?.sharesDevice || pile.at(-1)?.seat === seat;
  const isRunning = !hold && ['call', 'flip', 'last-card'].includes(phase.kind);
  return isOwn && isRunning ? callId(round, pile.length - 1) : null;
}

const isBetweenRounds = ({ view, hold }: Props): boolean =>
  hold?.kind === 'pause' || ['lead', 'blame', 'over'].includes(view.phase.kind);

/** Keeps the others' calls for the recount. */
function useClips({ view, voices }: Props): Clips {
  const [clips] = useState(() => new Clips());
  useEffect(() => clips.keep(view.round), [clips, view.round]);
  useEffect(
    () => voices?.link?.listen((piece) => piece.seat !== null && clips.add(piece.seat, piece)),
    [clips, voices],
  );
  return clips;
}

/** Turns what the recogniser reports into moves. `attempt` counts the calls that the table would not take. */
function useSpokenCalls({ view, play }: Props, ownCall: string | null, ownWords: OwnWords) {
  const t = useVoiceTexts();
  const wording = useWording();
  const [attempt, setAttempt] = useState(0);
  const hear = (report: Report) => {
    if (!('cue' in report) || report.cue !== ownCall || !mayCall(view, view.seat)) return;
    if (report.type === 'call') {
      const call = callOf(view, report.words, report.isSure);
      ownWords.show(wording.said(call));
      const send = () => play(call).then(({ refusal }) => refusal && setAttempt((count) => count + 1));
      // A room in this tab would keep a slow phone busy, so the words are painted first.
      requestAnimationFrame(() => setTimeout(send));
    }
    // On a gun there is no clock to hold, and no reason to ask for a word again.
    if (view.pile.at(-1)?.card === 'gun') return;
    if (report.type === 'began') void play({ type: 'begin' });
    if (report.type === 'partial') ownWords.show(t('heard.partial'));
    if (report.type === 'no-call' && report.why !== 'noise') ownWords.show(t(`heard.${report.why}`));
  };
  return { hear, attempt };
}

/** Runs the microphone and the others' voices for a table. `buttons` show what the microphone is doing. */
export function useTableVoices(props: Props): { shared: TableVoices; buttons: ReactNode } {
  const t = useVoiceTexts();
  const { view, voices, settings, hold, ending, play, pause } = props;
  const { seat, pile, options } = view;
  const [isChosen, isTaught] = [useIsMicrophoneOn(voices?.place), useIsTaught()];
  const [ownWords] = useState(() => new OwnWords());
  const [isTalking, setTalking] = useState(false);
  const clips = useClips(props);
  const ownCall = ownCallIn(props);
  const spoken = useSpokenCalls(props, ownCall, ownWords);

  const isPlayer = voices !== null && (seat !== null || voices.sharesDevice);
  const isJudged = options.judge !== 'aloud';
  // Alone, there is nothing to record for: the microphone is only for being understood.
  const needsTeaching = isJudged && !isTaught && !voices?.link;
  const isOn = isPlayer && isChosen && !needsTeaching;
  const isResting = useStore(overlay) !== null || ending !== null || hold?.kind === 'pause';
  const isWanted = (isOn && !isResting) || isTalking;
  const session = useSession(isWanted, {
    onTrouble(trouble) {
      pause?.();
      explainTrouble(voices?.place ?? '', trouble);
    },
    onReport(report) {
      if (report.type !== 'sound') return spoken.hear(report);
      // A call can run on past the next flip, so its card is the one that it names.
      const speaker = voices?.sharesDevice ? pile[Number(report.call?.split('/')[1])]?.seat : seat;
      if (speaker != null) clips.add(speaker, report);
      voices?.link?.send(report);
    },
  });
  const isListening = isOn && isJudged && isTaught;
  useCue(session, ownCall && isOn ? `${ownCall} ${spoken.attempt}` : null, () => ({
    id: ownCall ?? '',
    ...(isListening && mayCall(view, seat)
      ? { type: 'judge', expected: expectedAt(view) }
      : { type: 'record' }),
  }));
  useEffect(() => session?.send({ type: 'talk', isOn: isTalking }), [session, isTalking]);
  // While the speaker sounds, no call of this player's can begin. So the end of someone else's gives way to it.
  const talker = useLiveVoices(settings, voices, () => !(isOn && ownCall));

  const toggle = () => {
    if (!voices) return;
    if (needsTeaching) {
      pause?.();
      return offerTeaching(voices.place);
    }
    setMicrophoneOn(voices.place, !isOn);
    if (!isOn && isJudged && !isTaught) toast(t('untaught'));
  };
  const overrule = useStable(() => {
    void play({ type: 'overrule' }).then(({ refusal }) => refusal || session?.send({ type: 'overrule' }));
  });
  const hearsAll = !voices?.link || (!voices.isDisplay && isApart(settings));
  const shared = useMemo(
    () => ({
      clips,
      ownWords,
      isListening,
      overrule,
      playsBack: (other: number) => hearsAll || other === seat,
    }),
    [clips, ownWords, isListening, overrule, hearsAll, seat],
  );
  const closed = isOn ? 'resting' : 'off';
  const buttons = (
    <>
      {isCarried(settings, voices) && isBetweenRounds(props) && (
        <TalkButton
          className={styles.inBar}
          isHeld={isTalking}
          isLive={session !== null}
          talker={talker}
          onHold={setTalking}
        />
      )}
      {isPlayer && !ending && (
        <MicrophoneButton state={isWanted ? (session ? 'open' : 'opening') : closed} onClick={toggle} />
      )}
    </>
  );
  return { shared, buttons };
}
