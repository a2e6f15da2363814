// The least that a server could do: the same rules, each seat's whole view after each move, and no storage or checks.
import { rules } from 'parlour/sherlock13';
import { WebSocketServer } from 'ws';

const rooms = new Map();
process.on('message', ({ deals = [] }) => {
  for (const { id, options, setup } of deals)
    rooms.set(id, { state: rules.start(options, setup), sockets: [] });
});

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  process.send({ port: server.address().port }),
);
server.on('connection', (socket, { url }) => {
  const [, id, seat] = url.split('/');
  const room = rooms.get(id);
  room.sockets[seat] = socket;
  socket.on('message', (text) => {
    room.state = rules.play(room.state, { ...JSON.parse(text), seat: Number(seat) }).value;
    for (const [viewer, other] of room.sockets.entries())
      other.send(JSON.stringify(rules.view(room.state, viewer)));
  });
});
