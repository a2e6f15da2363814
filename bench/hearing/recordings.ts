import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import wavefile from 'wavefile';
import { range } from '../../src/core/lists.ts';
import { SAMPLE_RATE } from '../../src/hearing/sample-rate.ts';

export interface Speaker {
  readonly name: string;
  /** By word from 0 to 9, and then by take. */
  readonly takes: Float32Array[][];
}

export function readWav(path: string): Float32Array {
  const wav = new wavefile.WaveFile(readFileSync(path));
  wav.toBitDepth('32f');
  if (wav.fmt.sampleRate !== SAMPLE_RATE) wav.toSampleRate(SAMPLE_RATE, { method: 'sinc' });
  const samples = wav.getSamples(false, Float32Array);
  return Array.isArray(samples) ? samples[0] : samples;
}

/** Reads a folder of `SPEAKER/WORD/TAKE.wav`. */
export function readSpeakers(folder: string): Speaker[] {
  const takesIn = (path: string) =>
    readdirSync(path)
      .filter((name) => name.endsWith('.wav'))
      .sort((one, other) => Number.parseInt(one, 10) - Number.parseInt(other, 10))
      .map((name) => readWav(join(path, name)));
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isFile())
    .map(({ name }) => ({ name, takes: range(10).map((word) => takesIn(join(folder, name, `${word}`))) }));
}
