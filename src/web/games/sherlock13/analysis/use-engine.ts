import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import type { ExplainedMove } from '../../../../games/sherlock13/engine/analysis.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { reportFault } from '../../../platform/faults.ts';
import { inBackground } from '../../../platform/worker.ts';
import { useStable } from '../../../ui/stable.ts';
import { engine } from './engine.ts';
import EngineWorker from './engine-worker.ts?worker';

const withEngine = inBackground(() => new EngineWorker(), engine);

type Engine = typeof engine | Remote<typeof engine>;

/**
 * Does one job at a time: always the first of `keys` that has no result yet, so the list may change as it goes.
 * A result is undefined until it has arrived, and null if its job failed.
 */
export function useEngine<Value>(
  keys: readonly string[],
  job: (api: Engine, key: string) => Value | Promise<Value>,
) {
  const [results, setResults] = useState<ReadonlyMap<string, Value | null>>(new Map());
  const [isRunning, setRunning] = useState(false);
  const next = keys.find((key) => !results.has(key));
  const run = useStable(job);
  useEffect(() => {
    if (next === undefined || isRunning) return;
    setRunning(true);
    void withEngine((api) => run(api, next))
      .catch((error) => void reportFault(error))
      .then((value) => {
        setResults((all) => new Map(all).set(next, value ?? null));
        setRunning(false);
      });
  }, [next, isRunning, run]);
  return results;
}

/** The analyses of some positions, in that order. */
export function useAnalyses(
  positions: readonly Notes[],
): (notes: Notes) => readonly ExplainedMove[] | null | undefined {
  const results = useEngine<ExplainedMove[]>(
    positions.map((notes) => JSON.stringify(notes)),
    (api, key) => api.explainMoves(JSON.parse(key)),
  );
  return (notes) => results.get(JSON.stringify(notes));
}
