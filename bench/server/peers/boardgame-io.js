import { createRequire } from 'node:module';
import { rules } from 'parlour/sherlock13';

const require = createRequire(import.meta.url);
const { createMatch, ProcessGameConfig } = require('boardgame.io/internal');
const game = require('./game.cjs')(rules, JSON.parse(process.argv[2]));

const { app, db } = require('boardgame.io/server').Server({ games: [game], origins: false });
process.on('message', ({ deals = [] }) => {
  for (const { id, ...setupData } of deals)
    db.createMatch(id, createMatch({ game: ProcessGameConfig(game), numPlayers: 4, setupData }));
});
// Its own `run` would listen on every network.
const server = app.listen(0, '127.0.0.1', () => process.send({ port: server.address().port }));
