import { useState } from 'react';
import type { Suspect } from '../../../../games/sherlock13/cards.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Card } from '../art/Card.tsx';
import { useNames } from '../names.ts';
import { CardPicker } from './CardPicker.tsx';
import styles from './Companion.module.css';
import { cardsToLay, unseenCards } from './cards.ts';
import type { Entry } from './entries.ts';
import { useCompanionTexts } from './texts.ts';

interface AccusationProps {
  readonly accuser: string;
  readonly suspect: Suspect;
  onOutcome(correct: boolean): void;
  onClose(): void;
}

export function AccusationDialog({ accuser, suspect, onOutcome, onClose }: AccusationProps) {
  const t = useCompanionTexts();
  const footer = (
    <>
      <Button onClick={() => onOutcome(false)}>{t('wrong')}</Button>
      <Button variant="primary" onClick={() => onOutcome(true)}>
        {t('right')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('accused', { name: accuser, suspect: useNames().short(suspect) })}
      placement="centre"
      footer={footer}
      onClose={onClose}
    >
      <div className={styles.accused}>
        <Card suspect={suspect} />
        <p>{t('outcomeText')}</p>
      </div>
    </Dialog>
  );
}

interface SwapProps {
  readonly notes: Notes;
  /** Where the swap stands among the turns. */
  readonly index: number;
  readonly begun: Entry;
  onEntry(entry: Entry): void;
  onClose(): void;
}

/** Asks for the card taken, if the player saw it, and then for the card laid down. */
export function SwapDialog({ notes, index, begun, onEntry, onClose }: SwapProps) {
  const t = useCompanionTexts();
  const [taken, setTaken] = useState(begun.taken);
  const isTaking = begun.seat === notes.seat && !taken;
  return (
    <Dialog key={`${isTaking}`} title={t(isTaking ? 'taken' : 'laid')} onClose={onClose}>
      {isTaking ? (
        <CardPicker cards={unseenCards(notes, index)} onPick={setTaken} />
      ) : (
        <CardPicker
          cards={cardsToLay(notes, index, begun.seat)}
          onPick={(laid) => onEntry({ ...begun, taken, laid })}
        />
      )}
    </Dialog>
  );
}
