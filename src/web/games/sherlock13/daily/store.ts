import { accepting, defineStore } from '../../../platform/storage.ts';
import { type CaseResult, type Results, UNTRIED, withResult } from './results.ts';

// The first page reads the results, and loads without zod.
function isResult(input: unknown): input is CaseResult {
  const { wrong, hints, solvedOn } = Object(input);
  return (
    Array.isArray(wrong) && typeof hints === 'number' && (solvedOn === null || typeof solvedOn === 'string')
  );
}

export const resultsSchema = accepting(
  (input): input is Results => input instanceof Object && Object.values(input).every(isResult),
);

export const results = defineStore({
  key: 'sherlock13-daily',
  version: 1,
  schema: resultsSchema,
  initial: {},
});

/** Changes one case's result as it stands. A solved case stays as it was solved. */
export function record(id: string, change: (result: CaseResult) => Partial<CaseResult>): void {
  const result = results.get()[id] ?? UNTRIED;
  if (result.solvedOn === null)
    results.update((all) => withResult(all, id, { ...result, ...change(result) }));
}
