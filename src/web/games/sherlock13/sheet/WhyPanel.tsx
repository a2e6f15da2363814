import { ChevronLeft, ChevronRight } from 'lucide-react';
import { itemAt } from '../../../../core/lists.ts';
import { useLanguage } from '../../../locales/language.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { useControlTexts } from '../../../ui/texts.ts';
import { useTexts } from '../texts.ts';
import styles from './Desk.module.css';
import { TurnLine } from './Log.tsx';
import { PanelHead } from './Panel.tsx';
import { reasonsIn } from './reasons.ts';
import type { Why } from './why.ts';

interface WhyPanelProps extends Why {
  readonly names: readonly string[];
  readonly onlooker?: boolean;
  /** For a puzzle, whose answer the title would give away. */
  readonly secret?: boolean;
  onStep(step: number): void;
  onClose(): void;
}

/** An explanation, a step at a time. */
export function WhyPanel({
  notes,
  names,
  onlooker,
  explanation,
  step,
  secret,
  onStep,
  onClose,
}: WhyPanelProps) {
  const t = useTexts();
  const controlText = useControlTexts();
  const reasons = reasonsIn(useLanguage(), notes, names, onlooker);
  const steps = reasons.steps(explanation);
  const title = secret ? t('sheet.hint') : reasons.finding(explanation.finding);
  return (
    <>
      <PanelHead title={<span>{title}</span>} onClose={onClose}>
        {steps && steps.length > 1 && (
          <div className={styles.paging}>
            <IconButton
              label={controlText('next')}
              onClick={() => onStep(Math.min(step + 1, steps.length - 1))}
            >
              <ChevronRight />
            </IconButton>
            <span role="img" aria-label={t('panel.step', { step: step + 1, steps: steps.length })}>
              {step + 1}/{steps.length}
            </span>
            <IconButton label={controlText('previous')} onClick={() => onStep(Math.max(0, step - 1))}>
              <ChevronLeft />
            </IconButton>
          </div>
        )}
      </PanelHead>
      <div className={styles.reason} role="status">
        {steps ? itemAt(steps, step) : t('panel.minimal')}
        {!steps &&
          explanation.turns.map((index) => (
            <TurnLine key={index} turn={itemAt(notes.turns, index)} names={names} />
          ))}
      </div>
    </>
  );
}
