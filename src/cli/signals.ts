import { constants } from 'node:os';

/** Ctrl-C, a request to stop, and a closed terminal. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Calls `stop` at the first such signal, with the status that a shell would give for it. `stop` must exit. */
export function onStopSignal(stop: (status: number) => unknown): void {
  let isStopping = false;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      if (!isStopping) stop(128 + constants.signals[signal]);
      isStopping = true;
    });
  }
}
