import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { itemAt, range, toggled } from '../../../../core/lists.ts';
import { SYMBOLS } from '../../../../games/sherlock13/cards.ts';
import { findCorrections } from '../../../../games/sherlock13/deduction/index.ts';
import { hasOrder } from '../../../../games/sherlock13/notes.ts';
import type { Notes, Turn } from '../../../../games/sherlock13/types.ts';
import { Section } from '../../../kit/Article.tsx';
import { Button } from '../../../kit/Button.tsx';
import { Chip } from '../../../kit/Chip.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { Segmented } from '../../../kit/Segmented.tsx';
import { SymbolIcon } from '../art/SymbolIcon.tsx';
import { possibleCounts } from '../sheet/answers.ts';
import desk from '../sheet/Desk.module.css';
import { TurnLine } from '../sheet/Log.tsx';
import { CardPicker } from './Setup.tsx';
import { useCompanionTexts } from './texts.ts';

interface EditorProps {
  readonly notes: Notes;
  readonly names: readonly string[];
  /** Gives whether the rules allowed it. */
  onTurns(turns: readonly Turn[]): boolean;
  onClose(): void;
}

function Fields({
  notes,
  names,
  turn,
  onChange,
}: Pick<EditorProps, 'notes' | 'names'> & { readonly turn: Turn; onChange(turn: Turn): void }) {
  const t = useCompanionTexts();
  const seats = names.map((label, value) => ({ value, label }));
  const others = seats.filter(({ value }) => value !== turn.seat);
  return (
    <div className="stack">
      <TurnLine turn={turn} names={names} />
      {!hasOrder(notes) && (
        <Segmented
          label={t('asker')}
          value={turn.seat}
          options={seats}
          onChange={(seat) =>
            onChange(
              turn.type === 'ask-all'
                ? { ...turn, seat, raised: turn.raised.filter((other) => other !== seat) }
                : { ...turn, seat },
            )
          }
        />
      )}
      {'symbol' in turn && (
        <Segmented
          label={t('symbol')}
          value={turn.symbol}
          options={SYMBOLS.map((value) => ({ value, label: <SymbolIcon symbol={value} labelled /> }))}
          onChange={(symbol) => onChange({ ...turn, symbol })}
        />
      )}
      {turn.type === 'ask-one' && (
        <>
          <Segmented
            label={t('target')}
            value={turn.target}
            options={others}
            onChange={(target) => onChange({ ...turn, target })}
          />
          <Segmented
            label={t('answer')}
            value={turn.count}
            options={possibleCounts(notes, turn.symbol).map((value) => ({ value, label: value }))}
            onChange={(count) => onChange({ ...turn, count })}
          />
        </>
      )}
      {turn.type === 'ask-all' && (
        <fieldset className={desk.chips} aria-label={t('raised')}>
          {t('raised')}
          {others.map(({ value, label }) => (
            <Chip
              key={value}
              on={turn.raised.includes(value)}
              onClick={() => onChange({ ...turn, raised: toggled(turn.raised, value).sort() })}
            >
              {label}
            </Chip>
          ))}
        </fieldset>
      )}
      {turn.type === 'accuse' && (
        <CardPicker chosen={[turn.suspect]} onPick={(suspect) => onChange({ ...turn, suspect })} />
      )}
      {'card' in turn && turn.card && (
        <CardPicker chosen={[turn.card]} onPick={(card) => onChange({ ...turn, card })} />
      )}
    </div>
  );
}

export function Editor({ index, onTurns, onClose, ...shown }: EditorProps & { readonly index: number }) {
  const t = useCompanionTexts();
  const { turns } = shown.notes;
  const [turn, setTurn] = useState(itemAt(turns, index));
  const footer = (
    <>
      <Button icon={<Trash2 />} onClick={() => onTurns(turns.toSpliced(index, 1)) && onClose()}>
        {t('remove')}
      </Button>
      <Button variant="primary" onClick={() => onTurns(turns.with(index, turn)) && onClose()}>
        {t('save')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('edit', { number: index + 1 })} footer={footer} onClose={onClose}>
      <Fields {...shown} turn={turn} onChange={setTurn} />
    </Dialog>
  );
}

/** The few answers that clash, and each single change that would mend them. */
export function Conflict({
  notes,
  names,
  conflict,
  editButton,
  onTurns,
  onClose,
}: EditorProps & { readonly conflict: number[]; editButton(index: number): ReactNode }) {
  const t = useCompanionTexts();
  const corrections = findCorrections(notes, conflict);
  return (
    <Dialog title={t('conflict')} onClose={onClose}>
      <div className="stack">
        <ol className={desk.log}>
          {conflict.map((index) => (
            <li key={index}>
              <small>{index + 1}</small>
              <TurnLine turn={itemAt(notes.turns, index)} names={names} />
              {editButton(index)}
            </li>
          ))}
        </ol>
        {corrections.length === 0 ? (
          <p>{t('noMend')}</p>
        ) : (
          <Section title={t('mend')}>
            <ol className={desk.log}>
              {range(corrections.length).map((place) => {
                const { index, turn } = itemAt(corrections, place);
                return (
                  <li key={place}>
                    <small>{index + 1}</small>
                    <TurnLine turn={turn} names={names} />
                    <Chip onClick={() => onTurns(notes.turns.with(index, turn)) && onClose()}>
                      {t('apply')}
                    </Chip>
                  </li>
                );
              })}
            </ol>
          </Section>
        )}
      </div>
    </Dialog>
  );
}
