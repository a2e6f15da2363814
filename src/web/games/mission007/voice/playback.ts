// Plays players' voices. It loads when there is first one to play.

import type { Ms } from '../../../../core/game.ts';
import { SAMPLE_RATE } from '../../../../hearing/sample-rate.ts';
import { liveAudio, noteSounding } from '../../../platform/sound.ts';
import { decodeSamples } from './coding.ts';

/** In seconds: how long the first piece waits for the next, and the most that may be waiting to be played. */
const JITTER = { start: 0.04, most: 0.45 };

let output: AudioNode | undefined;
let playing: AudioBufferSourceNode | undefined;
/** By speaker, when their next piece is due on the audio clock. */
const dueAt = new Map<unknown, number>();

function schedule(audio: AudioContext, pieces: readonly string[], at: number) {
  const samples = decodeSamples(pieces);
  const buffer = new AudioBuffer({ length: Math.max(1, samples.length), sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  if (!output) {
    // Microphones differ a great deal in gain. A compressor lifts the quiet ones, and keeps a shout from clipping.
    output = new DynamicsCompressorNode(audio, { threshold: -36, ratio: 5 });
    output.connect(audio.destination);
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(output);
  source.start(at);
  return { source, endsAt: at + buffer.duration };
}

const msUntil = (audio: AudioContext, time: number): Ms => (time - audio.currentTime) * 1000;

export function stopClip(): void {
  playing?.stop();
  playing = undefined;
}

/** Plays a whole call, in place of any other. */
export function playClip(pieces: readonly string[]): void {
  stopClip();
  const audio = liveAudio();
  if (!audio) return;
  const { source, endsAt } = schedule(audio, pieces, audio.currentTime);
  playing = source;
  noteSounding(msUntil(audio, endsAt));
}

/** Plays a piece as it arrives, straight after its speaker's last. It is dropped if too much has piled up before it. */
export function playLive(speaker: unknown, piece: string): void {
  const audio = liveAudio();
  if (!audio) return;
  const due = dueAt.get(speaker) ?? 0;
  if (due > audio.currentTime + JITTER.most) return;
  const { endsAt } = schedule(
    audio,
    [piece],
    due > audio.currentTime ? due : audio.currentTime + JITTER.start,
  );
  dueAt.set(speaker, endsAt);
  noteSounding(msUntil(audio, endsAt));
}
