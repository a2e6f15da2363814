import { Play, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { range, toggled } from '../../../../core/lists.ts';
import { FORMAT } from '../../../../core/record.ts';
import { handSize, SUSPECTS, type Suspect } from '../../../../games/sherlock13/cards.ts';
import { readNotes } from '../../../../games/sherlock13/notes.ts';
import type { Hand, Notes } from '../../../../games/sherlock13/types.ts';
import { MAX_NAME_LENGTH } from '../../../../room/protocol.ts';
import { Button } from '../../../kit/Button.tsx';
import forms from '../../../kit/forms.module.css';
import { OpenFileButton } from '../../../kit/OpenFileButton.tsx';
import { Page } from '../../../kit/Page.tsx';
import { randomToken } from '../../../kit/random.ts';
import { Segmented } from '../../../kit/Segmented.tsx';
import { Switch } from '../../../kit/Switch.tsx';
import { Card } from '../art/Card.tsx';
import { useTexts } from '../texts.ts';
import styles from './Companion.module.css';
import type { Notebook } from './notebook.ts';
import { useCompanionTexts } from './texts.ts';

export const newNotebook = (notes: Notes, names: readonly string[] = []): Notebook => ({
  id: randomToken(),
  notes,
  names,
  help: 'none',
});

export function useSeatNames(players: number, own: number, typed: readonly string[]): string[] {
  const t = useCompanionTexts();
  const you = useTexts()('you');
  return range(players).map((seat) =>
    seat === own ? you : typed[seat]?.trim() || t('other', { number: seat + 1 }),
  );
}

interface CardPickerProps {
  readonly cards?: Hand;
  readonly chosen?: Hand;
  onPick(card: Suspect): void;
}

export function CardPicker({ cards = SUSPECTS, chosen, onPick }: CardPickerProps) {
  return (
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
          {chosen?.includes(card) && <b>{chosen.indexOf(card) + 1}</b>}
        </button>
      ))}
    </div>
  );
}

export function Setup({ onBegin, onUndo }: { onBegin(notebook: Notebook): void; onUndo?(): void }) {
  const t = useCompanionTexts();
  const table = useTexts();
  const [options, setOptions] = useState({ players: 4, expert: false });
  const [picked, setPicked] = useState<Hand>([]);
  const [typed, setTyped] = useState(['', '', '', '']);
  const [starter, setStarter] = useState(0);
  const size = handSize(options.players);
  const names = useSeatNames(options.players, 0, typed);
  const [hand, first] = [picked.slice(0, size), starter % options.players];
  const begin = () =>
    onBegin(
      newNotebook({ format: FORMAT, game: 'sherlock13', options, first, seat: 0, hand, turns: [] }, typed),
    );
  return (
    <Page
      title={t('title')}
      className="stack"
      footer={
        <Button
          wide
          size="large"
          variant="primary"
          icon={<Play />}
          disabled={hand.length < size}
          onClick={begin}
        >
          {hand.length < size ? t('hand', { chosen: hand.length, size }) : t('begin')}
        </Button>
      }
    >
      <p>{t('intro')}</p>
      {onUndo && (
        <Button icon={<Undo2 />} onClick={onUndo}>
          {t('undo')}
        </Button>
      )}
      <Segmented
        label={t('players')}
        value={options.players}
        options={[2, 3, 4].map((value) => ({ value, label: value }))}
        onChange={(players) => setOptions({ ...options, players })}
      />
      <Switch
        label={table('options.expert')}
        checked={options.expert}
        onChange={(expert) => setOptions({ ...options, expert })}
      />
      <fieldset className={forms.field}>
        <legend className={forms.label}>{t('hand', { chosen: hand.length, size })}</legend>
        {options.expert && <p className="soft">{t('inOrder')}</p>}
        <CardPicker chosen={hand} onPick={(card) => setPicked(toggled(hand, card))} />
      </fieldset>
      <fieldset className={forms.field}>
        <legend className={forms.label}>{t('names')}</legend>
        <div className={forms.textRow}>
          {range(options.players)
            .slice(1)
            .map((seat) => (
              <input
                key={seat}
                aria-label={t('other', { number: seat + 1 })}
                placeholder={names[seat]}
                maxLength={MAX_NAME_LENGTH}
                value={typed[seat]}
                onChange={({ target }) => setTyped(typed.with(seat, target.value))}
              />
            ))}
        </div>
      </fieldset>
      <Segmented
        label={t('first')}
        value={first}
        options={names.map((label, value) => ({ value, label }))}
        onChange={setStarter}
      />
      <OpenFileButton onOpen={(json) => onBegin(newNotebook(readNotes(json)))}>{t('open')}</OpenFileButton>
    </Page>
  );
}
