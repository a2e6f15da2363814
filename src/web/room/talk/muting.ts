import { atom } from 'nanostores';
import { defineStore, oneOf } from '../../platform/storage.ts';

export const talkOn = defineStore({
  key: 'reactions',
  version: 1,
  schema: oneOf([true, false]),
  initial: true,
});

/** The names that this player does not want to hear from, for as long as the tab is open. */
export const mutedNames = atom<readonly string[]>([]);
