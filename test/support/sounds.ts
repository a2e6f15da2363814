// Sound as arrays of samples, for the tests and the benchmark of hearing.
import { range, sum } from '../../src/core/lists.ts';
import { fraction, pick } from '../../src/core/random.ts';
import { SAMPLE_RATE } from '../../src/hearing/sample-rate.ts';

export const samplesIn = (ms) => Math.round((ms * SAMPLE_RATE) / 1000);
export const silence = (ms) => new Float32Array(samplesIn(ms));
export const amplified = (sound, decibels) => sound.map((sample) => sample * 10 ** (decibels / 20));
export const mixed = (sound, other) => sound.map((sample, index) => sample + other[index]);

export function joined(...sounds) {
  const whole = new Float32Array(sum(sounds.map(({ length }) => length)));
  let at = 0;
  for (const sound of sounds) {
    whole.set(sound, at);
    at += sound.length;
  }
  return whole;
}

export const levelOf = (sound) =>
  10 * Math.log10(sound.reduce((total, sample) => total + sample ** 2, 1e-12) / sound.length);

/** The stretch round the loudest 10 ms that stays within 25 dB of it, apart from gaps of up to 120 ms. */
export function spokenPart(sound) {
  const step = samplesIn(10);
  const levels = range(Math.floor(sound.length / step)).map((index) =>
    levelOf(sound.subarray(index * step, (index + 1) * step)),
  );
  const peak = Math.max(...levels);
  const edge = (from, way) => {
    const next = range(12).find((gap) => levels[from + way * (gap + 1)] > peak - 25);
    return next === undefined ? from : edge(from + way * (next + 1), way);
  };
  return sound.subarray(edge(levels.indexOf(peak), -1) * step, (edge(levels.indexOf(peak), 1) + 1) * step);
}

export const atLevel = (sound, level) => amplified(sound, level - levelOf(sound));

export const hiss = (length, level, random) =>
  atLevel(
    new Float32Array(length).map(() => fraction(random) - 0.5),
    level,
  );

/** Several people who each say these words without a pause. */
export function babble(words, length, talkers, random) {
  const talker = () => {
    const said = [];
    while (sum(said.map((word) => word.length)) < length)
      said.push(atLevel(spokenPart(pick(random, words)), 0));
    return joined(...said).subarray(-length);
  };
  return range(talkers).map(talker).reduce(mixed);
}
