import { useStore } from '@nanostores/react';
import { DailyStatus } from '../../../daily/DailyStatus.tsx';
import { useToday } from '../../../daily/today.ts';
import { attempts, streakOn } from './attempts.ts';

export function Status() {
  const [today, all] = [useToday(), useStore(attempts)];
  return <DailyStatus isDone={Boolean(all[today]?.outcome)} streak={streakOn(today, all)} />;
}
