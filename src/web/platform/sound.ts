import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { defineStore, oneOf } from './storage.ts';

/** The player's wish. The browser may still block sound: see `useAudible`. */
export const soundOn = defineStore({ key: 'sound', version: 1, schema: oneOf([true, false]), initial: true });

/** An iPhone's silent switch mutes the games. Overriding that also stops the player's music, so it is their choice. */
export const soundWhenSilent = defineStore({
  key: 'sound-when-silent',
  version: 1,
  schema: oneOf([true, false]),
  initial: false,
});

export const openMicrophones = atom(0);

/** Until when the app's own sounds last, by `performance.now`. A microphone must not take them for speech. */
export const soundingUntil = atom(0);

export const noteSounding = (ms: number): void =>
  soundingUntil.set(Math.max(soundingUntil.get(), performance.now() + ms));

const { audioSession } = navigator as { audioSession?: { type: 'auto' | 'playback' } };
export const canOverrideSilence = audioSession !== undefined;

function chooseSession(): void {
  // A session that is only for playback cannot record.
  const overridesSilence = soundOn.get() && soundWhenSilent.get() && openMicrophones.get() === 0;
  if (audioSession) audioSession.type = overridesSilence ? 'playback' : 'auto';
}
chooseSession();
for (const choice of [soundOn, soundWhenSilent, openMicrophones]) choice.listen(chooseSession);

const running = atom(false);
let context: AudioContext | null = null;

function audioContext(): AudioContext | null {
  if (context || typeof AudioContext === 'undefined') return context;
  const created = new AudioContext();
  const follow = () => running.set(created.state === 'running');
  created.addEventListener('statechange', follow);
  follow();
  context = created;
  return created;
}

/** Browsers start sound only inside one of these, and phones suspend it again after a call or a sleep. */
export const GESTURES = ['click', 'touchend', 'keydown'];

for (const gesture of GESTURES) {
  addEventListener(gesture, () => {
    if (soundOn.get() && !running.get()) audioContext()?.resume().catch(reportNothing);
  });
}

function reportNothing(): void {}

/** Whether a sound played now would be heard. */
export const isAudible = (): boolean => soundOn.get() && running.get();

export function useAudible(): boolean {
  const wanted = useStore(soundOn);
  return useStore(running) && wanted;
}

/** Null while sound is muted or blocked. What is scheduled on a blocked context would burst out later. */
export const liveAudio = (): AudioContext | null => (isAudible() ? context : null);

export interface Tone {
  readonly hz: number;
  readonly ms: number;
  /** Milliseconds from now. */
  readonly at?: number;
  /** Glides to this pitch. */
  readonly toHz?: number;
  readonly wave?: OscillatorType;
  /** From 0 to 1. */
  readonly gain?: number;
}

export function playTones(tones: readonly Tone[]): void {
  const audio = liveAudio();
  if (!audio) return;
  for (const { hz, ms, at = 0, toHz, wave = 'sine', gain = 0.15 } of tones) {
    const start = audio.currentTime + at / 1000;
    const end = start + ms / 1000;
    const oscillator = new OscillatorNode(audio, { type: wave, frequency: hz });
    if (toHz) oscillator.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + 0.005)
      .exponentialRampToValueAtTime(0.0001, end);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
    noteSounding(at + ms);
  }
}

const CLIP_TIMEOUT_MS = 10_000;
const clips = new Map<string, Promise<AudioBuffer | null>>();

/** Fetches and decodes a clip once. Null if it cannot be had, and then the next call tries again. */
export function loadClip(url: string): Promise<AudioBuffer | null> {
  const clip =
    clips.get(url) ??
    fetch(url, { signal: AbortSignal.timeout(CLIP_TIMEOUT_MS) })
      .then((response) => response.arrayBuffer())
      .then((bytes) => new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes))
      .catch(() => {
        clips.delete(url);
        return null;
      });
  clips.set(url, clip);
  return clip;
}

/** A clip that takes longer than this to load has missed its moment. */
const LATE_MS = 300;

/** `at` is in milliseconds from now; `rate` changes speed and pitch together. */
export async function playClip(url: string, { at = 0, rate = 1, gain = 1 } = {}): Promise<void> {
  if (!isAudible()) return;
  const asked = performance.now();
  const buffer = await loadClip(url);
  const audio = liveAudio();
  const waited = performance.now() - asked;
  if (!buffer || !audio || waited > at + LATE_MS) return;
  const source = new AudioBufferSourceNode(audio, { buffer, playbackRate: rate });
  source.connect(new GainNode(audio, { gain })).connect(audio.destination);
  const delayMs = Math.max(0, at - waited);
  source.start(audio.currentTime + delayMs / 1000);
  noteSounding(delayMs + (buffer.duration / rate) * 1000);
}
