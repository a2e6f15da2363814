import { useStore } from '@nanostores/react';
import type { GameId } from '../../../games/index.ts';
import { keepWhole } from '../../locales/isolate.ts';
import { cafe } from '../../player/cafe.ts';
import { useGuideTexts } from './texts.ts';

/** At a cafe's table: the cafe's name, and where it keeps this game's box. */
export function CafeNote({ game, className }: { readonly game?: GameId; readonly className?: string }) {
  const [t, here] = [useGuideTexts(), useStore(cafe)];
  const shelf = game && here?.shelves[game];
  return (
    here && (
      <p className={className} data-cafe>
        {[keepWhole(here.name), shelf && t('shelf', { shelf })].filter(Boolean).join(' · ')}
      </p>
    )
  );
}
