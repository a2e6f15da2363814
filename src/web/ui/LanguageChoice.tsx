import { useStore } from '@nanostores/react';
import { chosenLanguage, LANGUAGE_NAMES, LANGUAGES, useLanguage } from '../locales/language.ts';
import styles from './Button.module.css';
import { classes } from './classes.ts';
import { Segmented } from './Segmented.tsx';
import { useControlTexts } from './texts.ts';

export function LanguageChoice() {
  const t = useControlTexts();
  return (
    <Segmented
      label={t('language')}
      value={useStore(chosenLanguage)}
      options={LANGUAGES.map((value) => ({
        value,
        label: <span lang={value}>{LANGUAGE_NAMES[value]}</span>,
      }))}
      onChange={chosenLanguage.set}
    />
  );
}

/** One tap to the next language, under its own name, for a reader who cannot read this one. */
export function OtherLanguage({ className }: { readonly className?: string }) {
  const current = useLanguage();
  const other = LANGUAGES[(LANGUAGES.indexOf(current) + 1) % LANGUAGES.length] ?? current;
  return (
    <button
      type="button"
      lang={other}
      className={classes(styles.language, className)}
      onClick={() => chosenLanguage.set(other)}
    >
      {LANGUAGE_NAMES[other]}
    </button>
  );
}
