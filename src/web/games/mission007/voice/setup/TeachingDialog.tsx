import { Dialog } from '../../../../ui/Dialog.tsx';
import { Teaching } from './Teaching.tsx';
import { useSetupTexts } from './texts.ts';

export default function TeachingDialog({ onTaught, onClose }: { onTaught(): void; onClose(): void }) {
  return (
    <Dialog title={useSetupTexts()('title')} onClose={onClose}>
      <Teaching onTaught={onTaught} onDone={onClose} />
    </Dialog>
  );
}
