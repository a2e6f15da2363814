// Scores how well an utterance fits a word, or two words in a row, by dynamic time warping.
//
// Each frame of the utterance is matched to one frame of a remembered take, in order, or to the background before
// and after it. A score is the average distance between matched frames, in which loud frames count most. Lower is
// better. Every score covers the same frames, so one word can be compared with two. For two words, the first is
// matched forwards and the second backwards, and they meet at the best frame, so they need no gap between them.

import { itemAt, range, sum } from '../core/lists.ts';
import { mean } from '../core/statistics.ts';
import { distance, type Features, featuresOf, floorUnder, peakOf } from './features.ts';
import { type Frame, levelOf, powerAt, type Spectrum } from './spectrum.ts';

/** A word's score is the average over this many of its takes, the nearest ones. */
const NEAREST_TAKES = 2;
/** What it costs to say a word more slowly or more quickly than its take, as a factor on a frame's distance. */
const WARP_FACTOR = 1.1;
/** A frame counts in full from this many decibels above the background, and never less than the least. */
const WEIGHT = { fullAt: 15, least: 0.2 };
/** This share of the background's power is added to both sides, which evens out its ups and downs. */
const NOISE_COVER = 0.3;

/** One saying of a word, without the silence round it. */
export type Take = readonly Spectrum[];

/** What is matched: frames, and the average background behind them. */
export interface Sound {
  readonly frames: readonly Pick<Frame, 'spectrum' | 'level'>[];
  readonly noise: Spectrum;
}

/** For each number of frames from the start, the least cost of matching them to background, the take, and background. */
function align(costs: readonly Float32Array[], backgroundCosts: readonly number[]): number[] {
  const length = itemAt(costs, 0).length;
  let [previous, current] = [new Float32Array(length).fill(Infinity), new Float32Array(length)];
  let before = 0;
  const totals = [Infinity];
  costs.forEach((row, frame) => {
    for (let place = 0; place < length; place++) {
      const cost = row[place] ?? 0;
      const stepped = place === 0 ? before : (previous[place - 1] ?? 0);
      const skipped = place < 2 ? before : (previous[place - 2] ?? 0);
      current[place] = Math.min(stepped + cost, Math.min(previous[place] ?? 0, skipped) + cost * WARP_FACTOR);
    }
    const background = itemAt(backgroundCosts, frame);
    before += background;
    totals.push(Math.min(itemAt(totals, -1) + background, ...current.subarray(-2)));
    [previous, current] = [current, previous];
  });
  return totals;
}

/** The average of the lowest few. A take that is too long to fit has no score. */
function nearest(costs: readonly number[]): number {
  const lowest = costs
    .filter(Number.isFinite)
    .sort((one, other) => one - other)
    .slice(0, NEAREST_TAKES);
  return lowest.length > 0 ? mean(lowest) : Infinity;
}

/** An utterance, ready to be matched. */
export class Matcher {
  /** The level of its loudest part. */
  readonly peak: number;
  readonly #background: Spectrum;
  readonly #features: readonly Features[];
  readonly #weights: readonly number[];
  readonly #backgroundCosts: readonly number[];

  constructor({ frames, noise }: Sound) {
    const spectra = frames.map(({ spectrum }) => spectrum);
    this.peak = peakOf(spectra);
    const floor = noise.map((power) => floorUnder(this.peak) + power * NOISE_COVER);
    this.#background = noise.map((power, band) => power + itemAt(floor, band));
    this.#features = featuresOf(spectra, 1, floor);
    const backgroundLevel = levelOf(this.#background);
    const weights = frames.map(({ level }) =>
      Math.max(WEIGHT.least, Math.min(1, (level - backgroundLevel) / WEIGHT.fullAt)),
    );
    const total = sum(weights);
    this.#weights = weights.map((weight) => weight / total);
    const silence = featuresOf([noise], 1, floor);
    this.#backgroundCosts = this.#costsOf(silence).map(([cost = 0]) => cost);
  }

  /** The score of no word at all. */
  get asBackground(): number {
    return sum(this.#backgroundCosts);
  }

  /** Prepares a word for `scoreOf`, in a call of `count` words. */
  compare(takes: readonly Take[], count: number): Comparison {
    const tables = takes.map((take) =>
      this.#costsOf(featuresOf(take, powerAt(this.peak - peakOf(take)), this.#background)),
    );
    const forwards = tables.map((costs) => align(costs, this.#backgroundCosts));
    const backwards = (count < 2 ? [] : tables).map((costs) =>
      align(costs.map((row) => row.toReversed()).reverse(), this.#backgroundCosts.toReversed()).reverse(),
    );
    const atEachFrame = (totals: readonly number[][]) =>
      range(this.#features.length + 1).map((frame) => nearest(totals.map((total) => itemAt(total, frame))));
    return { upTo: atEachFrame(forwards), from: atEachFrame(backwards) };
  }

  #costsOf(take: readonly Features[]): Float32Array[] {
    return this.#features.map((features, frame) => {
      const weight = itemAt(this.#weights, frame);
      const row = new Float32Array(take.length);
      take.forEach((other, place) => {
        row[place] = weight * distance(features, other);
      });
      return row;
    });
  }
}

/** For each frame, the cost of a word that fills the utterance up to there, and of one that fills it from there on. */
export interface Comparison {
  readonly upTo: readonly number[];
  readonly from: readonly number[];
}

export function scoreOf(first: Comparison, second?: Comparison): number {
  if (!second) return itemAt(first.upTo, -1);
  return Math.min(...first.upTo.map((cost, frame) => cost + itemAt(second.from, frame)));
}
