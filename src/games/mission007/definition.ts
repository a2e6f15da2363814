import type { GameDefinition } from '../../core/definition.ts';
import { arena } from './arena.ts';
import { bots } from './bots/index.ts';
import { ranksOf } from './highlights.ts';
import { request } from './lines.ts';
import { needsOf } from './needs.ts';
import { pacing } from './pacing.ts';
import { formatOf, isDeal, readRecord, setupSchema } from './record.ts';
import { narrate, report } from './report.ts';
import { room } from './room.ts';
import { rules } from './rules.ts';
import { actionSchema, optionsSchema, PLAYERS } from './schemas.ts';
import type { Mission007 } from './types.ts';

export const mission007: GameDefinition<Mission007> = {
  id: 'mission007',
  title: { en: 'Mission 007', ko: '미션 007' },
  players: PLAYERS,
  rules,
  bots,
  pacing,
  room,
  programs: {
    request,
    arena,
    whyBarred: 'Under the judge aloud, calls are spoken, and bots neither speak nor hear.',
  },
  options: optionsSchema,
  setup: setupSchema,
  isDeal,
  ranks: ranksOf,
  action: actionSchema,
  // Under `aloud` Parlour does not know what was said, so a bot could neither follow nor be judged.
  allowsBots: ({ judge }) => judge !== 'aloud',
  needsOf,
  formatOf,
  readRecord,
  report,
  narrate,
};
