import { atom } from 'nanostores';
import { guestTable, tabletRoute } from '../../platform/guests.ts';
import { localKeys, writeLocal } from '../../platform/local-storage.ts';
import { navigate } from '../../platform/navigation.ts';
import { defineStore, isNumber } from '../../platform/storage.ts';
import { clearForTab } from '../../platform/tab-storage.ts';
import { eraseDatabase } from '../../player/results/database.ts';

/** The date on which a guest last touched the tablet. It is 0 while none has since the last reset. */
export const touchedAt = defineStore({ key: 'touched-at', version: 1, schema: isNumber, initial: 0 });

/** Whether the tablet is the display of a party that is playing on its phones. */
export const isShowingRoom = atom(false);

/** Forgets all that the guests have stored, and starts the tablet afresh. Only their own keys are within its reach. */
export async function resetTablet(): Promise<void> {
  if (!guestTable) return;
  // This closes any match that is running, which would otherwise store itself again.
  navigate(tabletRoute(), { replace: true });
  await eraseDatabase();
  clearForTab();
  for (const key of localKeys('')) writeLocal(key, null);
  location.reload();
}
