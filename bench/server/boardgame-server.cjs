// The rival: boardgame.io with its own store in memory, and a move that only sows.
const { Server } = require("boardgame.io/server");

const game = {
  name: "ayo",
  disableUndo: true,
  setup: () => ({ houses: Array(12).fill(4) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    sow({ G }, house) {
      const seeds = G.houses[house];
      G.houses[house] = 0;
      for (let seed = 1; seed <= seeds; seed++) G.houses[(house + seed) % 12]++;
    },
  },
};

const { app, run } = Server({ games: [game], origins: false });
// It has no setting for the address, and would listen on all of them.
const listen = app.listen.bind(app);
app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
run(0).then(({ appServer }) => console.log(`http://${appServer.address().address}:${appServer.address().port}`));
