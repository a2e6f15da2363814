import { type Remote, wrap } from 'comlink';
import type { Thought } from '../../room/ports.ts';
import think from '../../room/think.ts';
import BotWorker from './bot-worker.ts?worker';

/** How long a bot waits for the worker's script before it thinks in the page instead. */
const PATIENCE_MS = 3000;

/** Gives null if the worker's script could not be loaded. */
let starting: Promise<{ readonly think: Remote<typeof think> } | null> | undefined;

function startWorker(): NonNullable<typeof starting> {
  return new Promise((resolve) => {
    const worker = new BotWorker();
    worker.addEventListener('message', () => resolve({ think: wrap<typeof think>(worker) }), { once: true });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      worker.terminate();
      starting = undefined;
      resolve(null);
    });
  });
}

/**
 * A slow bot's plan, worked out in a worker so that the page stays responsive. While no worker can be loaded the
 * page does the same work itself, and the next thought tries a worker again.
 */
export async function thinkInBackground(thought: Thought) {
  starting ??= startWorker();
  const patience = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const worker = await Promise.race([starting, patience]);
  return worker ? worker.think(thought) : think(thought);
}
