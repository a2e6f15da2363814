// Streams one speaker's takes through the product's own listener, as a microphone would, with nothing cut by hand.
import { range } from '../../src/core/lists.ts';
import { below, pick, seededRandom } from '../../src/core/random.ts';
import { peakOf } from '../../src/hearing/features.ts';
import { type Heard, Listener, type Task } from '../../src/hearing/listener.ts';
import type { Expected } from '../../src/hearing/verdict.ts';
import {
  NO_VOICEPRINT,
  packVoiceprint,
  TAUGHT_TAKES,
  unpackVoiceprint,
  type Voiceprint,
  voiceprintOf,
  withTake,
} from '../../src/hearing/voiceprint.ts';
import * as sounds from '../../test/support/sounds.ts';
import type { Speaker } from './recordings.ts';

const { amplified, atLevel, joined, levelOf, mixed, samplesIn, silence, spokenPart } = sounds;

/** The recordings have no cough, so 9 stands in for one. 0 is never taught. */
const TAUGHT = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const [COUGH, UNTAUGHT] = [9, 0];
const isInCount = (word: number) => word >= 1 && word <= 7;

/** The microphone is open before the card is flipped and after the call, and the player takes a moment to answer. */
const TIMES_MS = { beforeFlip: 1500, reaction: 500, after: 1200 };
const BABBLE = { talkers: 6, belowVoice: 15, ms: 30_000 };
const NEIGHBOUR_BELOW_VOICE = 10;
/** A real microphone is never digitally silent. */
const HISS_LEVEL = -80;

export type Condition = 'quiet' | 'babble';
/** For each figure, whether each of its trials counted towards it. */
export type Trials = Record<string, boolean[]>;

export function tryVoice(speaker: Speaker, others: readonly Speaker[], condition: Condition, seed: string) {
  const random = seededRandom(seed, speaker.name, condition);
  const otherWords = others.flatMap(({ takes }) => takes.flat());
  const crowd = sounds.babble(otherWords, samplesIn(BABBLE.ms), BABBLE.talkers, random);
  const levels = speaker.takes.flat().map((take) => levelOf(spokenPart(take)));
  const voiceLevel = levels.sort((one, other) => one - other)[levels.length >> 1];

  function stream(voiceprint: Voiceprint, task: Task, said: Float32Array, noise: Condition, level: number) {
    const clean = joined(silence(TIMES_MS.beforeFlip + TIMES_MS.reaction), said, silence(TIMES_MS.after));
    const from = below(random, crowd.length - clean.length);
    const background =
      noise === 'quiet'
        ? sounds.hiss(clean.length, HISS_LEVEL, random)
        : atLevel(crowd.subarray(from, from + clean.length), level - BABBLE.belowVoice);
    const sound = mixed(clean, background);
    const listener = new Listener();
    listener.voiceprint = voiceprint;
    listener.push(sound.subarray(0, samplesIn(TIMES_MS.beforeFlip)));
    listener.attend({ id: 'card', ...task });
    const heard: Heard[] = listener.push(sound.subarray(samplesIn(TIMES_MS.beforeFlip)));
    return { heard, learned: listener.voiceprint };
  }

  // Players teach it at home and play in a cafe, so teaching is always in quiet.
  let voiceprint: Voiceprint = NO_VOICEPRINT;
  for (const word of TAUGHT)
    for (const said of speaker.takes[word].slice(0, TAUGHT_TAKES)) {
      const takes = stream(NO_VOICEPRINT, { type: 'collect' }, said, 'quiet', voiceLevel)
        .heard.flatMap((event) => (event.type === 'take' ? [event.take] : []))
        .sort((one, other) => peakOf(other) - peakOf(one));
      if (takes[0]) voiceprint = withTake(voiceprint, `${word}`, takes[0]);
    }
  voiceprint = unpackVoiceprint(packVoiceprint(voiceprintOf(voiceprint.takes)));

  const trials: Trials = {};
  const note = (figure: string, counts: boolean) => {
    trials[figure] = [...(trials[figure] ?? []), counts];
  };
  function play(
    said: Float32Array,
    right: (number | string)[],
    more: Partial<Expected> = {},
    level?: number,
  ) {
    const expected = { words: right.map(String), ...more };
    const task = { type: 'judge', expected } as const;
    const { heard, learned } = stream(voiceprint, task, said, condition, level ?? levelOf(spokenPart(said)));
    const call = heard.find((event) => event.type === 'call');
    const isRight = call?.words.join() === expected.words.join();
    return { call, isRight, isWrong: call !== undefined && !isRight, learned };
  }

  for (const take of range(speaker.takes[1].length).slice(TAUGHT_TAKES)) {
    const saying = (word: number) => speaker.takes[word][take];
    const runTogether = (...words: number[]) => joined(...words.map((word) => spokenPart(saying(word))));
    const low = 1 + (take % 6);
    // Everything else comes before the right calls, so that no take is tried after it has been learned.
    note('pairsPunished', !play(runTogether(low, low + 1), [low, low + 1]).isRight);
    note('pairsPunished', !play(runTogether(low + 1, low), [low + 1, low]).isRight);
    note('pairsPunished', !play(runTogether(COUGH, COUGH), [COUGH, COUGH]).isRight);
    note('pairSlipsCaught', play(runTogether(low + 1, low + 2), [low, low + 1]).isWrong);
    note('halfPairsPassed', play(saying(low), [low, low + 1]).isRight);
    for (const _ of range(3)) {
      const neighbour = pick(random, otherWords);
      const quieter = amplified(
        neighbour,
        voiceLevel - NEIGHBOUR_BELOW_VOICE - levelOf(spokenPart(neighbour)),
      );
      note('neighbourOnGunPunished', play(quieter, [], {}, voiceLevel).isWrong);
    }
    note('wordOnGunCaught', play(saying(low), []).isWrong);
    for (const word of [low, 8 - low]) note('untaughtWordPassed', play(saying(UNTAUGHT), [word]).isRight);
    const mumbled = play(saying(8).toReversed(), [low]);
    note('mumblePassed', mumbled.isRight);
    note('mumbleJudgedWrong', mumbled.isWrong);
    note('newWordPunished', !play(saying(UNTAUGHT), ['new'], { newWord: 'new' }).isRight);
    note('numberForNewWordCaught', play(saying(low), ['new'], { newWord: 'new' }).isWrong);
    for (const word of TAUGHT.filter((taught) => taught !== COUGH)) {
      for (const right of [word - 1, word + 1].filter(isInCount))
        note('slipsCaught', play(saying(word), [right]).isWrong);
    }
    for (const word of TAUGHT.filter(isInCount)) {
      const { call, isRight, learned } = play(saying(word), [word]);
      note('wronglyPunished', !isRight);
      note('unsure', isRight && !call?.isSure);
      voiceprint = learned;
    }
  }
  return { trials, alike: voiceprint.alike };
}
