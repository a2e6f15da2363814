import { Dialog } from '../../../../ui/Dialog.tsx';
import type { Trouble } from '../session.ts';
import { useSetupTexts } from './texts.ts';

export function TroubleText({ trouble }: { readonly trouble: Trouble }) {
  const t = useSetupTexts();
  return (
    <div className="stack tight" role="alert">
      <p>{t(`trouble.${trouble}`)}</p>
      <p className="soft">{t('trouble.without')}</p>
    </div>
  );
}

export default function TroubleDialog({ trouble, onClose }: { readonly trouble: Trouble; onClose(): void }) {
  return (
    <Dialog placement="centre" title={useSetupTexts()('trouble.title')} onClose={onClose}>
      <TroubleText trouble={trouble} />
    </Dialog>
  );
}
