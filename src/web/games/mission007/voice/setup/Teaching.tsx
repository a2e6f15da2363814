import { Mic } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import type { Trouble } from '../session.ts';
import { Check } from './Check.tsx';
import { Prompts } from './Prompts.tsx';
import { TroubleText } from './TroubleDialog.tsx';
import { useSetupTexts } from './texts.ts';

export type Step = 'intro' | 'prompts' | 'check';

interface TeachingProps {
  readonly from?: Step;
  /** A new voiceprint has been stored. Until then, any earlier one stays. */
  onTaught(): void;
  onDone(): void;
}

/** Teaches Parlour a voice, and then lets the player try it. */
export function Teaching({ from = 'intro', onTaught, onDone }: TeachingProps) {
  const t = useSetupTexts();
  const [step, setStep] = useState(from);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const onTrouble = (met: Trouble) => {
    setTrouble(met);
    setStep('intro');
  };
  const start = () => {
    setTrouble(null);
    setStep('prompts');
  };
  const finish = () => {
    onTaught();
    setStep('check');
  };
  if (step === 'prompts') return <Prompts onTaught={finish} onTrouble={onTrouble} />;
  if (step === 'check') return <Check onAgain={start} onDone={onDone} onTrouble={onTrouble} />;
  return (
    <div className="stack">
      {trouble ? <TroubleText trouble={trouble} /> : <p>{t('intro')}</p>}
      {!trouble && <p className="soft">{t('private')}</p>}
      <Button size="large" variant="primary" icon={<Mic />} onClick={start}>
        {t(trouble ? 'retry' : 'start')}
      </Button>
    </div>
  );
}
