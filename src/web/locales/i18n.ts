import { createInstance } from 'i18next';
import { reportFault } from '../platform/faults.ts';
import { type Language, useLanguage } from './language.ts';
import { PARTICLES, withParticle } from './particles.ts';

interface Tree {
  readonly [key: string]: string | Tree;
}

type Singular<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;

/** Every dotted path to a text. `cards_one` and `cards_other` are the one key `cards`. */
export type TextKey<Texts> = {
  [Key in keyof Texts & (string | number)]: Texts[Key] extends string
    ? Singular<`${Key}`>
    : `${Key}.${TextKey<Texts[Key]>}`;
}[keyof Texts & (string | number)];

/** The same keys as the English. Korean has no singular, so it leaves out the `_one` forms. */
export type Translation<Texts> = {
  readonly [Key in keyof Texts as Key extends `${string}_one` ? never : Key]: Texts[Key] extends string
    ? string
    : Translation<Texts[Key]>;
};

type Values = Readonly<Record<string, string | number | readonly string[] | undefined>>;
export type Translate<Texts> = (key: TextKey<Texts>, values?: Values) => string;

export interface TextsHook<Texts> {
  (): Translate<Texts>;
  /** For code outside components, and for a page that shows a language other than the player's. */
  in(language: Language): Translate<Texts>;
}

/** A table asks for the same few texts at every move, and i18next took a fifth of the time to draw one. */
const KEPT_TEXTS = 500;

const i18next = createInstance();
void i18next.init({
  resources: {},
  lng: 'en',
  fallbackLng: 'en',
  initAsync: false,
  // The types miss a key that is put together at run time, and a value that a caller leaves out.
  saveMissing: true,
  missingKeyHandler: (_languages, namespace, key) =>
    reportFault(new Error(`No text for ${namespace}:${key}`)),
  missingInterpolationHandler: (text) => reportFault(new Error(`A value is missing from: ${text}`)),
  // React escapes what it shows.
  interpolation: { escapeValue: false },
});
for (const particle of PARTICLES) {
  i18next.services.formatter?.add(particle, (value) => withParticle(String(value), particle));
}
// Korean lists names with commas alone; the standard 및 sounds like a contract.
const englishList = new Intl.ListFormat('en-GB');
i18next.services.formatter?.add('list', (items, lng) =>
  lng === 'ko' ? items.join(', ') : englishList.format(items),
);

/**
 * Registers a folder's texts, and gives its typed hook.
 * `{{name, 이/가}}` is the name with the right particle; `{{names, list}}` joins an array.
 */
export function defineTexts<Texts extends Tree>(
  namespace: string,
  texts: { readonly en: Texts; readonly ko: NoInfer<Translation<Texts>> },
): TextsHook<Texts> {
  const translator = (lng: Language): Translate<Texts> => {
    i18next.addResourceBundle(lng, namespace, texts[lng]);
    const translate = i18next.getFixedT(lng, namespace);
    const known = new Map<string, string>();
    return (key, values) => {
      const request = values ? key + JSON.stringify(values) : key;
      const count = typeof values?.count === 'number' ? values.count : undefined;
      // Values go in `replace`, so that one named like an option of i18next stays a value.
      const text = known.get(request) ?? translate(key as string, { count, replace: values });
      if (known.size >= KEPT_TEXTS) known.clear();
      known.set(request, text);
      return text;
    };
  };
  const translators = { en: translator('en'), ko: translator('ko') };
  // biome-ignore lint/correctness/noComponentHookFactories: called once for each folder, as its module loads
  const useTexts = () => translators[useLanguage()];
  return Object.assign(useTexts, { in: (language: Language) => translators[language] });
}
