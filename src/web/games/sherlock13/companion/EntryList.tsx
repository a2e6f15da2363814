import { Pencil, Plus } from 'lucide-react';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Log } from '../sheet/Log.tsx';
import { type Place, placeBefore, placeOf } from './entries.ts';
import { useCompanionTexts } from './texts.ts';

export interface EntryListProps {
  readonly notes: Notes;
  readonly names: readonly string[];
  onEdit(place: Place): void;
}

export function EditButton({
  notes,
  index,
  onEdit,
}: Omit<EntryListProps, 'names'> & { readonly index: number }) {
  const t = useCompanionTexts();
  return (
    <IconButton label={t('edit', { number: index + 1 })} onClick={() => onEdit(placeOf(notes, index))}>
      <Pencil size={20} />
    </IconButton>
  );
}

/** Every entry, with the buttons that change it and that insert another before it. */
export function EntryList({ notes, names, onEdit }: EntryListProps) {
  const t = useCompanionTexts();
  const buttons = (index: number) => (
    <>
      {notes.turns[index]?.type !== 'discard' && (
        <IconButton label={t('insert', { number: index + 1 })} onClick={() => onEdit(placeBefore(index))}>
          <Plus size={20} />
        </IconButton>
      )}
      <EditButton notes={notes} index={index} onEdit={onEdit} />
    </>
  );
  return (
    <div className="stack tight">
      {notes.turns.length > 0 && <p className="soft">{t('entriesHint')}</p>}
      <Log turns={notes.turns} names={names} after={buttons} />
    </div>
  );
}
