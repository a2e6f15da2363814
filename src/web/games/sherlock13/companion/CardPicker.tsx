import { SUSPECTS, type Suspect } from '../../../../games/sherlock13/cards.ts';
import type { Hand } from '../../../../games/sherlock13/types.ts';
import forms from '../../../ui/forms.module.css';
import { Card } from '../art/Card.tsx';
import styles from './Companion.module.css';

interface CardPickerProps {
  readonly label?: string;
  readonly hint?: string;
  readonly cards?: Hand;
  /** Where there are several places, each chosen card shows the number of its own. */
  readonly chosen?: readonly (Suspect | undefined)[];
  onPick(card: Suspect): void;
}

export function CardPicker({ label, hint, cards = SUSPECTS, chosen, onPick }: CardPickerProps) {
  return (
    <fieldset className={forms.field}>
      {label && <legend className={forms.label}>{label}</legend>}
      {hint && <p className="soft">{hint}</p>}
      <div className={styles.picker}>
        {cards.map((card) => (
          <button
            type="button"
            key={card}
            data-pick={card}
            aria-pressed={chosen?.includes(card)}
            onClick={() => onPick(card)}
          >
            <Card suspect={card} />
            {chosen && chosen.length > 1 && chosen.includes(card) && <b>{chosen.indexOf(card) + 1}</b>}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
