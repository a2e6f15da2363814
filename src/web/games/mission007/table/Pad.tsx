import { memo } from 'react';
import type { Options, Word } from '../../../../games/mission007/types.ts';
import { COUGH, HOUSE_WORDS, SPOKEN_WORD } from '../../../../games/mission007/words.ts';
import { vibrate } from '../../../platform/haptics.ts';
import { classes } from '../../../ui/classes.ts';
import styles from './Pad.module.css';
import { FlipPress, Press } from './Press.tsx';
import { useTableTexts } from './texts.ts';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const WORD_KEYS = 'QWERTYU';
const TAP_BUZZ_MS = 8;

/** Where someone may choose the round's word by saying it, whoever taps needs a key for that word too. */
export const padWords = (
  { customWord }: Pick<Options, 'customWord'>,
  added: readonly string[],
  maySpeak: boolean,
): string[] => (customWord ? [...HOUSE_WORDS, ...added, ...(maySpeak ? [SPOKEN_WORD] : [])] : []);

interface PadProps {
  /** The custom words. */
  readonly words: readonly string[];
  /** Lights the flip button. It works either way, because flipping out of turn is a mistake to be made. */
  readonly flipReady?: boolean;
  onWord(word: Word): void;
  /** Without it the cough takes the whole row. */
  onFlip?(): void;
}

/** Every call that a player can make. It knows no rules, so it cannot hint at the right one. */
export const Pad = memo(function Pad({ words, flipReady, onWord, onFlip }: PadProps) {
  const t = useTableTexts();
  const key = (word: Word) => ({
    'data-spot': `key:${word}`,
    onPress() {
      vibrate(TAP_BUZZ_MS);
      onWord(word);
    },
  });
  const flip = () => {
    vibrate(TAP_BUZZ_MS);
    onFlip?.();
  };
  return (
    <fieldset className={styles.pad} aria-label={t('pad')} data-spot="pad">
      {words.length > 0 && (
        <div className={styles.words}>
          {words.map((word, index) => (
            <Press
              key={word}
              className={styles.key}
              shortcut={WORD_KEYS[index]}
              aria-label={word === SPOKEN_WORD ? t('spokenWord') : undefined}
              {...key(word)}
            >
              {word}
              <kbd aria-hidden>{WORD_KEYS[index]}</kbd>
            </Press>
          ))}
        </div>
      )}
      {DIGITS.map((digit) => (
        <Press
          key={digit}
          className={classes(styles.key, styles.digit)}
          shortcut={`${digit}`}
          {...key(digit)}
        >
          {digit}
        </Press>
      ))}
      <Press
        className={classes(styles.key, styles.cough, !onFlip && styles.across)}
        shortcut="C"
        {...key(COUGH)}
      >
        {t('cough')}
        <kbd aria-hidden>C</kbd>
      </Press>
      {onFlip && (
        <FlipPress className={classes(styles.key, styles.flip, flipReady && styles.ready)} onPress={flip}>
          {t('flip')}
          <kbd aria-hidden>Space</kbd>
        </FlipPress>
      )}
    </fieldset>
  );
});
