import type { Seat } from '../../../../core/game.ts';
import { range } from '../../../../core/lists.ts';
import type { Word } from '../../../../games/mission007/types.ts';
import { COUGH } from '../../../../games/mission007/words.ts';
import { language } from '../../../locales/language.ts';
import { isAudible, loadClip, noteSounding, playClip, playTones } from '../../../platform/sound.ts';
import cough from './cough.mp3';

const NUMBERS = import.meta.glob<string>('../../../locales/*/voice/*.mp3', {
  eager: true,
  query: '?url',
  import: 'default',
});
/** Each seat has its own pitch. */
const RATES = [1, 0.86, 1.14, 0.93, 1.22, 0.8];
const WORD_GAP_MS = 300;
/** The device's voice does not say how long a word will take. */
const SYNTHESIS_MS = 700;

const clipOf = (word: Word) =>
  word === COUGH ? cough : NUMBERS[`../../../locales/${language.get()}/voice/${word}.mp3`];

export function loadVoice(): void {
  for (const clip of [COUGH, ...range(10)].map(clipOf)) if (clip) void loadClip(clip);
}

/**
 * Numbers and the cough are clips. The device's own voice says custom words, and numbers in a language with no clips.
 * Where it has none, as inside Android apps, a chirp stands in, because silence would be heard as a call of its own.
 */
export function speak(words: readonly Word[], seat: Seat): void {
  if (!isAudible()) return;
  const rate = RATES[seat] ?? 1;
  words.forEach((word, index) => {
    const clip = clipOf(word);
    if (clip) void playClip(clip, { at: index * WORD_GAP_MS, rate });
    else if ('speechSynthesis' in window) {
      // A word that is still waiting to be said has missed its moment.
      if (index === 0) speechSynthesis.cancel();
      const lang = typeof word === 'number' ? language.get() : /[가-힣]/.test(word) ? 'ko-KR' : 'en-GB';
      speechSynthesis.speak(
        Object.assign(new SpeechSynthesisUtterance(`${word}`), { lang, pitch: rate, rate: 1.3 }),
      );
      noteSounding((index + 1) * SYNTHESIS_MS);
    } else
      playTones([{ hz: 420 * rate, toHz: 640 * rate, ms: 180, at: index * WORD_GAP_MS, wave: 'triangle' }]);
  });
}
