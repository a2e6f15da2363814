import { useStore } from '@nanostores/react';
import { useState } from 'react';
import { unsaved } from '../../platform/local-storage.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { toast } from '../../ui/toast.ts';
import { useStorageTexts } from './texts.ts';

/** Shows for as long as something is not stored. */
export function StorageNote() {
  const t = useStorageTexts();
  const cause = useStore(unsaved)?.cause;
  const [isAsking, setAsking] = useState(false);
  const makeRoom = async () => {
    await import('./make-room.ts').then(
      ({ dropOlderHistory }) => dropOlderHistory(),
      () => {},
    );
    toast(t(unsaved.get() ? 'stillFull' : 'freed'));
  };
  if (!cause) return null;
  return (
    <div className="stack tight">
      <strong>{t(cause)}</strong>
      {cause === 'full' && <Button onClick={() => setAsking(true)}>{t('makeRoom')}</Button>}
      <Confirm
        danger
        open={isAsking}
        title={t('question')}
        confirmLabel={t('delete')}
        onConfirm={makeRoom}
        onClose={() => setAsking(false)}
      >
        <p>{t('kept')}</p>
      </Confirm>
    </div>
  );
}
