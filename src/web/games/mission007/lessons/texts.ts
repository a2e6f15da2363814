import { defineTexts } from '../../../locales/i18n.ts';

export const useLessonTexts = defineTexts('mission007-lessons');

export type LessonText = Parameters<ReturnType<typeof useLessonTexts>>[0];
