import type { GameDefinition } from '../../core/definition.ts';
import { bots } from './bots/index.ts';
import { pacing } from './pacing.ts';
import { readRecord } from './record.ts';
import { narrate, report } from './report.ts';
import { rules } from './rules.ts';
import { actionSchema, optionsSchema, PLAYERS } from './schemas.ts';
import type { Mission007 } from './types.ts';
import { acceptWord } from './words.ts';

export const mission007: GameDefinition<Mission007> = {
  id: 'mission007',
  players: PLAYERS,
  rules,
  isPublicChange: () => true,
  bots,
  pacing,
  options: optionsSchema,
  action: actionSchema,
  // Bots neither speak nor hear.
  allowsBots: ({ judge }) => judge !== 'aloud',
  acceptWord,
  readRecord,
  report,
  narrate,
};
