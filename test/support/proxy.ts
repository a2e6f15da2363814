import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A network between a client and a port on loopback. It can delay, or go silent with its sockets still open. */
export async function startProxy(port, delayMs = () => 0) {
  const sockets = new Set();
  const network = { silent: false };
  const forward = (from, to) => {
    let due = Promise.resolve();
    const later = (step) => {
      const delay = delayMs();
      const waited = delay > 0 && new Promise((resolve) => setTimeout(resolve, delay));
      due = Promise.all([due, waited]).then(() => network.silent || step());
    };
    sockets.add(from);
    from.setNoDelay(true);
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('error', () => {}).on('close', () => later(() => to.end()));
  };
  const server = createServer((client) => {
    const upstream = connect(port, '127.0.0.1');
    forward(client, upstream);
    forward(upstream, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const dropAll = () => {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  };
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    goSilent() {
      network.silent = true;
    },
    /** As after a change of network: the old connections are gone, and new ones work. */
    comeBack() {
      network.silent = false;
      dropAll();
    },
    close() {
      dropAll();
      server.close();
    },
  };
}
