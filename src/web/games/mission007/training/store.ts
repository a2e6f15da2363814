import { NO_PROGRESS, progressSchema } from '../../../../games/mission007/training.ts';
import { defineStore } from '../../../platform/storage.ts';

export const training = defineStore({
  key: 'mission007-training',
  version: 1,
  schema: progressSchema,
  initial: NO_PROGRESS,
});
