import { useStore } from '@nanostores/react';
import { computed } from 'nanostores';
import type { Voiceprint } from '../../../../hearing/voiceprint.ts';
import { accepting, defineStore } from '../../../platform/storage.ts';

/** The words that a player teaches. Eight is never right, but it is the classic slip. */
export const TAUGHT_WORDS = ['1', '2', '3', '4', '5', '6', '7', '8', 'cough'];

const isListOf = (isItem: (item: unknown) => boolean) => (list: unknown) =>
  Array.isArray(list) && list.length > 0 && list.every(isItem);
const isTakes = isListOf(isListOf(isListOf(Number.isFinite)));

function isVoiceprint(input: unknown): input is Voiceprint | null {
  const { takes, alike } = Object(input);
  return input === null || (Array.isArray(alike) && TAUGHT_WORDS.every((word) => isTakes(takes?.[word])));
}

/** As `packVoiceprint` leaves it. It is no part of the profile, so it never leaves this device. */
export const storedVoiceprint = defineStore({
  key: 'voiceprint',
  version: 1,
  schema: accepting(isVoiceprint),
  initial: null,
});

const isTaught = computed(storedVoiceprint, (stored) => stored !== null);
export const useIsTaught = (): boolean => useStore(isTaught);

const KEPT_PLACES = 20;

/** The places where the player has turned the microphone on: see `Voices.place`. */
const places = defineStore({
  key: 'microphone',
  version: 1,
  schema: accepting((input): input is readonly string[] => Array.isArray(input)),
  initial: [],
});

export function useIsMicrophoneOn(place: string | undefined): boolean {
  return useStore(places).some((other) => other === place);
}

export const setMicrophoneOn = (place: string, isOn: boolean): void =>
  places.update((all) =>
    [...all.filter((other) => other !== place), ...(isOn ? [place] : [])].slice(-KEPT_PLACES),
  );
