/** Makes a caught error known as an uncaught one would be, to the console and to tests. Older browsers lack `reportError`. */
export function reportFault(error: unknown): void {
  setTimeout(() => {
    throw error;
  });
}

/** For work that a screen can do without. A fault is reported, and gives undefined. */
export function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    reportFault(error);
    return undefined;
  }
}
