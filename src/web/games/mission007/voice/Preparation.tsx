import { AudioLines } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { RoomSettings } from '../../../../games/mission007/room.ts';
import type { Options } from '../../../../games/mission007/types.ts';
import type { Voices } from '../../../game-api/voice.ts';
import { Button } from '../../../ui/Button.tsx';
import { overlay } from '../../../ui/overlay.ts';
import { Switch } from '../../../ui/Switch.tsx';
import { TalkButton } from './Buttons.tsx';
import { explainTrouble, offerTeaching } from './dialogs.tsx';
import { isCarried, useLiveVoices } from './live.ts';
import { setMicrophoneOn, useIsMicrophoneOn, useIsTaught } from './stores.ts';
import { useVoiceTexts } from './texts.ts';
import { useSession } from './use-session.ts';

interface MicrophoneChoiceProps {
  readonly voices: Voices;
  /** Parlour judges the calls, so it has to know the player's voice. */
  readonly isJudged: boolean;
  /** The others can hear this player only through Parlour. */
  readonly isApart?: boolean;
}

/** Turns the microphone on for the coming match. It opens it for a moment, so that the browser asks now and not then. */
export function MicrophoneChoice({ voices: { place, link }, isJudged, isApart }: MicrophoneChoiceProps) {
  const t = useVoiceTexts();
  const [isOn, isTaught] = [useIsMicrophoneOn(place), useIsTaught()];
  const [isTrying, setTrying] = useState(false);
  const session = useSession(isTrying && isOn, {
    onReport() {},
    onTrouble: (trouble) => explainTrouble(place, trouble),
  });
  useEffect(() => {
    if (session) setTrying(false);
  }, [session]);
  const needsTeaching = isJudged && !isTaught;
  const change = (turnsOn: boolean) => {
    if (turnsOn && needsTeaching) return offerTeaching(place);
    setMicrophoneOn(place, turnsOn);
    setTrying(turnsOn);
  };
  const purpose = isJudged ? t(isTaught ? 'choice.taught' : 'choice.untaught') : t('choice.recount');
  const reach = link ? t(isApart ? 'choice.apart' : 'choice.sent') : '';
  return (
    <>
      <Switch
        label={t(isJudged ? 'choice.speak' : 'choice.record')}
        hint={isTrying && isOn ? t('choice.trying') : `${purpose} ${reach}`}
        checked={isOn}
        onChange={change}
      />
      {isOn && needsTeaching && (
        <Button size="small" icon={<AudioLines />} onClick={() => offerTeaching(place)}>
          {t('choice.teach')}
        </Button>
      )}
    </>
  );
}

interface PreparationProps {
  readonly options: Options;
  readonly settings: RoomSettings;
  readonly voices: Voices;
}

/** The microphone is open only while the button is held. */
function LobbyTalk({ settings, voices }: PreparationProps) {
  const [isHeld, setHeld] = useState(false);
  const talker = useLiveVoices(settings, voices);
  const session = useSession(isHeld, {
    onReport: (report) => report.type === 'sound' && voices.link?.send(report),
    onTrouble: (trouble) => explainTrouble(voices.place, trouble),
  });
  useEffect(() => session?.send({ type: 'talk', isOn: true }), [session]);
  return <TalkButton isHeld={isHeld} isLive={session !== null} talker={talker} onHold={setHeld} />;
}

export function Preparation(props: PreparationProps) {
  const { options, settings, voices } = props;
  const isApart = isCarried(settings, voices);
  // The host can start at any moment, and teaching must not cover the match or listen to it.
  useEffect(() => () => overlay.set(null), []);
  return (
    <>
      <MicrophoneChoice voices={voices} isJudged={options.judge !== 'aloud'} isApart={isApart} />
      {isApart && <LobbyTalk {...props} />}
    </>
  );
}
