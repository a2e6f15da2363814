import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { IconButton } from './Button.tsx';
import styles from './forms.module.css';
import { useControlTexts } from './texts.ts';

interface StepperProps {
  readonly label: string;
  /** From 0 to `last`. */
  readonly step: number;
  readonly last: number;
  onStep(step: number): void;
}

/** The controls of a replay. */
export function Stepper({ label, step, last, onStep }: StepperProps) {
  const t = useControlTexts();
  const go = (to: number) => () => onStep(Math.max(0, Math.min(last, to)));
  return (
    <div className={styles.stepper}>
      <IconButton label={t('first')} onClick={go(0)}>
        <ChevronFirst />
      </IconButton>
      <IconButton label={t('previous')} onClick={go(step - 1)}>
        <ChevronLeft />
      </IconButton>
      <input
        type="range"
        aria-label={label}
        min={0}
        max={last}
        value={step}
        onChange={({ target }) => onStep(target.valueAsNumber)}
      />
      <IconButton label={t('next')} onClick={go(step + 1)}>
        <ChevronRight />
      </IconButton>
      <IconButton label={t('last')} onClick={go(last)}>
        <ChevronLast />
      </IconButton>
    </div>
  );
}
