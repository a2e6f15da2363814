// Finds where speech starts and ends, by its level above the background noise of the last few seconds. It only
// has to be roughly right: an utterance is given a margin at each end, and matching decides where its word lies.

import { range } from '../core/lists.ts';
import { mean, quantile } from '../core/statistics.ts';
import { BANDS, type Frame, type Spectrum } from './spectrum.ts';

// Lengths are in frames, and levels in decibels.
const BACKGROUND_LENGTH = 300;
/** Nothing starts until this much of the background is known. */
const WARM_UP_LENGTH = 20;
const ONSET_LENGTH = 3;
/** The margin before an utterance. */
const LEAD_IN_LENGTH = 20;
/** The part of that margin which is passed on as sound. All of it would delay whoever is listening. */
const SOFT_START_LENGTH = 6;
/** Shorter sounds are clicks and taps on the screen. */
const SHORTEST_LENGTH = 6;
/** With the pause that ends it, an utterance is over within the two seconds for which it may hold the clock. */
const LONGEST_LENGTH = 170;
const ABOVE_BACKGROUND = 5.5;
const BELOW_PEAK = 28;
/** Quieter than any voice, even on a microphone with little gain. */
export const QUIETEST = -72;

export interface Utterance {
  /** With a margin at each end. */
  readonly frames: readonly Frame[];
  /** The average background. */
  readonly noise: Spectrum;
}

export type Detection =
  /** `frames` are the onset, and the moment before it in which a soft consonant may lie. */
  | { readonly type: 'start'; readonly frames: readonly Frame[]; readonly onsetLength: number }
  /** `soFar` is given once in each pause, halfway to its ending the utterance. */
  | { readonly type: 'more'; readonly frame: Frame; readonly soFar: Utterance | null }
  /** The utterance is null if it was too short to be speech. */
  | { readonly type: 'end'; readonly frame: Frame; readonly utterance: Utterance | null };

export interface Sensitivity {
  /** No quieter sound starts an utterance. */
  readonly leastLevel: number;
  /** A pause of this many frames ends one. */
  readonly pauseLength: number;
}

interface Speech {
  readonly frames: Frame[];
  readonly threshold: number;
  readonly noise: Spectrum;
  peak: number;
  pause: number;
}

export class SpeechDetector {
  readonly #recent: Frame[] = [];
  #loudFrames = 0;
  #speech: Speech | null = null;

  /** Forgets an utterance that is under way. */
  restart(): void {
    this.#speech = null;
    this.#loudFrames = 0;
  }

  push(frame: Frame, { leastLevel, pauseLength }: Sensitivity): Detection | null {
    if (this.#recent.push(frame) > BACKGROUND_LENGTH) this.#recent.shift();
    return this.#speech ? this.#follow(this.#speech, frame, pauseLength) : this.#await(frame, leastLevel);
  }

  /** Speech comes and goes, so a low quantile of all recent levels is the background's. */
  #backgroundLevel(): number {
    return quantile(
      this.#recent.map(({ level }) => level),
      0.3,
    );
  }

  #await({ level }: Frame, leastLevel: number): Detection | null {
    const isAudible = level > leastLevel && this.#recent.length > WARM_UP_LENGTH;
    const threshold = isAudible ? this.#backgroundLevel() + ABOVE_BACKGROUND : Infinity;
    this.#loudFrames = level > threshold ? this.#loudFrames + 1 : 0;
    if (this.#loudFrames < ONSET_LENGTH) return null;
    const quiet = this.#recent.filter((frame) => frame.level <= threshold);
    const noise = range(BANDS).map((band) => mean(quiet.map(({ spectrum }) => spectrum[band] ?? 0)));
    const frames = this.#recent.slice(-ONSET_LENGTH - LEAD_IN_LENGTH);
    this.#speech = { frames: [...frames], threshold, noise, peak: level, pause: 0 };
    return {
      type: 'start',
      frames: frames.slice(-ONSET_LENGTH - SOFT_START_LENGTH),
      onsetLength: ONSET_LENGTH,
    };
  }

  #follow(speech: Speech, frame: Frame, pauseLength: number): Detection {
    const { frames, noise, threshold } = speech;
    frames.push(frame);
    speech.peak = Math.max(speech.peak, frame.level);
    speech.pause = frame.level > Math.max(threshold, speech.peak - BELOW_PEAK) ? 0 : speech.pause + 1;
    const utterance =
      frames.length - LEAD_IN_LENGTH - speech.pause < SHORTEST_LENGTH ? null : { frames, noise };
    if (speech.pause < pauseLength && frames.length - LEAD_IN_LENGTH < LONGEST_LENGTH)
      return { type: 'more', frame, soFar: speech.pause === pauseLength >> 1 ? utterance : null };
    this.restart();
    return { type: 'end', frame, utterance };
  }
}
