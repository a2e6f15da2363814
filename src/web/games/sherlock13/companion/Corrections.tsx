import { useState } from 'react';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { EntryEditor } from './EntryEditor.tsx';
import { EntryList } from './EntryList.tsx';
import type { Place } from './entries.ts';
import { findFault } from './faults.ts';
import type { Notebook } from './notebook.ts';
import { ConflictDialog, FaultDialog } from './Problems.tsx';
import { StartEditor } from './StartEditor.tsx';
import { useSeatNames } from './StartFields.tsx';
import { write } from './store.ts';
import { useCompanionTexts } from './texts.ts';

/** What the player has set out to correct. A place is one entry. */
export type Subject = 'entries' | 'start' | 'conflict' | Place;

interface CorrectionsProps {
  readonly notebook: Notebook;
  readonly conflict: number[];
  readonly subject: Subject;
  onClose(): void;
}

/**
 * The dialogs of one correction. Where turns have an order, one change often needs a second, as when a whole
 * round was missed. Such changes gather in a draft, which is written as one step once the rules allow it.
 */
export function Corrections({ notebook, conflict, subject, onClose }: CorrectionsProps) {
  const t = useCompanionTexts();
  const [draft, setDraft] = useState<Notebook | null>(null);
  const [editing, setEditing] = useState<Subject | null>(subject);
  const shown = draft ?? notebook;
  const { notes } = shown;
  const names = useSeatNames(notes, shown.names);
  const fault = draft && findFault(draft.notes);

  const propose = (next: Notebook) => {
    setEditing(null);
    if (findFault(next.notes)) return setDraft(next);
    // Saving what was there already would give Undo a step that does nothing.
    if (JSON.stringify(next) !== JSON.stringify(notebook)) write(next);
    onClose();
  };
  const onSave = (changed: Notes) => propose({ ...shown, notes: changed });
  const back = () => (draft || editing !== subject ? setEditing(null) : onClose());
  const list = { notes, names, onEdit: setEditing };
  return (
    <>
      {fault && <FaultDialog {...list} fault={fault} onSave={onSave} onClose={onClose} />}
      {!draft && subject === 'entries' && (
        <Dialog title={t('correctEntries')} onClose={onClose}>
          <EntryList {...list} />
        </Dialog>
      )}
      {!draft && subject === 'conflict' && (
        <ConflictDialog
          {...list}
          conflict={conflict}
          onSave={onSave}
          onStart={() => setEditing('start')}
          onClose={onClose}
        />
      )}
      {editing === 'start' && <StartEditor notebook={shown} onSave={propose} onClose={back} />}
      {editing && typeof editing === 'object' && (
        <EntryEditor notes={notes} names={names} place={editing} onSave={onSave} onClose={back} />
      )}
    </>
  );
}
