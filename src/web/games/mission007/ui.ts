import type { Level } from '../../../games/mission007/bots/levels.ts';
import { isRefusal } from '../../../games/mission007/refusals.ts';
import type { Mission007 } from '../../../games/mission007/types.ts';
import type { GameUi } from '../manifest.ts';
import { Options } from './Options.tsx';
import { Reminder } from './rules/Reminder.tsx';
import { Display, Table } from './table/Table.tsx';
import { useTexts } from './texts.ts';

export const ui: GameUi<Mission007> = {
  Table,
  Display,
  Options,
  Reminder,
  refusalText: (code, language) => (isRefusal(code) ? useTexts.in(language)(`refusals.${code}`) : undefined),
  levelName: (level, language) => useTexts.in(language)(`levels.${level as Level}`),
};
