import { Download, Hand, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { toggled } from '../../../../core/lists.ts';
import { readNotes } from '../../../../games/sherlock13/notes.ts';
import { HELP_LEVELS } from '../../../../room/protocol.ts';
import { Button } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { downloadJson } from '../../../kit/files.ts';
import { OpenFileButton } from '../../../kit/OpenFileButton.tsx';
import { Segmented } from '../../../kit/Segmented.tsx';
import { useTexts } from '../texts.ts';
import type { Notebook } from './notebook.ts';
import { CardPicker, newNotebook } from './Setup.tsx';
import { useCompanionTexts } from './texts.ts';

interface MenuProps {
  readonly notebook: Notebook;
  write(notebook: Notebook | null): boolean;
  onClose(): void;
}

function HandEditor({ notebook, write, onClose }: MenuProps) {
  const t = useCompanionTexts();
  const { notes } = notebook;
  const [hand, setHand] = useState(notes.hand);
  const size = notes.hand.length;
  const save = (
    <Button
      variant="primary"
      disabled={hand.length !== size}
      onClick={() => write({ ...notebook, notes: { ...notes, hand } }) && onClose()}
    >
      {t('save')}
    </Button>
  );
  return (
    <Dialog title={t('hand', { chosen: hand.length, size })} footer={save} onClose={onClose}>
      <CardPicker chosen={hand} onPick={(card) => setHand(toggled(hand, card))} />
    </Dialog>
  );
}

export function Menu(props: MenuProps) {
  const t = useCompanionTexts();
  const table = useTexts();
  const { notebook, write, onClose } = props;
  const [editsHand, setEditsHand] = useState(false);
  if (editsHand) return <HandEditor {...props} />;
  return (
    <Dialog title={t('menu')} onClose={onClose}>
      <div className="stack">
        <Segmented
          label={t('deduce')}
          hint={t('deduceHint')}
          value={notebook.help}
          options={HELP_LEVELS.map((value) => ({ value, label: table(`options.${value}`) }))}
          onChange={(help) => write({ ...notebook, help })}
        />
        <Button icon={<Hand />} onClick={() => setEditsHand(true)}>
          {t('changeHand')}
        </Button>
        <Button icon={<Download />} onClick={() => downloadJson('sherlock13-notes.json', notebook.notes)}>
          {t('export')}
        </Button>
        <OpenFileButton onOpen={(json) => write(newNotebook(readNotes(json))) && onClose()}>
          {t('open')}
        </OpenFileButton>
        <Button icon={<RotateCcw />} onClick={() => write(null)}>
          {t('restart')}
        </Button>
        <p className="soft">{t('restartText')}</p>
      </div>
    </Dialog>
  );
}
