import { type Remote, wrap } from 'comlink';

/** How long to wait for a worker's script before doing the work in the page instead. */
const PATIENCE_MS = 3000;

/**
 * Gives a way to reach what a worker exposes, once it has posted any message. While no worker can be loaded
 * it gives `inPage`, and the next call tries a worker again.
 */
export function inBackground<Api extends object>(create: () => Worker, inPage: Api) {
  let starting: Promise<{ readonly api: Remote<Api> } | null> | undefined;
  const start = (): NonNullable<typeof starting> =>
    new Promise((resolve) => {
      const worker = create();
      worker.addEventListener('message', () => resolve({ api: wrap<Api>(worker) }), { once: true });
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        worker.terminate();
        starting = undefined;
        resolve(null);
      });
    });
  return async <Value>(use: (api: Api | Remote<Api>) => Value | Promise<Value>): Promise<Value> => {
    starting ??= start();
    const patience = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
    return use((await Promise.race([starting, patience]))?.api ?? inPage);
  };
}
