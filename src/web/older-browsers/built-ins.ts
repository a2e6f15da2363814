// What older browsers lack beside the language's own built-ins, which the build takes from core-js.

AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException('The time is up.', 'TimeoutError')), ms);
  return controller.signal;
};

globalThis.reportError ??= (error) => {
  setTimeout(() => {
    throw error;
  });
};
