import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLanguage } from '../../../locales/language.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { useControlTexts } from '../../../ui/texts.ts';
import { useTexts } from '../texts.ts';
import { PanelHead } from './Panel.tsx';
import { type Reader, reasonsIn, textOf } from './reasons.ts';
import { indented, NeededClues } from './Steps.tsx';
import styles from './Why.module.css';
import type { Why } from './why.ts';

interface WhyPanelProps extends Why, Reader {
  readonly names: readonly string[];
  onStep(step: number): void;
  onClose(): void;
}

interface Stage {
  readonly number?: number;
  readonly depth?: number;
  readonly text: ReactNode;
}

/** An explanation, as steps that can be tapped. A hint shows only as many as have been asked for. */
export function WhyPanel({
  notes,
  names,
  onlooker,
  unnumbered,
  explanation,
  isHint,
  step,
  onStep,
  onClose,
}: WhyPanelProps) {
  const t = useTexts();
  const controlText = useControlTexts();
  const reasons = reasonsIn(useLanguage(), notes, names, { onlooker, unnumbered });
  const lines = reasons.lines(explanation);
  const finding = reasons.finding(explanation.finding);
  const steps: Stage[] = lines?.map((line, index) => ({
    number: lines.length > 1 ? index + 1 : undefined,
    depth: line.depth,
    text: isHint && line === lines.at(-1) ? `${line.grounds} ${t('panel.whatFollows')}` : textOf(line),
  })) ?? [{ text: <NeededClues explanation={explanation} notes={notes} names={names} /> }];
  const stages: Stage[] = isHint
    ? [{ text: reasons.whereToLook(explanation) }, ...steps, { text: lines?.at(-1)?.conclusion ?? finding }]
    : steps;
  const [idea, numbering] = [reasons.idea(explanation), reasons.numbering(explanation)];
  const last = stages.length - 1;
  const [furthest, setFurthest] = useState(isHint ? 0 : last);
  const goTo = (stage: number) => {
    setFurthest(Math.max(furthest, stage));
    onStep(stage);
  };
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.children[step];
    if (current instanceof HTMLElement) list.current?.scrollTo({ top: current.offsetTop });
  }, [step]);
  return (
    <>
      <PanelHead title={<span>{furthest < last ? t('sheet.hint') : finding}</span>} onClose={onClose}>
        {last > 0 && (
          <div className={styles.paging}>
            <IconButton label={controlText('next')} onClick={() => goTo(Math.min(step + 1, last))}>
              <ChevronRight />
            </IconButton>
            <span role="img" aria-label={t('panel.step', { step: step + 1, steps: stages.length })}>
              {step + 1}/{stages.length}
            </span>
            <IconButton label={controlText('previous')} onClick={() => goTo(Math.max(0, step - 1))}>
              <ChevronLeft />
            </IconButton>
          </div>
        )}
      </PanelHead>
      {!isHint && idea && <p className={styles.idea}>{idea}</p>}
      {numbering && (
        <details className={styles.numbering}>
          <summary>{t('panel.numbering')}</summary>
          {numbering}
        </details>
      )}
      <ol ref={list} className={styles.steps} aria-live="polite">
        {stages.slice(0, furthest + 1).map(({ number, depth = 0, text }, stage) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a step's number is its identity
          <li key={stage} style={indented(depth)}>
            <button
              type="button"
              aria-current={stage === step ? 'step' : undefined}
              onClick={() => goTo(stage)}
            >
              {number && <b>{number}. </b>}
              {text}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
