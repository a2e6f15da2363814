// What is compared when two sounds are matched: mel-frequency cepstral coefficients (MFCCs) and their slopes.
// A remembered word is first made as loud as the utterance, and given the same background noise. Both are then
// distorted alike, so a word that was taught in a quiet room still matches in a cafe.

import { range } from '../core/lists.ts';
import { quantile } from '../core/statistics.ts';
import { BANDS, levelOf, powerAt, type Spectrum } from './spectrum.ts';

const COEFFICIENTS = 13;
const LIFTER = 22;
/** A slope is the difference between the frames this far to each side. */
const SLOPE_REACH = 2;
/** Detail that is this many decibels below a word's peak differs from take to take, so it is covered up. */
const DYNAMIC_RANGE = 33;

export type Features = Float32Array;

/** The rows of a discrete cosine transform, liftered so that the middle coefficients count most. */
const TRANSFORM = range(COEFFICIENTS).map((order) => {
  const weight = 1 + (LIFTER / 2) * Math.sin((Math.PI * order) / LIFTER);
  return range(BANDS).map((band) => (weight * Math.cos((Math.PI * order * (band + 0.5)) / BANDS)) / BANDS);
});

/** The level of a word's loudest part. One stray frame does not count. */
export function peakOf(spectra: readonly Spectrum[]): number {
  const levels = spectra.map(levelOf);
  return quantile(levels, Math.max(0, 1 - 5 / levels.length));
}

/** What is added to every frame of a word with this peak. */
export const floorUnder = (peak: number): number => powerAt(peak - DYNAMIC_RANGE) / BANDS;

function cepstrumOf(spectrum: Spectrum, gain: number, added: Spectrum): number[] {
  const logs = spectrum.map((power, band) => Math.log(power * gain + (added[band] ?? 0)));
  return TRANSFORM.map((row) => row.reduce((total, weight, band) => total + weight * (logs[band] ?? 0), 0));
}

/** The features of each frame, once its power is multiplied by `gain` and has `added` added. */
export function featuresOf(spectra: readonly Spectrum[], gain: number, added: Spectrum): Features[] {
  const cepstra = spectra.map((spectrum) => cepstrumOf(spectrum, gain, added));
  return cepstra.map((cepstrum, index) => {
    const before = cepstra[Math.max(0, index - SLOPE_REACH)] ?? cepstrum;
    const after = cepstra[Math.min(cepstra.length - 1, index + SLOPE_REACH)] ?? cepstrum;
    const features = new Float32Array(2 * COEFFICIENTS);
    features.set(cepstrum);
    for (let order = 0; order < COEFFICIENTS; order++)
      features[COEFFICIENTS + order] = (after[order] ?? 0) - (before[order] ?? 0);
    return features;
  });
}

export function distance(one: Features, other: Features): number {
  let squares = 0;
  for (let index = 0; index < one.length; index++) squares += ((one[index] ?? 0) - (other[index] ?? 0)) ** 2;
  return Math.sqrt(squares);
}
