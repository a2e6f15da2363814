import { useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { withOwnAnswers } from './cards.ts';
import type { Notebook } from './notebook.ts';
import { HandFields, handProgress, notebookFrom, PlayerFields, type Start } from './StartFields.tsx';
import { useCompanionTexts } from './texts.ts';

interface StartEditorProps {
  readonly notebook: Notebook;
  onSave(notebook: Notebook): void;
  onClose(): void;
}

/** Corrects the hand as dealt, the names, the rules or who started, and keeps the entries. */
export function StartEditor({ notebook, onSave, onClose }: StartEditorProps) {
  const t = useCompanionTexts();
  const [start, setStart] = useState<Start>({ ...notebook.notes, names: notebook.names });
  const changed = notebookFrom(start, notebook.notes.turns);
  const save = (
    <Button
      variant="primary"
      disabled={!changed}
      onClick={() => changed && onSave({ ...notebook, ...changed, notes: withOwnAnswers(changed.notes) })}
    >
      {changed ? t('save') : t('hand', handProgress(start))}
    </Button>
  );
  return (
    <Dialog title={t('correctStart')} footer={save} onClose={onClose}>
      <div className="stack">
        <PlayerFields start={start} onChange={setStart} />
        <HandFields start={start} hint={t('asDealt')} onChange={setStart} />
      </div>
    </Dialog>
  );
}
