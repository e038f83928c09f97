// The printed round on boardgame.io's `Master`, with its storage in memory. It has no referee and no words.
// The first line of input holds some games' cards and moves. Each further line has them played,
// and is answered with the processor seconds for a move and its four filtered states as JSON text.

const readline = require("node:readline");
const { INVALID_MOVE } = require("boardgame.io/core");
const { ProcessGameConfig, createMatch, getFilterPlayerView } = require("boardgame.io/internal");
const { Master } = require("boardgame.io/master");
const { Origins, Server } = require("boardgame.io/server");

const SEATS = ["0", "1", "2", "3"];
const POINTS = [3, 2, 1];

const distance = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
const guessers = (giver) => [1, 2, 3].map((step) => (giver + step) % SEATS.length);

function score(G) {
  for (const { player, square } of G.markers) {
    const away = distance(square, G.target);
    G.scores[player] += POINTS[away] ?? 0;
    G.scores[G.giver] += Number(away <= 1);
  }
  G.last = { target: G.target, clues: G.clues, markers: G.markers };
  G.round += 1;
  Object.assign(G, { giver: G.round % SEATS.length, target: null, clues: [], markers: [], card: G.deck[G.round] });
}

const game = ProcessGameConfig({
  name: "printed",
  disableUndo: true,
  setup: (_, { deck }) => ({
    deck, round: 0, giver: 0, card: deck[0], target: null, clues: [], markers: [], waiting: [], scores: [0, 0, 0, 0], last: null,
  }),
  moves: {
    choose({ G }, square) {
      if (G.target || !G.card.some((one) => distance(one, square) === 0)) return INVALID_MOVE;
      G.target = square;
    },
    give_clue({ G, events }, text) {
      if (!G.target || G.waiting.length) return INVALID_MOVE;
      G.clues.push(text);
      G.waiting = G.clues.length === 1 ? guessers(G.giver) : guessers(G.giver).reverse();
      events.endTurn({ next: String(G.waiting[0]) });
    },
    guess({ G, playerID, events }, square) {
      if (!G.waiting.length || G.markers.some((one) => distance(one.square, square) === 0)) return INVALID_MOVE;
      G.markers.push({ player: Number(playerID), square });
      G.waiting.shift();
      if (!G.waiting.length && G.clues.length === 2) score(G);
      events.endTurn({ next: String(G.waiting[0] ?? G.giver) });
    },
  },
  endIf: ({ G }) => G.round === G.deck.length && { scores: G.scores },
  playerView: ({ G: { deck, card, target, ...open }, playerID }) =>
    playerID === String(open.giver) ? { ...open, card, target } : open,
});

async function secondsForAMove(games) {
  const { db } = Server({ games: [game], origins: Origins.LOCALHOST });
  const filtered = getFilterPlayerView(game);
  let messages = 0;
  const sendAll = (payload) => SEATS.forEach((seat) => (messages += Boolean(JSON.stringify(filtered(seat, payload)))));
  const master = new Master(game, db, { send() {}, sendAll });
  games.forEach(({ deck }, id) => db.createMatch(String(id), createMatch({ game, numPlayers: 4, setupData: { deck } })));

  const start = process.cpuUsage();
  for (const [id, { moves }] of games.entries()) {
    for (const [stateID, [type, playerID, argument]] of moves.entries()) {
      await master.onUpdate({ type: "MAKE_MOVE", payload: { type, args: [argument], playerID } }, stateID, String(id), playerID);
    }
  }
  const { user, system } = process.cpuUsage(start);

  const moves = games.flatMap((one) => one.moves).length;
  const agrees = games.every(({ scores }, id) => `${db.fetch(String(id), { state: true }).state.ctx.gameover?.scores}` === `${scores}`);
  if (!agrees || messages !== moves * SEATS.length) throw new Error("These are not the games that huescues played.");
  return (user + system) / 1e6 / moves;
}

(async () => {
  let games = null;
  for await (const line of readline.createInterface({ input: process.stdin })) {
    if (games) console.log(await secondsForAMove(games));
    else games = JSON.parse(line);
  }
})();
