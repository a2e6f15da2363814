import type { Seat } from '../../../../core/game.ts';
import { range } from '../../../../core/lists.ts';
import { FORMAT } from '../../../../core/record.ts';
import { handSize, type Suspect } from '../../../../games/sherlock13/cards.ts';
import type { Notes, Options } from '../../../../games/sherlock13/types.ts';
import { MAX_NAME_LENGTH } from '../../../../protocol/constants.ts';
import { cleanName } from '../../../../protocol/names.ts';
import forms from '../../../ui/forms.module.css';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { useTexts } from '../texts.ts';
import { CardPicker } from './CardPicker.tsx';
import { type Notebook, otherSeats, seatNames } from './notebook.ts';
import { useCompanionTexts } from './texts.ts';

/** How a game began, as a form. */
export interface Start {
  readonly options: Options;
  readonly seat: Seat;
  readonly first: Seat;
  /** A card that is put back leaves a gap for the next, so that the others keep their order. */
  readonly hand: readonly (Suspect | undefined)[];
  readonly names: readonly string[];
}

const placesIn = ({ options, hand }: Start) => range(handSize(options.players)).map((place) => hand[place]);

export const handProgress = (start: Start) => ({
  chosen: placesIn(start).filter(Boolean).length,
  size: handSize(start.options.players),
});

/** Null until the hand is full. */
export function notebookFrom(start: Start, turns: Notes['turns']): Pick<Notebook, 'notes' | 'names'> | null {
  const { options, seat, first } = start;
  const hand = placesIn(start);
  if (!hand.every((card) => card !== undefined)) return null;
  return {
    notes: { format: FORMAT, game: 'sherlock13', options, first, seat, hand, turns },
    names: range(options.players).map((other) => cleanName(start.names[other] ?? '')),
  };
}

export function useSeatNames(table: Pick<Notes, 'options' | 'seat'>, typed: readonly string[]): string[] {
  const t = useCompanionTexts();
  const you = useTexts()('you');
  return seatNames(table, typed, { you, numbered: (seat) => t('other', { number: seat + 1 }) });
}

interface FieldsProps {
  readonly start: Start;
  onChange(start: Start): void;
}

export function HandFields({ start, hint, onChange }: FieldsProps & { readonly hint?: string }) {
  const t = useCompanionTexts();
  const table = useTexts();
  const { options } = start;
  const hand = placesIn(start);
  const pick = (card: Suspect) => {
    const isHeld = hand.includes(card);
    const place = hand.indexOf(isHeld ? card : undefined);
    if (place >= 0) onChange({ ...start, hand: hand.with(place, isHeld ? undefined : card) });
  };
  return (
    <>
      <Switch
        label={table('options.expert')}
        checked={options.expert}
        onChange={(expert) => onChange({ ...start, options: { ...options, expert } })}
      />
      <CardPicker
        label={t('hand', handProgress(start))}
        hint={hint ?? (options.expert ? t('inOrder') : undefined)}
        chosen={hand}
        onPick={pick}
      />
    </>
  );
}

export function PlayerFields({ start, onChange }: FieldsProps) {
  const t = useCompanionTexts();
  const names = useSeatNames(start, start.names);
  const rename = (seat: Seat, name: string) =>
    onChange({
      ...start,
      names: names.map((_, other) => (other === seat ? name : (start.names[other] ?? ''))),
    });
  return (
    <>
      <fieldset className={forms.field}>
        <legend className={forms.label}>{t('names')}</legend>
        <div className={forms.textRow}>
          {otherSeats(start).map((seat) => (
            <input
              key={seat}
              aria-label={t('other', { number: seat + 1 })}
              placeholder={t('other', { number: seat + 1 })}
              maxLength={MAX_NAME_LENGTH}
              value={start.names[seat] ?? ''}
              onChange={({ target }) => rename(seat, target.value)}
            />
          ))}
        </div>
      </fieldset>
      <Segmented
        label={t('first')}
        value={start.first}
        options={names.map((label, value) => ({ value, label }))}
        onChange={(first) => onChange({ ...start, first })}
      />
    </>
  );
}
