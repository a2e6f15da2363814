// The whole way from a microphone's samples to a verdict. The app runs it in a worker, and the benchmark directly.

import type { Ms } from '../core/game.ts';
import { quantile } from '../core/statistics.ts';
import { type Detection, QUIETEST, SpeechDetector, type Utterance } from './detector.ts';
import { peakOf } from './features.ts';
import type { Sound, Take } from './matching.ts';
import { FRAME_MS, type Frame, levelOf, Spectrogram } from './spectrum.ts';
import { type Expected, judge, type Verdict } from './verdict.ts';
import {
  NO_VOICEPRINT,
  TAUGHT_TAKES,
  type Takes,
  takeOf,
  usualLevel,
  type Voiceprint,
  withTake,
} from './voiceprint.ts';

/** The pause that ends an utterance, in frames. A verdict waits for it, so in play it is as short as words allow. */
const PAUSE_LENGTH = { judging: 13, otherwise: 25 };
/** A sound that is this many decibels below the player's voice is not listened to at all. */
const BELOW_USUAL = 20;
/** In decibels. A take for teaching that is any fainter may be someone else's word, or the player's breath. */
const TAKE = { aboveNoise: 14, belowOthers: 17 };

/** What to do with the speech that begins from now on. */
export type Task =
  /** Only pass its sound on. */
  | { readonly type: 'record' }
  /** Give each utterance as a take. */
  | { readonly type: 'collect' }
  /** Say which word each utterance is nearest to. */
  | { readonly type: 'identify' }
  /** Judge utterances until one makes a call. */
  | { readonly type: 'judge'; readonly expected: Expected };

/** A task, and a name for it that its events repeat. */
export type Cue = Task & { readonly id: string };

/** What a whole utterance comes to. */
type Outcome = Verdict | { readonly type: 'take'; readonly take: Take } | null;

export type Heard = {
  readonly cue: string;
} /** Speech has begun that may be a call. The second word of a call does not begin another. */ & (
  | { readonly type: 'began' }
  /** `atMs` is how long after the cue the utterance began. */
  | { readonly type: 'sound'; readonly samples: Float32Array; readonly atMs: Ms; readonly isLast: boolean }
  | NonNullable<Outcome>
);

interface Attention {
  readonly cue: Cue;
  readonly sinceFrame: number;
  /** The first word of two, while the second is awaited. */
  firstWord: Sound | null;
  hasCalled: boolean;
}

export class Listener {
  readonly #spectrogram = new Spectrogram();
  readonly #detector = new SpeechDetector();
  #voiceprint: Voiceprint = NO_VOICEPRINT;
  #usualLevel = Number.NaN;
  /** The latest word that was not taught. It is no part of the voiceprint, and the next such word replaces it. */
  #newWord: Takes = {};
  /** The latest single word that was judged wrong, under the word that was right. */
  #disputable: { readonly word: string; readonly take: Take } | null = null;
  readonly #collectedPeaks: number[] = [];
  #frame = 0;
  #maskedUntil = 0;
  #attention: Attention | null = null;
  /** An utterance belongs to the cue under which it began, even if another has come since. */
  #speech: { readonly attention: Attention; readonly atMs: Ms } | null = null;

  /** It is a new object whenever a call has been learned from. */
  get voiceprint(): Voiceprint {
    return this.#voiceprint;
  }

  set voiceprint(voiceprint: Voiceprint) {
    this.#voiceprint = voiceprint;
    this.#usualLevel = usualLevel(voiceprint);
  }

  /** With no cue, it only follows the background noise. */
  attend(cue: Cue | null): void {
    this.#attention = cue && { cue, sinceFrame: this.#frame, firstWord: null, hasCalled: false };
    // A call must not be lost in the tail of some earlier sound.
    if (cue?.type !== 'judge') return;
    this.#detector.restart();
    this.#speech = null;
  }

