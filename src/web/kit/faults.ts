/** Makes a caught error known as an uncaught one would be, to the console and to tests. Older browsers lack `reportError`. */
export function reportFault(error: unknown): void {
  setTimeout(() => {
    throw error;
  });
}
