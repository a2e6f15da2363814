const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 8000;

/** Ends early when the network or the page comes back. A hidden page waits until it is shown. */
function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const over = new AbortController();
    const end = () => {
      if (document.hidden) return;
      over.abort();
      resolve();
    };
    for (const event of ['online', 'visibilitychange']) addEventListener(event, end, { signal: over.signal });
    setTimeout(end, ms);
  });
}

/** Repeats an attempt, with growing waits, until it says that it is done. Gives a function that stops it. */
export function keepTrying(attempt: (failures: number) => Promise<boolean>): () => void {
  let isWanted = true;
  const run = async () => {
    for (let failures = 0; isWanted && !(await attempt(failures)); failures++)
      await pause(Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 1.5 ** failures));
  };
  void run();
  return () => {
    isWanted = false;
  };
}
