import { defineTexts } from '../locales/i18n.ts';
import type { Language } from '../locales/language.ts';

type Texts<Key extends string = string> = Readonly<Record<Key, string>>;

type Sections<Code extends string, Place extends string> = {
  /** A sentence for each code. It gets the problem's details, with seats, ids and the value put into words. */
  readonly causes: Texts<Code>;
  /** What each field is called. `moves[]` names an item of `moves`, and gets its `number` or its `seat`. */
  readonly places: Texts<Place>;
  /** What ids, and the nouns for kinds of id, are called. A file must accept an id written in this way. */
  readonly terms: Texts;
};

type Section = keyof Sections<never, never>;

/** Words for the problems in files. Each game has one, as the export `catalogue` of `games/<id>/file-texts.ts`. */
export type Catalogue = (
  language: Language,
  section: Section,
  key: string,
  values?: Readonly<Record<string, string | number>>,
) => string | undefined;

/** The types make both languages cover every code, and the same places. */
export function defineCatalogue<Code extends string, Place extends string>(
  namespace: string,
  texts: { readonly en: Sections<Code, Place>; readonly ko: NoInfer<Sections<Code, Place>> },
): Catalogue {
  const translator = defineTexts<Sections<string, string>>(namespace, texts);
  return (language, section, key, values) =>
    Object.keys(texts[language][section]).includes(key)
      ? translator.in(language)(`${section}.${key}`, values)
      : undefined;
}

/** The `terms` of one language, from a table of names in both. */
export const termsIn = (language: Language, names: Readonly<Record<string, Texts<Language>>>): Texts =>
  Object.fromEntries(Object.entries(names).map(([id, name]) => [id, name[language]]));
