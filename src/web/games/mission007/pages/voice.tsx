import { AudioLines, Play, RotateCcw, Timer, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Cover } from '../../../game-api/Cover.tsx';
import { ALONE } from '../../../game-api/voice.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { Page } from '../../../ui/Page.tsx';
import { toast } from '../../../ui/toast.ts';
import { MicrophoneChoice } from '../voice/Preparation.tsx';
import { type Step, Teaching } from '../voice/setup/Teaching.tsx';
import { useSetupTexts } from '../voice/setup/texts.ts';
import { setMicrophoneOn, storedVoiceprint, useIsTaught } from '../voice/stores.ts';

function Taught({ onStep }: { onStep(step: Step): void }) {
  const t = useSetupTexts();
  const erase = () => {
    storedVoiceprint.clear();
    setMicrophoneOn(ALONE.place, false);
    toast(t('erased'));
  };
  return (
    <>
      <p>{t('known')}</p>
      <LinkButton to="/solo/mission007" size="large" variant="primary" icon={<Play />}>
        {t('play')}
      </LinkButton>
      <LinkButton to="/mission007/train" icon={<Timer />}>
        {t('train')}
      </LinkButton>
      <MicrophoneChoice voices={ALONE} isJudged />
      <p className="soft">{t('private')}</p>
      <div className="row">
        <Button size="small" icon={<AudioLines />} onClick={() => onStep('check')}>
          {t('test')}
        </Button>
        <Button size="small" icon={<RotateCcw />} onClick={() => onStep('prompts')}>
          {t('again')}
        </Button>
        <ConfirmButton icon={<Trash2 />} label={t('erase')} text={t('eraseText')} onConfirm={erase} />
      </div>
    </>
  );
}

export default function Voice() {
  const t = useSetupTexts();
  const isTaught = useIsTaught();
  const [step, setStep] = useState<Step | null>(null);
  const onTaught = () => setMicrophoneOn(ALONE.place, true);
  // The page that is teaching stays as it is when the voiceprint arrives, so that the check follows.
  if (!isTaught && step === null) setStep('intro');
  return (
    <Page art={<Cover game="mission007" />} title={t('title')} className="stack">
      {step ? (
        <Teaching from={step} onTaught={onTaught} onDone={() => setStep(null)} />
      ) : (
        <Taught onStep={setStep} />
      )}
    </Page>
  );
}
