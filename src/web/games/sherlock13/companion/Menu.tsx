import { ListChecks, RotateCcw, Users } from 'lucide-react';
import { useState } from 'react';
import { HELP_LEVELS } from '../../../../games/sherlock13/room.ts';
import { Button } from '../../../ui/Button.tsx';
import { Confirm, Dialog } from '../../../ui/Dialog.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { useTexts } from '../texts.ts';
import { OpenNotesButton, SaveNotesButton } from './FileButtons.tsx';
import type { Notebook } from './notebook.ts';
import { adjust, write } from './store.ts';
import { useCompanionTexts } from './texts.ts';

export function NewGameButton() {
  const t = useCompanionTexts();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon={<RotateCcw />} onClick={() => setAsking(true)}>
        {t('restart')}
      </Button>
      <Confirm
        open={asking}
        title={t('restartTitle')}
        confirmLabel={t('clear')}
        danger
        onConfirm={() => write(null)}
        onClose={() => setAsking(false)}
      >
        <p>{t('restartText')}</p>
      </Confirm>
    </>
  );
}

interface MenuProps {
  readonly notebook: Notebook;
  onEntries(): void;
  onStart(): void;
  onClose(): void;
}

export function Menu({ notebook, onEntries, onStart, onClose }: MenuProps) {
  const t = useCompanionTexts();
  const table = useTexts();
  return (
    <Dialog title={t('menu')} onClose={onClose}>
      <div className="stack">
        <Segmented
          label={t('deduce')}
          hint={t('deduceHint')}
          value={notebook.help}
          options={HELP_LEVELS.map((value) => ({ value, label: table(`options.${value}`) }))}
          onChange={(help) => adjust({ help })}
        />
        <Button icon={<ListChecks />} onClick={onEntries}>
          {t('correctEntries')}
        </Button>
        <Button icon={<Users />} onClick={onStart}>
          {t('correctStart')}
        </Button>
        <SaveNotesButton notebook={notebook} />
        <OpenNotesButton replaces />
        <NewGameButton />
      </div>
    </Dialog>
  );
}
