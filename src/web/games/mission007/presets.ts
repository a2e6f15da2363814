import type { RoomSettings } from '../../../games/mission007/room.ts';
import { DEFAULT_OPTIONS } from '../../../games/mission007/schemas.ts';
import type { Mission007, Options } from '../../../games/mission007/types.ts';
import type { GameUi } from '../../game-api/manifest.ts';
import { useTexts } from './texts.ts';

type Ui = GameUi<Mission007>;
type Choices = Parameters<Ui['summary']>[0];

export const TIGHTEN_MS = 100;

/** Whoever needs longer for a call also needs longer to hear that a gun has gone by. */
export const withLimit = (limitMs: number) => ({ limitMs, silenceMs: limitMs > 5000 ? 2500 : 1000 });

/** A call's delay is added to every reaction. */
const ALOUD_LIMIT_MS = { together: 3000, apart: 5000, call: 5000 };

export type Whereabouts = keyof typeof ALOUD_LIMIT_MS;

/** Whether the players cannot see each other, so that every screen has to show the whole table. */
export const isApart = ({ place, voiceCall }: RoomSettings): boolean => voiceCall || place === 'apart';

/** Null until the party has said. */
export function whereaboutsOf({ options, settings }: Choices): Whereabouts | null {
  if (settings.voiceCall) return 'call';
  return settings.place ?? (options.judge === 'aloud' ? 'together' : null);
}

export const placeSettings = (where: Whereabouts): Partial<RoomSettings> => ({
  place: where === 'together' ? where : 'apart',
  voiceCall: where === 'call',
});

/** The change to playing aloud. Aloud has a limit of its own, so the choices for tapped calls are set aside. */
export const toAloud = ({ options: { judge, limitMs } }: Choices, where: Whereabouts) =>
  ({
    options: { judge: 'aloud', ...withLimit(ALOUD_LIMIT_MS[where]) },
    settings: judge === 'aloud' ? {} : { tapped: { judge, limitMs } },
  }) as const;

export function toTapped({ settings }: Choices): Partial<Options> {
  const { judge, limitMs } = settings.tapped ?? DEFAULT_OPTIONS;
  return { judge, ...withLimit(limitMs) };
}

export const presets: Ui['presets'] = (choices, language) => {
  const t = useTexts.in(language);
  // Aloud there is no clock to tighten, and never a prompt.
  const isTapped = choices.options.judge !== 'aloud';
  const preset = (
    name: 'short' | 'classic' | 'hard',
    options: Partial<Options>,
    tightenMs: number,
    prompts: boolean,
  ) => ({
    label: t(`presets.${name}`),
    options: { ...options, ...(isTapped && { tightenMs }) },
    settings: isTapped ? { prompts } : {},
  });
  return [
    preset('short', { cardsEach: 10, customWord: false }, 0, true),
    preset('classic', { cardsEach: null, customWord: false }, 0, false),
    preset('hard', { cardsEach: 15, customWord: true }, TIGHTEN_MS, false),
  ];
};

export const summary: Ui['summary'] = (choices, language) => {
  const t = useTexts.in(language);
  const { judge, cardsEach, customWord, limitMs, tightenMs } = choices.options;
  const where = whereaboutsOf(choices);
  const tapped = [
    judge === 'referee' && t('judge.referee'),
    t('limit.seconds', { count: limitMs / 1000 }),
    tightenMs > 0 && t('tighten.label'),
    !choices.settings.prompts && t('prompts.off'),
  ];
  return [
    where !== null && t(`where.${where}`),
    t(judge === 'aloud' ? 'where.aloud' : 'where.judged'),
    cardsEach ? t('length.each', { count: cardsEach }) : t('length.all'),
    customWord && t('word.label'),
    ...(judge === 'aloud' ? [] : tapped),
  ].filter((words) => words !== false);
};
