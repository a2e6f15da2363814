// A synthetic speaker: a buzz through three resonators that glide from vowel to vowel. No two takes are the same.

import { range } from '../../src/core/lists.ts';
import { fraction, seededRandom } from '../../src/core/random.ts';
import { Listener } from '../../src/hearing/listener.ts';
import { SAMPLE_RATE } from '../../src/hearing/sample-rate.ts';
import { packVoiceprint, voiceprintOf } from '../../src/hearing/voiceprint.ts';
import { atLevel, hiss, joined, mixed, samplesIn, silence } from './sounds.ts';

const FORMANTS = {
  a: [750, 1200, 2500],
  e: [480, 1900, 2550],
  i: [280, 2300, 3000],
  o: [500, 850, 2450],
  u: [310, 750, 2250],
  m: [250, 1300, 2000],
  /** These two are unvoiced. */
  s: [3600, 4600, 5600],
  h: [700, 1500, 2600],
};

const WORDS = {
  1: 'uam',
  2: 'suu',
  3: 'sii',
  4: 'ooa',
  5: 'aai',
  6: 'ises',
  7: 'eme',
  8: 'eiu',
  cough: 'hhm',
  custom: 'miaou',
  mumble: 'oioio',
};

function resonator() {
  let [last, beforeLast] = [0, 0];
  const radius = Math.exp((-Math.PI * 110) / SAMPLE_RATE);
  return (input, hz) => {
    const feedback = 2 * radius * Math.cos((2 * Math.PI * hz) / SAMPLE_RATE);
    [last, beforeLast] = [
      (1 - feedback + radius ** 2) * input + feedback * last - radius ** 2 * beforeLast,
      last,
    ];
    return last;
  };
}

/** Gives a function that says a word. `size` scales the formants, as another person's throat would. */
export function syntheticVoice({ pitch = 120, size = 1, level = -26, words = {} } = {}) {
  const random = seededRandom('voice', pitch);
  const near = (value, spread) => value * (1 + spread * (2 * fraction(random) - 1));
  return (word) => {
    const phones = [...{ ...WORDS, ...words }[word]];
    const [hz, scale] = [near(pitch, 0.06), near(size, 0.015)];
    const resonators = [resonator(), resonator(), resonator()];
    const sound = new Float32Array(samplesIn(near(110 * phones.length, 0.12)));
    for (let index = 0; index < sound.length; index++) {
      const place = Math.max(0, (index / sound.length) * phones.length - 0.5);
      const [from, to] = [phones[Math.floor(place)], phones[Math.floor(place) + 1] ?? phones.at(-1)];
      const phone = place % 1 < 0.5 ? from : to;
      const isVoiced = !'sh'.includes(phone);
      const glides = isVoiced && !'sh'.includes(from) && !'sh'.includes(to);
      const pulse = Math.floor(((index + 1) * hz) / SAMPLE_RATE) - Math.floor((index * hz) / SAMPLE_RATE);
      const source = isVoiced ? pulse : (fraction(random) - 0.5) * (phone === 's' ? 0.004 : 0.15);
      const formant = (which) =>
        glides
          ? FORMANTS[from][which] + (FORMANTS[to][which] - FORMANTS[from][which]) * (place % 1)
          : FORMANTS[phone][which];
      const fade = Math.min(1, index / 300, (sound.length - index) / 500);
      sound[index] =
        fade * resonators.reduce((sample, ring, which) => ring(sample, formant(which) * scale), source);
    }
    return atLevel(sound, near(level, 0.05));
  };
}

export const TAUGHT = ['1', '2', '3', '4', '5', '6', '7', '8', 'cough'];

const hissing = seededRandom('hiss');

/** Plays sounds to a listener, one after another, over a microphone's hiss. */
export function hear(listener, ...sounds) {
  const sound = joined(...sounds);
  return listener.push(mixed(sound, hiss(sound.length, -70, hissing)));
}

/** What teaching this voice would store. */
export function storedVoiceprintOf(say) {
  const listener = new Listener();
  hear(listener, silence(500));
  listener.attend({ id: 'teaching', type: 'collect' });
  const takeOf = (word) => hear(listener, say(word), silence(700)).find(({ type }) => type === 'take').take;
  return packVoiceprint(
    voiceprintOf(Object.fromEntries(TAUGHT.map((word) => [word, range(3).map(() => takeOf(word))]))),
  );
}
