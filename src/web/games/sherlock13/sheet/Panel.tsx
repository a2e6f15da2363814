import { ChevronLeft, ChevronRight, Pencil, Search, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { itemAt, range } from '../../../../core/lists.ts';
import { SUSPECTS, SYMBOLS_OF } from '../../../../games/sherlock13/cards.ts';
import type { Explanation } from '../../../../games/sherlock13/explain/index.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { Chip } from '../../../kit/Chip.tsx';
import { useLanguage } from '../../../kit/language.ts';
import { useKitTexts } from '../../../kit/texts.ts';
import { SymbolIcon } from '../art/SymbolIcon.tsx';
import { useNames } from '../names.ts';
import { useTexts } from '../texts.ts';
import { possibleCounts, SOME } from './answers.ts';
import type { SheetProps } from './context.ts';
import styles from './Desk.module.css';
import { TurnLine } from './Log.tsx';
import { INNOCENT, type Spot, SUSPICIOUS } from './marks.ts';
import { reasonsIn } from './reasons.ts';

interface FrameProps {
  readonly title: ReactNode;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
  onClose(): void;
}

/** Lies over the hand, under the thumb, and leaves the sheet in view. It borrows the focus while it is there. */
function Frame({ title, actions, children, onClose }: FrameProps) {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    ref.current?.querySelector('button')?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <section
      ref={ref}
      className={styles.panel}
      aria-labelledby="panel-title"
      data-panel
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div className={styles.panelHead}>
        <h2 id="panel-title">{title}</h2>
        {actions}
        <IconButton label={useKitTexts()('close')} onClick={onClose}>
          <X />
        </IconButton>
      </div>
      {children}
    </section>
  );
}

function MarkChips({
  sheet: { data, names, marks },
  spot,
}: {
  readonly sheet: SheetProps;
  readonly spot: Spot;
}) {
  const t = useTexts();
  const words = useNames();
  if (spot.kind === 'symbol')
    return (
      <p className="soft">
        {t('panel.bearers', {
          names: SUSPECTS.filter((card) => SYMBOLS_OF[card].includes(spot.symbol)).map(words.short),
        })}
      </p>
    );
  if (!marks) return null;
  const chip = (mark: string, content: ReactNode, label?: string) => (
    <Chip
      key={mark}
      on={marks.of(spot) === mark}
      aria-label={label}
      title={label}
      onClick={() => marks.toggle(spot, mark)}
    >
      {content}
    </Chip>
  );
  const { players } = data.options;
  const chips =
    spot.kind === 'cell'
      ? [...possibleCounts(data, spot.symbol).map(String), SOME].map((mark) => chip(mark, mark))
      : [
          chip(INNOCENT, <X />, t('panel.innocent')),
          chip(SUSPICIOUS, <Search />, t('panel.suspicious')),
          ...range(players)
            .filter((seat) => seat !== data.seat)
            .map((seat) =>
              chip(`${seat}`, <span>{names[seat]}</span>, t('panel.holder', { name: names[seat] })),
            ),
        ];
  return (
    <fieldset className={styles.chips} aria-label={t('panel.note')}>
      <Pencil aria-hidden />
      {chips}
    </fieldset>
  );
}

interface SpotPanelProps {
  readonly sheet: SheetProps;
  readonly spot: Spot;
  readonly actions?: ReactNode;
  /** In place of the pencil marks. */
  readonly form?: ReactNode;
  onWhy?(): void;
  onClose(): void;
}

/** What can be done with the symbol, cell or suspect that was tapped. */
export function SpotPanel({ sheet, spot, actions, form, onWhy, onClose }: SpotPanelProps) {
  const t = useTexts();
  const words = useNames();
  const title =
    spot.kind === 'suspect' ? (
      <span>{words.short(spot.suspect)}</span>
    ) : (
      <>
        <SymbolIcon symbol={spot.symbol} labelled={spot.kind === 'cell'} />
        <span>{spot.kind === 'cell' ? sheet.names[spot.seat] : words.symbols(spot.symbol)}</span>
      </>
    );
  const why = onWhy && (
    <Button size="small" onClick={onWhy}>
      {t('panel.why')}
    </Button>
  );
  return (
    <Frame
      title={title}
      actions={
        <>
          {actions}
          {why}
        </>
      }
      onClose={onClose}
    >
      {form || <MarkChips sheet={sheet} spot={spot} />}
    </Frame>
  );
}

interface WhyPanelProps {
  readonly notes: Notes;
  readonly names: readonly string[];
  readonly explanation: Explanation;
  readonly step: number;
  /** For a puzzle, whose answer the title would give away. */
  readonly secret?: boolean;
  onStep(step: number): void;
  onClose(): void;
}

export function WhyPanel({
  notes,
  names,
  explanation: { finding, steps, turns },
  step,
  secret,
  onStep,
  onClose,
}: WhyPanelProps) {
  const t = useTexts();
  const kit = useKitTexts();
  const reasons = reasonsIn(useLanguage(), notes, names);
  const paging = steps && steps.length > 1 && (
    <div className={styles.paging}>
      <IconButton label={kit('next')} onClick={() => onStep(Math.min(step + 1, steps.length - 1))}>
        <ChevronRight />
      </IconButton>
      <span role="img" aria-label={t('panel.step', { step: step + 1, steps: steps.length })}>
        {step + 1}/{steps.length}
      </span>
      <IconButton label={kit('previous')} onClick={() => onStep(Math.max(0, step - 1))}>
        <ChevronLeft />
      </IconButton>
    </div>
  );
  return (
    <Frame
      title={<span>{secret ? t('sheet.hint') : reasons.finding(finding)}</span>}
      actions={paging}
      onClose={onClose}
    >
      <div className={styles.reason} role="status">
        {steps ? reasons.step(itemAt(steps, step)) : t('panel.minimal')}
        {!steps &&
          turns.map((index) => <TurnLine key={index} turn={itemAt(notes.turns, index)} names={names} />)}
      </div>
    </Frame>
  );
}
