import type { Catalogues, TextKey } from '../../../locales/catalogues.ts';
import { defineTexts } from '../../../locales/i18n.ts';

export const useGuideTexts = defineTexts('mission007-guide');

export type Text = TextKey<Catalogues['mission007-guide']>;
