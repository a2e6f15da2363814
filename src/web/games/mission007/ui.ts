import type { Level } from '../../../games/mission007/bots/levels.ts';
import { highlightsOf } from '../../../games/mission007/highlights.ts';
import { isRefusal } from '../../../games/mission007/refusals.ts';
import { LADDER_OPTIONS } from '../../../games/mission007/solo.ts';
import type { Mission007 } from '../../../games/mission007/types.ts';
import type { GameUi } from '../../game-api/manifest.ts';
import { Options, Question } from './Options.tsx';
import { presets, summary } from './presets.ts';
import { Reminder } from './rules/Reminder.tsx';
import { Display, Table } from './table/Table.tsx';
import { useTexts } from './texts.ts';
import { Preparation } from './voice/Preparation.tsx';

export const ui: GameUi<Mission007> = {
  Table,
  Display,
  Options,
  Question,
  Preparation,
  Reminder,
  presets,
  summary,
  ladder: {
    table: { options: LADDER_OPTIONS },
    opponents(language) {
      const t = useTexts.in(language);
      const habits = t('ladder.habits').split('|');
      return t('ladder.names')
        .split('|')
        .map((name, index) => ({ name, habit: habits[index] ?? '', face: index * 11 + 5 }));
    },
  },
  highlightsOf: (record, language) =>
    highlightsOf(record).map(({ kind, seat, amount }) => ({
      seat,
      text: useTexts.in(language)(`highlights.${kind}`, {
        count: amount,
        seconds: (amount / 1000).toFixed(1),
      }),
    })),
  refusalText: (code, language) => (isRefusal(code) ? useTexts.in(language)(`refusals.${code}`) : undefined),
  levelName: (level, language) => useTexts.in(language)(`levels.${level as Level}`),
};
