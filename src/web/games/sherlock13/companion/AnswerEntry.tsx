import { useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { range, toggled } from '../../../../core/lists.ts';
import { countSymbol, type SymbolId } from '../../../../games/sherlock13/cards.ts';
import { speakingCards } from '../../../../games/sherlock13/rules.ts';
import type { Notes, Turn } from '../../../../games/sherlock13/types.ts';
import { Button } from '../../../kit/Button.tsx';
import { Chip } from '../../../kit/Chip.tsx';
import { possibleCounts } from '../sheet/answers.ts';
import desk from '../sheet/Desk.module.css';
import type { Spot } from '../sheet/marks.ts';
import { rowNow } from './notebook.ts';
import { useCompanionTexts } from './texts.ts';

interface EntryProps {
  readonly notes: Notes;
  readonly names: readonly string[];
  readonly asker: Seat;
  onTurn(turn: Turn): void;
}

const ownAnswer = (notes: Notes, symbol: SymbolId): number =>
  countSymbol(speakingCards(rowNow(notes), notes.options), symbol);

function RaisedHands({ notes, names, asker, symbol, onTurn }: EntryProps & { readonly symbol: SymbolId }) {
  const t = useCompanionTexts();
  const [raised, setRaised] = useState<readonly Seat[]>([]);
  const own = asker !== notes.seat && ownAnswer(notes, symbol) > 0 ? [notes.seat] : [];
  return (
    <fieldset className={desk.chips} aria-label={t('raised')}>
      {t('raised')}
      {range(notes.options.players)
        .filter((seat) => seat !== asker && seat !== notes.seat)
        .map((seat) => (
          <Chip key={seat} on={raised.includes(seat)} onClick={() => setRaised(toggled(raised, seat))}>
            <span>{names[seat]}</span>
          </Chip>
        ))}
      <Button
        size="small"
        variant="primary"
        onClick={() => onTurn({ seat: asker, type: 'ask-all', symbol, raised: [...own, ...raised].sort() })}
      >
        {t('save')}
      </Button>
    </fieldset>
  );
}

/** Notes the answer to a question about a symbol or a cell. The player's own answers are filled in. */
export function AnswerEntry({
  spot,
  ...props
}: EntryProps & { readonly spot: Exclude<Spot, { kind: 'suspect' }> }) {
  const t = useCompanionTexts();
  const { notes, names, asker, onTurn } = props;
  const { symbol } = spot;
  if (spot.kind === 'symbol') return <RaisedHands {...props} symbol={symbol} />;
  if (spot.seat === asker) return <p className="soft">{t('ownQuestion', { name: names[asker] })}</p>;
  const counts = spot.seat === notes.seat ? [ownAnswer(notes, symbol)] : possibleCounts(notes, symbol);
  return (
    <fieldset className={desk.chips} aria-label={t('answer')}>
      {t('answer')}
      {counts.map((count) => (
        <Chip
          key={count}
          onClick={() => onTurn({ seat: asker, type: 'ask-one', target: spot.seat, symbol, count })}
        >
          {count}
        </Chip>
      ))}
    </fieldset>
  );
}
