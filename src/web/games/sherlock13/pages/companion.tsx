import { useStore } from '@nanostores/react';
import { Undo2 } from 'lucide-react';
import { useSearchParams } from 'wouter';
import { navigate } from '../../../platform/navigation.ts';
import { useWakeLock } from '../../../platform/wake-lock.ts';
import { Button, takeFocus } from '../../../ui/Button.tsx';
import { useTitle } from '../../../ui/Page.tsx';
import { CardBack } from '../art/Card.tsx';
import styles from '../companion/Companion.module.css';
import type { Notebook } from '../companion/notebook.ts';
import { Setup } from '../companion/Setup.tsx';
import { Sheet } from '../companion/Sheet.tsx';
import { hidden, useNotebook } from '../companion/store.ts';
import { COMPANION_ROUTE, readTable } from '../companion/table-link.ts';
import { useCompanionTexts } from '../companion/texts.ts';

function Game({ notebook }: { readonly notebook: Notebook }) {
  const t = useCompanionTexts();
  const isHidden = useStore(hidden);
  useTitle(t('title'));
  useWakeLock();
  if (!isHidden) return <Sheet key={notebook.id} notebook={notebook} />;
  return (
    // It replaces the button that had the focus.
    <button type="button" className={styles.hidden} ref={takeFocus} onClick={() => hidden.set(false)}>
      <CardBack /> {t('hidden')}
    </button>
  );
}

const dropLink = () => navigate(COMPANION_ROUTE, { replace: true });

/** Someone may scan the table's code again in the middle of a game, so their sheet stays until they begin another. */
function Linked({ written, hasSheet }: { readonly written: string; readonly hasSheet: boolean }) {
  const t = useCompanionTexts();
  const table = readTable(written);
  return (
    <Setup table={table ?? undefined} onBegun={dropLink}>
      {!table && <p role="alert">{t('cutLink')}</p>}
      {hasSheet && (
        <Button icon={<Undo2 />} onClick={dropLink}>
          {t('backToSheet')}
        </Button>
      )}
    </Setup>
  );
}

export default function Companion() {
  const notebook = useNotebook();
  const written = useSearchParams()[0].get('table');
  if (written !== null) return <Linked key={written} written={written} hasSheet={notebook !== null} />;
  return notebook ? <Game notebook={notebook} /> : <Setup />;
}
