import { useEffect, useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import type { MatchRecord } from '../../../../core/record.ts';
import { type Advice, coach, type Survey } from '../../../../games/sherlock13/coach/index.ts';
import type { Sherlock13 } from '../../../../games/sherlock13/types.ts';
import { reportFault } from '../../../platform/faults.ts';
import { inBackground } from '../../../platform/worker.ts';
import CoachWorker from './coach-worker.ts?worker';

const withCoach = inBackground(() => new CoachWorker(), coach);

/** The survey, and then the advice on one seat's moves by their indexes, each as it arrives. `record` must not change. */
export function useCoaching(record: MatchRecord<Sherlock13>, seat: Seat) {
  const [survey, setSurvey] = useState<Survey | null>(null);
  const [advice, setAdvice] = useState<Readonly<Record<number, Advice>>>({});
  const [hasFailed, setFailed] = useState(false);
  const next = record.moves.findIndex((move, index) => move.seat === seat && !advice[index]);
  useEffect(() => {
    const fail = (error: Error) => {
      reportFault(error);
      setFailed(true);
    };
    if (!survey) withCoach<Survey>((api) => api.survey(record)).then(setSurvey, fail);
    else if (next >= 0)
      withCoach<Advice>((api) => api.advise(record, next)).then(
        (given) => setAdvice((all) => ({ ...all, [next]: given })),
        fail,
      );
  }, [record, survey, next]);
  return { survey, advice, hasFailed, isBusy: !hasFailed && (!survey || next >= 0) };
}
