// Decides what an utterance comes to, given the call that would be right. The benefit of any doubt goes to the
// player: a call is wrong only if another fits clearly better than the right one, and fits well in itself.

import { itemAt } from '../core/lists.ts';
import { Matcher, type Sound, scoreOf } from './matching.ts';
import { soundAlike, type Voiceprint } from './voiceprint.ts';

/** Another call must fit this many times better than the right one to be believed, and more if the two sound alike. */
const WRONG_RATIO = { usual: 1.135, alike: 1.21 };
/** The right call must fit this many times better than any other to be sure. */
const SURE_RATIO = 1.03;
/** Where a new word is right, a known one must fit this many times better than the next to be believed. */
const NEW_WORD_RATIO = 1.2;
/** Only a call that is this clear is learned from. */
const LEARNING_RATIO = 1.1;

/** What it takes for a sound to count as a word of the player's. */
interface Evidence {
  /** The worst score. */
  readonly score: number;
  /** How many times better than the background alone it must fit, at the player's usual level. */
  readonly overBackground: number;
  /** How many decibels quieter than usual it may be. */
  readonly faintness: number;
}

const EVIDENCE = {
  right: { score: 7.8, overBackground: 0.98, faintness: 18 },
  wrong: { score: 6.5, overBackground: 1.12, faintness: 13 },
  /** Where silence or a new word is right, any sound at all would otherwise be taken for the nearest word. */
  unexpected: { score: 5.4, overBackground: 1.3, faintness: 7 },
} satisfies Record<string, Evidence>;

/** A mumble fits every word about as badly. So a right call that is not the nearest must still fit this well. */
const WORST_DOUBTFUL_SCORE = { one: 5.9, two: 6.6 };

/** For the same reason, a wrong word that fits worse than this must at least fit clearly better than the next. */
const VAGUE = { score: 5.4, ratio: 1.06 };

/** A quieter sound is more likely someone else's, so each decibel adds this much to `overBackground`. */
const DOUBT_PER_DECIBEL = 0.012;

export interface Expected {
  /** The right call: no word for silence, or one or two. */
  readonly words: readonly string[];
  /** A word that was not taught, and that is right here too. Until it has a take, any unknown sound is taken for it. */
  readonly newWord?: string;
}

export type Verdict =
  | {
      readonly type: 'call';
      readonly words: readonly string[];
      readonly isSure: boolean;
      /** It is the right call beyond doubt, or the first saying of a new word, and so can be learned from. */
      readonly isModel: boolean;
    }
  /** One word of two. */
  | { readonly type: 'partial' }
  | { readonly type: 'no-call'; readonly why: 'faint' | 'unknown' | 'noise' };

interface Candidate {
  readonly words: readonly string[];
  readonly score: number;
}

/** Every call of up to `count` words, best first. */
function candidatesFor(matcher: Matcher, voiceprint: Voiceprint, count: number): Candidate[] {
  const known = Object.entries(voiceprint.takes).map(([word, takes]) => ({
    word,
    fit: matcher.compare(takes, count),
  }));
  const singles = known.map(({ word, fit }) => ({ words: [word], score: scoreOf(fit) }));
  const pairs = (count < 2 ? [] : known).flatMap((first) =>
    known.map((second) => ({ words: [first.word, second.word], score: scoreOf(first.fit, second.fit) })),
  );
  return [...singles, ...pairs].sort((one, other) => one.score - other.score || 0);
}

const isCall = ({ words }: Candidate, call: readonly string[]): boolean => words.join() === call.join();

/** One utterance, scored against every call that it could be. */
class Hearing {
  readonly candidates: readonly Candidate[];
  readonly best: Candidate;
  readonly #count: number;
  readonly #asBackground: number;
  /** How many decibels quieter than usual it is. */
  readonly #faintness: number;

  constructor(sound: Sound, voiceprint: Voiceprint, usualLevel: number, count: number) {
    const matcher = new Matcher(sound);
    this.candidates = candidatesFor(matcher, voiceprint, count);
    this.best = itemAt(this.candidates, 0);
    this.#count = count;
    this.#asBackground = matcher.asBackground;
    this.#faintness = Math.max(0, usualLevel - matcher.peak);
  }

