import type { Level } from '../../../games/sherlock13/bots/levels.ts';
import { isRefusal } from '../../../games/sherlock13/refusals.ts';
import type { Sherlock13 } from '../../../games/sherlock13/types.ts';
import type { GameUi } from '../manifest.ts';
import { Options } from './Options.tsx';
import { Reminder } from './rules/Reminder.tsx';
import { marksAsText, sheetOf } from './sheet/marks.ts';
import { Display, Table } from './table/Table.tsx';
import { useTexts } from './texts.ts';

export const ui: GameUi<Sherlock13> = {
  Table,
  Display,
  Options,
  Reminder,
  notesOf: (matchId, seat) => marksAsText(sheetOf(matchId, seat)),
  refusalText: (code, language) => (isRefusal(code) ? useTexts.in(language)(`refusals.${code}`) : undefined),
  levelName: (level, language) => useTexts.in(language)(`levels.${level as Level}`),
};
