import { useStore } from '@nanostores/react';
import { useEffect } from 'react';
import { GAME_IDS } from '../../../games/index.ts';
import type { TabletReport } from '../../../protocol/club.ts';
import { chosenLanguage, LANGUAGES } from '../../locales/language.ts';
import { guestTable } from '../../platform/guests.ts';
import { currentPath } from '../../platform/navigation.ts';
import { defineStore, isNumber } from '../../platform/storage.ts';
import { askCafe, cafe, tally } from '../../player/cafe.ts';
import { resetTablet, touchedAt } from './guests.ts';

const REPORT_EVERY_MS = 3000;
/** A table that is no club's is unlikely to become one. */
const RETRY_MS = 60_000;
const LEARNING_PAGES = ['guide', 'rules', 'learn'];

/** The cafe's count of resets when this party began. It is below 0 until the cafe has been heard from. */
const knownResets = defineStore({ key: 'resets', version: 1, schema: isNumber, initial: -1 });

function reportNow(): TabletReport {
  const [, first, page = ''] = currentPath().split('/');
  const game = GAME_IDS.find((id) => id === first) ?? null;
  const doing = game ? (LEARNING_PAGES.includes(page) ? 'learning' : 'playing') : 'choosing';
  return { ...tally.get(), game, activity: tally.get().party === 0 ? 'free' : doing };
}

/** Keeps a tablet and its cafe in touch: the staff see what it is doing, and it follows their resets and their language. */
export function useCafeReports(): void {
  const here = useStore(cafe);
  const [resets, language] = [here?.resets, LANGUAGES.find((code) => code === here?.language)];
  useEffect(() => {
    if (!guestTable) return;
    const { id, key } = guestTable;
    let timer: ReturnType<typeof setTimeout>;
    const report = async () => {
      const refusal = await askCafe(id, key ? { secret: key, report: reportNow() } : {});
      // Its key is wrong, or staff have deleted the table.
      if (refusal === 'table-not-found') await askCafe(id);
      timer = setTimeout(report, cafe.get() || refusal === 'offline' ? REPORT_EVERY_MS : RETRY_MS);
    };
    void report();
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (resets === undefined) return;
    if (knownResets.get() < 0) knownResets.set(resets);
    else if (knownResets.get() !== resets) void resetTablet();
  }, [resets]);
  useEffect(() => {
    if (language && touchedAt.get() === 0) chosenLanguage.set(language);
  }, [language]);
}
