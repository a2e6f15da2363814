// Sherlock 13 for boardgame.io, on Parlour's rules, with secret state as its guide advises.
const { INVALID_MOVE } = require('boardgame.io/core');

module.exports = (rules, { deltaState }) => ({
  name: 'sherlock13',
  deltaState,
  setup: (_, dealt) => (dealt ? rules.start(dealt.options, dealt.setup) : { turn: 0, winner: null }),
  playerView: ({ G, playerID }) =>
    G.setup ? rules.view(G, playerID === null ? 'public' : Number(playerID)) : G,
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
  endIf: ({ G }) => (G.winner === null ? undefined : { winner: G.winner }),
  moves: {
    play: {
      client: false,
      move({ G, playerID }, action) {
        const played = rules.play(G, { ...action, seat: Number(playerID) });
        return played.ok ? played.value : INVALID_MOVE;
      },
    },
  },
});
