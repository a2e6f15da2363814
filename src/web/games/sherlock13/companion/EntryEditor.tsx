import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { SIDES, SYMBOLS } from '../../../../games/sherlock13/cards.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { SymbolIcon } from '../art/SymbolIcon.tsx';
import { possibleCounts } from '../sheet/answers.ts';
import { TurnLine } from '../sheet/Log.tsx';
import { useTexts } from '../texts.ts';
import { RaisedHands } from './AnswerEntry.tsx';
import { CardPicker } from './CardPicker.tsx';
import styles from './Companion.module.css';
import { cardsToLay, unseenCards } from './cards.ts';
import { type Entry, entryAt, kindsIn, type Place, targetOf, withEntry, withoutEntry } from './entries.ts';
import { useCompanionTexts } from './texts.ts';

interface EntryEditorProps {
  readonly notes: Notes;
  readonly names: readonly string[];
  readonly place: Place;
  onSave(notes: Notes): void;
  onClose(): void;
}

interface FieldsProps extends Pick<EntryEditorProps, 'notes' | 'names' | 'place'> {
  readonly entry: Entry;
  set(change: Partial<Entry>): void;
}

const seatOptions = (names: readonly string[]) => names.map((label, value) => ({ value, label }));

function SymbolField({ entry, set }: FieldsProps) {
  return (
    <Segmented
      label={useCompanionTexts()('symbol')}
      value={entry.symbol ?? null}
      options={SYMBOLS.map((value) => ({ value, label: <SymbolIcon symbol={value} labelled /> }))}
      onChange={(symbol) => set({ symbol: symbol ?? undefined })}
    />
  );
}

function AskAllFields(props: FieldsProps) {
  const { notes, names, entry, set } = props;
  return (
    <>
      <SymbolField {...props} />
      <RaisedHands
        notes={notes}
        names={names}
        asker={entry.seat}
        raised={entry.raised ?? []}
        onChange={(raised) => set({ raised })}
      />
    </>
  );
}

function AskOneFields(props: FieldsProps) {
  const t = useCompanionTexts();
  const { notes, names, entry, set } = props;
  const target = targetOf(entry, notes);
  return (
    <>
      {notes.options.players > 2 && (
        <Segmented
          label={t('target')}
          value={target ?? null}
          options={seatOptions(names).filter(({ value }) => value !== entry.seat)}
          onChange={(chosen) => set({ target: chosen ?? undefined })}
        />
      )}
      <SymbolField {...props} />
      {entry.symbol && target !== notes.seat && (
        <Segmented
          label={t('answer')}
          value={entry.count ?? null}
          options={possibleCounts(notes, entry.symbol).map((value) => ({ value, label: value }))}
          onChange={(count) => set({ count: count ?? undefined })}
        />
      )}
    </>
  );
}

function AccusationFields({ entry, set }: FieldsProps) {
  const t = useCompanionTexts();
  return (
    <>
      <Segmented
        label={t('outcome')}
        value={entry.correct ?? null}
        options={[false, true].map((value) => ({ value, label: t(value ? 'right' : 'wrong') }))}
        onChange={(correct) => set({ correct: correct ?? undefined })}
      />
      <CardPicker label={t('suspect')} chosen={[entry.suspect]} onPick={(suspect) => set({ suspect })} />
    </>
  );
}

function SwapFields({ notes, place, entry, set }: FieldsProps) {
  const t = useCompanionTexts();
  const table = useTexts();
  return (
    <>
      <Segmented
        label={t('side')}
        value={entry.side ?? null}
        options={SIDES.map((value) => ({ value, label: table(`side.${value}`) }))}
        onChange={(side) => set({ side: side ?? undefined })}
      />
      {entry.seat === notes.seat && (
        <CardPicker
          label={t('taken')}
          cards={unseenCards(notes, place.index)}
          chosen={[entry.taken]}
          onPick={(taken) => set({ taken })}
        />
      )}
      <CardPicker
        label={t('laid')}
        cards={cardsToLay(notes, place.index, entry.seat)}
        chosen={[entry.laid]}
        onPick={(laid) => set({ laid })}
      />
    </>
  );
}

const FIELDS = {
  'ask-all': AskAllFields,
  'ask-one': AskOneFields,
  accuse: AccusationFields,
  swap: SwapFields,
};

/** Changes or deletes the entry at a place, or fills in a new one there. */
export function EntryEditor({ notes, names, place, onSave, onClose }: EntryEditorProps) {
  const t = useCompanionTexts();
  const [entry, setEntry] = useState(() => entryAt(notes, place));
  const set = (change: Partial<Entry>) => setEntry({ ...entry, ...change });
  const changed = withEntry(notes, place, entry);
  const preview = changed?.turns[place.index];
  const isNew = place.length === 0;
  const Fields = FIELDS[entry.kind];
  const footer = (
    <>
      {!isNew && (
        <Button icon={<Trash2 />} onClick={() => onSave(withoutEntry(notes, place))}>
          {t('remove')}
        </Button>
      )}
      <Button variant="primary" disabled={!changed} onClick={() => changed && onSave(changed)}>
        {t('save')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t(isNew ? 'insert' : 'edit', { number: place.index + 1 })}
      footer={footer}
      onClose={onClose}
    >
      <div className="stack tight">
        <Segmented
          label={t('asker')}
          value={entry.seat}
          options={seatOptions(names)}
          onChange={(seat) => set({ seat })}
        />
        <Segmented
          label={t('kind')}
          hideLabel
          value={entry.kind}
          options={kindsIn(notes).map((value) => ({ value, label: t(`kinds.${value}`) }))}
          onChange={(kind) => set({ kind })}
        />
        <Fields notes={notes} names={names} place={place} entry={entry} set={set} />
        <p role="status" className={styles.preview}>
          {preview ? <TurnLine turn={preview} names={names} /> : t('incomplete')}
        </p>
      </div>
    </Dialog>
  );
}
