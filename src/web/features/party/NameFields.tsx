import { range } from '../../../core/lists.ts';
import { MAX_NAME_LENGTH } from '../../../protocol/constants.ts';
import forms from '../../ui/forms.module.css';
import { useRoomTexts } from '../room/texts.ts';

interface NameFieldsProps {
  readonly players: number;
  readonly typed: readonly string[];
  onFocus?(): void;
  onType(seat: number, name: string): void;
}

/** A field for each seat's name, clockwise. */
export function NameFields({ players, typed, onFocus, onType }: NameFieldsProps) {
  const t = useRoomTexts();
  return (
    <fieldset className={forms.field}>
      <legend className={forms.label}>{t('shared.names')}</legend>
      <div className={forms.textRow}>
        {range(players).map((seat) => (
          <input
            key={seat}
            aria-label={t('guest', { number: seat + 1 })}
            placeholder={t('guest', { number: seat + 1 })}
            maxLength={MAX_NAME_LENGTH}
            value={typed[seat] ?? ''}
            onFocus={onFocus}
            onChange={({ target }) => onType(seat, target.value)}
          />
        ))}
      </div>
    </fieldset>
  );
}
