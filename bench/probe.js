// Loaded into a server that is being measured. It answers each message from its parent with what it has used so far.
import { subscribe } from 'node:diagnostics_channel';

const open = new Set();
let closedBytes = 0;
subscribe('net.server.socket', ({ socket }) => {
  open.add(socket);
  socket.on('close', () => {
    open.delete(socket);
    closedBytes += socket.bytesWritten;
  });
});

process.on('message', ({ collect }) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const bytes = [...open].reduce((total, socket) => total + socket.bytesWritten, closedBytes);
  process.send({ cpuUs: user + system, bytes, rss, heap: heapUsed + external });
});
process.on('disconnect', () => process.exit());
