import { useStore } from '@nanostores/react';
import { chosenLanguage, LANGUAGE_NAMES, LANGUAGES } from '../locales/language.ts';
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