  /** The player says that their latest call was right after all, so it is a take of the right word. */
  overrule(): void {
    if (this.#disputable) this.#learn(this.#disputable.word, this.#disputable.take);
    this.#disputable = null;
  }

  /** The app itself is about to sound for this long, so no utterance can begin. */
  mask(ms: Ms): void {
    this.#maskedUntil = Math.max(this.#maskedUntil, this.#frame + ms / FRAME_MS);
  }

  /** Takes any number of samples, at `SAMPLE_RATE`. */
  push(samples: Float32Array): Heard[] {
    return this.#spectrogram.push(samples).flatMap((frame) => {
      this.#frame++;
      const detection = this.#detector.push(frame, this.#sensitivity());
      return detection ? this.#follow(detection) : [];
    });
  }

  #sensitivity() {
    const type = (this.#speech?.attention ?? this.#attention)?.cue.type;
    const isMatched = type === 'judge' || type === 'identify';
    const isDeaf = this.#attention === null || this.#frame <= this.#maskedUntil;
    return {
      leastLevel: isDeaf
        ? Infinity
        : Math.max(QUIETEST, isMatched ? this.#usualLevel - BELOW_USUAL : -Infinity),
      pauseLength: type === 'judge' ? PAUSE_LENGTH.judging : PAUSE_LENGTH.otherwise,
    };
  }

  #follow(detection: Detection): Heard[] {
    if (detection.type === 'start' && this.#attention) {
      const onset = this.#frame - detection.onsetLength - this.#attention.sinceFrame;
      this.#speech = { attention: this.#attention, atMs: Math.max(0, onset * FRAME_MS) };
    }
    if (!this.#speech) return [];
    const { attention, atMs } = this.#speech;
    const cue = attention.cue.id;
    const isLast = detection.type === 'end';
    const soundOf = ({ samples }: Frame): Heard => ({ cue, type: 'sound', samples, atMs, isLast });
    if (detection.type === 'start') {
      const isNewCall = attention.cue.type === 'judge' && !attention.firstWord && !attention.hasCalled;
      return [...(isNewCall ? [{ cue, type: 'began' } as const] : []), ...detection.frames.map(soundOf)];
    }
    if (isLast) this.#speech = null;
    const utterance = isLast ? detection.utterance : detection.soFar;
    const outcome = utterance && this.#understand(attention, utterance, isLast);
    return [...(outcome ? [{ cue, ...outcome }] : []), soundOf(detection.frame)];
  }

  /** Before an utterance is known to be over, only a call that is plainly right counts. That is most calls. */
  #understand(attention: Attention, utterance: Utterance, isOver: boolean): Outcome {
    const { cue, firstWord, hasCalled } = attention;
    if (cue.type === 'record' || hasCalled || (!isOver && cue.type !== 'judge')) return null;
    if (cue.type === 'identify') return judge(utterance, this.#voiceprint, this.#usualLevel, null);
    if (cue.type === 'collect') return this.#collect(utterance);

    const { expected } = cue;
    const sound = { ...utterance, frames: [...(firstWord?.frames ?? []), ...utterance.frames] };
    const isRemembered = expected.newWord !== undefined && expected.newWord in this.#newWord;
    const takes = { ...this.#voiceprint.takes, ...(isRemembered && this.#newWord) };
    const verdict = judge(sound, { ...this.#voiceprint, takes }, this.#usualLevel, expected);
    if (!isOver && !(verdict.type === 'call' && verdict.isSure && verdict.isModel)) return null;
    // A noise between two words must not be added to the first.
    if (verdict.type === 'partial') attention.firstWord ??= sound;
    if (verdict.type !== 'call') return verdict;
    attention.hasCalled = true;
    const [[word = ''], [right = ''], take] = [verdict.words, expected.words, takeOf(sound)];
    if (verdict.isModel && verdict.words.length === 1) this.#learn(word, take);
    this.#disputable = expected.words.length === 1 && word !== right ? { word: right, take } : null;
    return verdict;
  }

  #collect(utterance: Utterance): Outcome {
    const take = takeOf(utterance);
    const peak = peakOf(take);
    if (peak < quantile(this.#collectedPeaks, 0.5) - TAKE.belowOthers) return null;
    if (peak < levelOf(utterance.noise) + TAKE.aboveNoise) return { type: 'no-call', why: 'faint' };
    this.#collectedPeaks.push(peak);
    return { type: 'take', take };
  }

  #learn(word: string, take: Take): void {
    if (word in this.#voiceprint.takes) this.voiceprint = withTake(this.#voiceprint, word, take);
    else this.#newWord = { [word]: [...(this.#newWord[word] ?? []), take].slice(-TAUGHT_TAKES) };
  }
}
