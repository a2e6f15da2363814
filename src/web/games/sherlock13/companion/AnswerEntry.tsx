import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { toggled } from '../../../../core/lists.ts';
import type { SymbolId } from '../../../../games/sherlock13/cards.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { Button } from '../../../ui/Button.tsx';
import { Chip } from '../../../ui/Chip.tsx';
import { Name } from '../../../ui/Name.tsx';
import { possibleCounts } from '../sheet/answers.ts';
import type { Spot } from '../sheet/marks.ts';
import panel from '../sheet/Panel.module.css';
import { ownAnswer } from './cards.ts';
import type { Entry } from './entries.ts';
import { otherSeats } from './notebook.ts';
import { useCompanionTexts } from './texts.ts';

interface QuestionProps {
  readonly notes: Notes;
  readonly names: readonly string[];
  readonly asker: Seat;
}

interface RaisedHandsProps extends QuestionProps {
  readonly raised: readonly Seat[];
  readonly children?: ReactNode;
  onChange(raised: readonly Seat[]): void;
}

/** The player's own hand is not among the choices: it follows from their cards. */
export function RaisedHands({ notes, names, asker, raised, children, onChange }: RaisedHandsProps) {
  const t = useCompanionTexts();
  return (
    <fieldset className={panel.chips} aria-label={t('raised')}>
      {t('raised')}
      {otherSeats(notes)
        .filter((seat) => seat !== asker)
        .map((seat) => (
          <Chip key={seat} on={raised.includes(seat)} onClick={() => onChange(toggled(raised, seat))}>
            <Name>{names[seat]}</Name>
          </Chip>
        ))}
      {children}
    </fieldset>
  );
}

interface AnswerProps extends QuestionProps {
  onEntry(entry: Entry): void;
}

function AnswerOfAll({ symbol, onEntry, ...question }: AnswerProps & { readonly symbol: SymbolId }) {
  const [raised, setRaised] = useState<readonly Seat[]>([]);
  return (
    <RaisedHands {...question} raised={raised} onChange={setRaised}>
      <Button
        size="small"
        variant="primary"
        onClick={() => onEntry({ kind: 'ask-all', seat: question.asker, symbol, raised })}
      >
        {useCompanionTexts()('save')}
      </Button>
    </RaisedHands>
  );
}

/** Notes the answer to a question about a symbol or a cell. The player's own answers are filled in. */
export function AnswerEntry({
  spot,
  ...props
}: AnswerProps & { readonly spot: Exclude<Spot, { kind: 'suspect' }> }) {
  const t = useCompanionTexts();
  const { notes, names, asker, onEntry } = props;
  const { symbol } = spot;
  if (spot.kind === 'symbol') return <AnswerOfAll {...props} symbol={symbol} />;
  if (spot.seat === asker)
    return (
      <p className="soft">
        {t(asker === notes.seat ? 'yourQuestion' : 'ownQuestion', { name: names[asker] })}
      </p>
    );
  const counts = spot.seat === notes.seat ? [ownAnswer(notes, symbol)] : possibleCounts(notes, symbol);
  return (
    <fieldset className={panel.chips} aria-label={t('answer')}>
      {t('answer')}
      {counts.map((count) => (
        <Chip
          key={count}
          onClick={() => onEntry({ kind: 'ask-one', seat: asker, target: spot.seat, symbol, count })}
        >
          {count}
        </Chip>
      ))}
    </fieldset>
  );
}
