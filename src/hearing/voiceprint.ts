// What Parlour has learned of one player's voice: a few takes of each of their words, as spectra and not as sound.

import { quantile } from '../core/statistics.ts';
import { peakOf } from './features.ts';
import { Matcher, type Sound, scoreOf, type Take } from './matching.ts';
import { decibels, levelOf, powerAt } from './spectrum.ts';

/** The takes from teaching always stay, so that mistakes in play cannot lead a word astray for good. */
export const TAUGHT_TAKES = 3;
/** The latest takes from play. */
const LEARNED_TAKES = 3;
/** A take keeps the frames from the first that is this loud to the last, in decibels. */
const TRIM = { belowPeak: 25, aboveNoise: 6 };
/** Two words sound alike if their takes fit each other nearly as well as their own. */
const ALIKE_RATIO = 1.12;

/** By word, oldest take first. */
export type Takes = Readonly<Record<string, readonly Take[]>>;

export interface Voiceprint {
  readonly takes: Takes;
  /** The pairs of words that were hard to tell apart when they were taught. */
  readonly alike: readonly (readonly [string, string])[];
}

export const NO_VOICEPRINT: Voiceprint = { takes: {}, alike: [] };

export function takeOf({ frames, noise }: Sound): Take {
  const spectra = frames.map(({ spectrum }) => spectrum);
  const peak = peakOf(spectra);
  const least = Math.min(peak, Math.max(peak - TRIM.belowPeak, levelOf(noise) + TRIM.aboveNoise));
  const isSpoken = frames.map(({ level }) => level >= least);
  return spectra.slice(isSpoken.indexOf(true), isSpoken.lastIndexOf(true) + 1);
}

export function withTake(voiceprint: Voiceprint, word: string, take: Take): Voiceprint {
  const all = [...(voiceprint.takes[word] ?? []), take];
  const kept = [...all.slice(0, TAUGHT_TAKES), ...all.slice(TAUGHT_TAKES).slice(-LEARNED_TAKES)];
  return { ...voiceprint, takes: { ...voiceprint.takes, [word]: kept } };
}

/** How loudly the player usually speaks. It is not a number while nothing has been taught. */
export const usualLevel = ({ takes }: Voiceprint): number =>
  quantile(Object.values(takes).flat().map(peakOf), 0.5);

export const soundAlike = ({ alike }: Voiceprint, one: string, other: string): boolean =>
  one === other || alike.some((pair) => pair.includes(one) && pair.includes(other));

function matcherOf(take: Take): Matcher {
  const frames = take.map((spectrum) => ({ spectrum, level: levelOf(spectrum) }));
  return new Matcher({ frames, noise: (take[0] ?? []).map(() => 0) });
}

/** Each take is tried against all the others. Two words are alike if most of their takes could be either. */
function alikeWords(taught: Takes): [string, string][] {
  const words = Object.entries(taught);
  const confusions = words.flatMap(([word, takes]) =>
    takes.flatMap((take) => {
      const matcher = matcherOf(take);
      const scoreAs = (others: readonly Take[]) => scoreOf(matcher.compare(others, 1));
      const own = scoreAs(takes.filter((other) => other !== take));
      return words
        .filter(([other, theirs]) => other !== word && scoreAs(theirs) < own * ALIKE_RATIO)
        .map(([other]) => [word, other].sort().join());
    }),
  );
  const isConfused = (pair: string) => confusions.filter((other) => other === pair).length > TAUGHT_TAKES;
  return words.flatMap(([one]) =>
    words.flatMap(([other]): [string, string][] => (isConfused([one, other].join()) ? [[one, other]] : [])),
  );
}

export const voiceprintOf = (takes: Takes): Voiceprint => ({ takes, alike: alikeWords(takes) });

const mapPowers = (voiceprint: Voiceprint, change: (value: number) => number): Voiceprint => ({
  ...voiceprint,
  takes: Object.fromEntries(
    Object.entries(voiceprint.takes).map(([word, takes]) => [
      word,
      takes.map((take) => take.map((spectrum) => spectrum.map(change))),
    ]),
  ),
});

/** For storing: each power becomes a whole number of decibels. */
export const packVoiceprint = (voiceprint: Voiceprint): Voiceprint =>
  mapPowers(voiceprint, (power) => Math.round(decibels(power)));

export const unpackVoiceprint = (packed: Voiceprint): Voiceprint => mapPowers(packed, powerAt);
