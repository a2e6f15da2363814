import { atom } from 'nanostores';

export const isPageVisible = atom(!document.hidden);

document.addEventListener('visibilitychange', () => isPageVisible.set(!document.hidden));
