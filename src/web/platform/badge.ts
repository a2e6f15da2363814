import { atom } from 'nanostores';

export const pageTitle = atom('Parlour');
/** How many games are waiting for this player. */
export const waitingCount = atom(0);

function show(): void {
  const count = waitingCount.get();
  document.title = count > 0 ? `(${count}) ${pageTitle.get()}` : pageTitle.get();
}
pageTitle.listen(show);
waitingCount.listen((count) => {
  show();
  // Only an installed app has a badge.
  navigator.setAppBadge?.(count).catch(() => {});
});
