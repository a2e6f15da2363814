// Loaded into a server under test: what it would send to a push service goes to a stand-in on loopback instead.
const send = globalThis.fetch;
globalThis.fetch = (url, request) => send(new URL(new URL(url).pathname, process.env.PUSH_STAND_IN), request);
