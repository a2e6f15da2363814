import { defineTexts } from '../../../locales/i18n.ts';

export const useLessonTexts = defineTexts('sherlock13-lessons');

export type LessonText = Parameters<ReturnType<typeof useLessonTexts>>[0];