  /** How many times better the best candidate fits than the next. */
  get margin(): number {
    return (this.candidates[1]?.score ?? Infinity) / this.best.score;
  }

  /** Pairs that share a word always fit about equally well, so only a single word can be vague. */
  get isVague(): boolean {
    return this.#count === 1 && this.best.score > VAGUE.score && this.margin < VAGUE.ratio;
  }

  isLoudEnough(evidence: Evidence): boolean {
    return this.#faintness <= evidence.faintness;
  }

  standsOut({ overBackground }: Evidence): boolean {
    return this.best.score * (overBackground + DOUBT_PER_DECIBEL * this.#faintness) < this.#asBackground;
  }

  /** Whether the best candidate has this much evidence. */
  meets(evidence: Evidence): boolean {
    return this.isLoudEnough(evidence) && this.best.score <= evidence.score && this.standsOut(evidence);
  }

  call(words: readonly string[], isSure = true, isModel = false): Verdict {
    if (words.length < this.#count) return { type: 'partial' };
    return { type: 'call', words, isSure, isModel };
  }

  noCall(): Verdict {
    // A mumble fits no better than noise does, but it is as loud as the player, who is waiting for an answer.
    const isVoice = this.standsOut(EVIDENCE.wrong) || this.isLoudEnough(EVIDENCE.unexpected);
    if (!isVoice) return { type: 'no-call', why: 'noise' };
    return { type: 'no-call', why: this.isLoudEnough(EVIDENCE.wrong) ? 'unknown' : 'faint' };
  }

  /** The nearest call, if it has this much evidence. */
  nearest(evidence: Evidence): Verdict {
    return this.meets(evidence) ? this.call(this.best.words) : this.noCall();
  }
}

function judgeNewWord(hearing: Hearing, words: readonly string[], newWord: string): Verdict {
  const { best, margin } = hearing;
  const isClear = isCall(best, words) || margin > NEW_WORD_RATIO;
  if (isClear && hearing.meets(EVIDENCE.unexpected)) return hearing.call(best.words);
  if (!hearing.isLoudEnough(EVIDENCE.wrong) || !hearing.standsOut(EVIDENCE.right)) return hearing.noCall();
  return hearing.call(
    words.map(() => newWord),
    false,
    true,
  );
}

function judgeKnownWords(hearing: Hearing, words: readonly string[], voiceprint: Voiceprint): Verdict {
  const { best, candidates, margin } = hearing;
  const right = candidates.find((candidate) => isCall(candidate, words)) ?? { words, score: Infinity };
  if (right === best) {
    const isModel = margin > LEARNING_RATIO && hearing.meets(EVIDENCE.wrong);
    return hearing.meets(EVIDENCE.right)
      ? hearing.call(words, margin > SURE_RATIO, isModel)
      : hearing.noCall();
  }
  // Two words can always be squeezed into one, so the first word alone needs no margin.
  const isHalf = isCall(best, words.slice(0, -1));
  const isAlike = words.every((word, index) => soundAlike(voiceprint, word, best.words[index] ?? ''));
  if (isHalf || best.score * WRONG_RATIO[isAlike ? 'alike' : 'usual'] < right.score)
    return hearing.isVague ? hearing.noCall() : hearing.nearest(EVIDENCE.wrong);
  const fits = right.score <= WORST_DOUBTFUL_SCORE[words.length === 1 ? 'one' : 'two'];
  return fits && hearing.meets(EVIDENCE.right) ? hearing.call(words, false) : hearing.noCall();
}

/** `usualLevel` is the voiceprint's. With no `expected` call, this gives whichever word is nearest. */
export function judge(
  sound: Sound,
  voiceprint: Voiceprint,
  usualLevel: number,
  expected: Expected | null,
): Verdict {
  const hearing = new Hearing(sound, voiceprint, usualLevel, expected?.words.length ?? 1);
  if (!expected) return hearing.nearest(EVIDENCE.wrong);
  const { words, newWord } = expected;
  if (words.length === 0) return hearing.nearest(EVIDENCE.unexpected);
  return newWord === undefined || newWord in voiceprint.takes
    ? judgeKnownWords(hearing, words, voiceprint)
    : judgeNewWord(hearing, words, newWord);
}
