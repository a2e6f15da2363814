import { language } from '../../locales/language.ts';
import { unsaved } from '../../platform/local-storage.ts';
import { toast } from '../../ui/toast.ts';
import { useStorageTexts } from './texts.ts';

/** When something cannot be stored, makes what room it can for free. If that is not enough it says so, once a screen. */
export function warnOfUnsavedWork(): void {
  let handledOn: string | null = null;
  unsaved.listen(async () => {
    const [screen = ''] = location.hash.split('?');
    if (!unsaved.get()) handledOn = null;
    if (!unsaved.get() || handledOn === screen) return;
    handledOn = screen;
    if (unsaved.get()?.cause === 'full')
      await import('./make-room.ts').then(
        ({ dropFinishedMatches }) => dropFinishedMatches(),
        () => {},
      );
    const cause = unsaved.get()?.cause;
    const t = useStorageTexts.in(language.get());
    if (cause) toast(cause === 'full' ? `${t('full')} ${t('advice')}` : t('blocked'));
  });
}
