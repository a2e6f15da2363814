import type { Catalogues, TextKey } from '../../../locales/catalogues.ts';
import { defineTexts } from '../../../locales/i18n.ts';

export const useGuideTexts = defineTexts('sherlock13-guide');

export type Text = TextKey<Catalogues['sherlock13-guide']>;
