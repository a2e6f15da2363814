import { Pencil, Search, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { range } from '../../../../core/lists.ts';
import { SUSPECTS, SYMBOLS_OF } from '../../../../games/sherlock13/cards.ts';
import { SeatFace } from '../../../player/Face.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Chip } from '../../../ui/Chip.tsx';
import { FittedName, widthsOf } from '../../../ui/Name.tsx';
import { SymbolIcon } from '../art/SymbolIcon.tsx';
import { useNames } from '../names.ts';
import { useTexts } from '../texts.ts';
import { answerIn, answersOn, differenceFrom, possibleCounts, SOME } from './answers.ts';
import { type SheetProps, settledCount } from './context.ts';
import { INNOCENT, type Spot, SUSPICIOUS } from './marks.ts';
import styles from './Panel.module.css';
import { PanelHead } from './Panel.tsx';

interface SpotProps {
  readonly sheet: SheetProps;
  readonly spot: Spot;
}

function MarkChips({ sheet: { data, names, marks }, spot }: SpotProps) {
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
  const chip = (mark: string, content: ReactNode, label?: string, holder?: string) => (
    <Chip
      key={mark}
      className={holder === undefined ? undefined : styles.holder}
      style={holder === undefined ? undefined : widthsOf(holder)}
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
              chip(
                `${seat}`,
                <>
                  <SeatFace seat={seat} />
                  <FittedName>{names[seat]}</FittedName>
                </>,
                t('panel.holder', { name: names[seat] }),
                names[seat],
              ),
            ),
        ];
  return (
    <fieldset className={styles.chips} aria-label={t('panel.note')}>
      <Pencil aria-hidden />
      {chips}
    </fieldset>
  );
}

/** Says why a cell's deduced count is not the one that was answered. */
function Difference({ sheet, spot }: SpotProps) {
  const t = useTexts();
  if (spot.kind !== 'cell') return null;
  const answer = answerIn(answersOn(sheet.data), spot.seat, spot.symbol);
  const number = settledCount(sheet, spot.seat, spot.symbol);
  const cause = differenceFrom(answer, number);
  return cause && <p className="soft">{t(`panel.differs.${cause}`, { answer: answer?.value, number })}</p>;
}

export interface SpotControls {
  /** Buttons for a tapped spot. */
  actions?(spot: Spot, close: () => void): ReactNode;
  /** Takes the place of the pencil marks. */
  form?(spot: Spot, close: () => void): ReactNode;
}

interface SpotPanelProps extends SpotProps, SpotControls {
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
        {spot.kind === 'cell' ? (
          <FittedName>{sheet.names[spot.seat]}</FittedName>
        ) : (
          <span>{words.symbols(spot.symbol)}</span>
        )}
      </>
    );
  return (
    <>
      <PanelHead title={title} onClose={onClose}>
        {actions?.(spot, onClose)}
        {onWhy && (
          <Button size="small" onClick={onWhy}>
            {t('panel.why')}
          </Button>
        )}
      </PanelHead>
      <Difference sheet={sheet} spot={spot} />
      {form?.(spot, onClose) || <MarkChips sheet={sheet} spot={spot} />}
    </>
  );
}
