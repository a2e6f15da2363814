// Turns sound into frames: every 10 ms, the power in each of 24 mel bands of the last 25 ms.

import FFT from 'fft.js';
import { range, sum } from '../core/lists.ts';
import { SAMPLE_RATE } from './sample-rate.ts';

export const FRAME_MS = 10;
export const BANDS = 24;

const HOP = (SAMPLE_RATE * FRAME_MS) / 1000;
const WINDOW = 400;
const FFT_SIZE = 512;
const LOWEST_HZ = 100;
const HIGHEST_HZ = 7000;
const PRE_EMPHASIS = 0.9;
/** Roughly how many decibels that adds to the highest band, beside the lowest. */
const TILT = 20;
/** Added to every band, so that digital silence has a logarithm. */
const LEAST_POWER = 1e-11;

/** The power in each band. */
export type Spectrum = readonly number[];

export interface Frame {
  readonly spectrum: Spectrum;
  /** In decibels, where 0 is about full scale. */
  readonly level: number;
  /** The 10 ms that this frame added. */
  readonly samples: Float32Array;
}

export const decibels = (power: number): number => 10 * Math.log10(power);
export const powerAt = (level: number): number => 10 ** (level / 10);

/** Pre-emphasis helps to tell words apart, but a level is taken without it, so that vowels count more than hiss. */
const DE_EMPHASIS = range(BANDS).map((band) => powerAt((TILT * (BANDS / 2 - band)) / BANDS));
export const levelOf = (spectrum: Spectrum): number =>
  decibels(spectrum.reduce((total, power, band) => total + power * (DE_EMPHASIS[band] ?? 0), 0));

const mel = (hz: number): number => Math.log(1 + hz / 700);
const HAMMING = range(WINDOW).map((index) => 0.54 - 0.46 * Math.cos((2 * Math.PI * index) / (WINDOW - 1)));
const SCALE = 2 / (FFT_SIZE * sum(HAMMING.map((weight) => weight ** 2)));

/** For each band, the bins under its triangle. */
const FILTERS = range(BANDS).map((band) => {
  const width = (mel(HIGHEST_HZ) - mel(LOWEST_HZ)) / (BANDS + 1);
  const centre = mel(LOWEST_HZ) + (band + 1) * width;
  return range(FFT_SIZE / 2)
    .map((bin) => ({ bin, weight: 1 - Math.abs(mel((bin * SAMPLE_RATE) / FFT_SIZE) - centre) / width }))
    .filter(({ weight }) => weight > 0);
});

export class Spectrogram {
  readonly #fft = new FFT(FFT_SIZE);
  readonly #input = new Float64Array(FFT_SIZE);
  readonly #output = new Float64Array(2 * FFT_SIZE);
  /** The window, after the one sample before it that pre-emphasis needs. */
  readonly #recent = new Float32Array(WINDOW + 1);
  #filled = WINDOW + 1 - HOP;

  /** Takes any number of samples, and gives the frames that they complete. */
  push(samples: Float32Array): Frame[] {
    const frames: Frame[] = [];
    for (const sample of samples) {
      this.#recent[this.#filled++] = sample;
      if (this.#filled < this.#recent.length) continue;
      const spectrum = this.#spectrum();
      frames.push({ spectrum, level: levelOf(spectrum), samples: this.#recent.slice(-HOP) });
      this.#recent.copyWithin(0, HOP);
      this.#filled -= HOP;
    }
    return frames;
  }

  #spectrum(): Spectrum {
    const [recent, output] = [this.#recent, this.#output];
    HAMMING.forEach((weight, index) => {
      this.#input[index] = weight * ((recent[index + 1] ?? 0) - PRE_EMPHASIS * (recent[index] ?? 0));
    });
    this.#fft.realTransform(output, this.#input);
    const powerIn = (bin: number) => (output[2 * bin] ?? 0) ** 2 + (output[2 * bin + 1] ?? 0) ** 2;
    return FILTERS.map((filter) =>
      filter.reduce((power, { bin, weight }) => power + SCALE * weight * powerIn(bin), LEAST_POWER),
    );
  }
}
