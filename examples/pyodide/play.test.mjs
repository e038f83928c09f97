// Plays huescues from JavaScript. `make test-pyodide` puts it and its dependencies in packages/.

import assert from "node:assert/strict";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/packages", fileURLToPath(new URL("packages", import.meta.url)));
pyodide.pyimport("sys").path.append("/packages");

const hc = pyodide.pyimport("huescues");
const json = pyodide.pyimport("json");
const plain = (value) => JSON.parse(json.dumps(hc.to_json(value)));
const newGame = (players, options) => hc.new_game.callKwargs(pyodide.toPy(players), options);
const play = (state, action) => hc.apply(state, hc.action_from_json(pyodide.toPy(action)));

const PLAYERS = ["Ana", "Ben", "Cy"];

test("a whole game is played, saved and opened", () => {
  const words = ["moss", "lagoon", "brick", "honey", "plum", "fog"];
  const variants = pyodide.toPy(["length", "wager", "tie-breaks"]);
  let state = newGame(PLAYERS, { seed: 7, variants });
  for (let seen; (seen = plain(hc.view(state, null))).phase !== "over"; ) {
    const { player, phase, turn, legal_actions } = plain(hc.view(state, seen.awaiting[0]));
    const exact = legal_actions.find(({ square }) => square === String(state.target));
    const clue = phase.endsWith("clue") && { type: "give_clue", player, text: words.pop() };
    state = play(state, { ...(clue || exact || legal_actions.at(-1)), turn });
  }
  const end = plain(hc.view(state));
  assert.equal(end.history.length, 3);
  assert.ok(Object.values(end.scores).every((score) => score > 0));
  const edited = JSON.stringify(JSON.parse(hc.dumps(state)));
  assert.deepEqual(plain(hc.view(hc.loads.callKwargs(edited, { verify: true }))), end);
});

test("a refusal has its code", () => {
  const action = { type: "give_clue", player: "Ben", text: "moss" };
  assert.throws(() => play(newGame(PLAYERS, {}), action), { type: "IllegalActionError" });
  assert.equal(plain(pyodide.pyimport("sys").last_exc).code, "not-your-turn");
});

test("a bot moves", () => {
  const bot = pyodide.pyimport("huescues.bots").LexiconBot(null);
  let state = newGame(PLAYERS, { seed: 7 });
  for (const _ of ["choose", "clue"]) {
    const [action] = bot.choices(hc.view(state, "Ana"));
    state = hc.apply(state, action);
  }
  assert.equal(plain(hc.view(state)).phase, "first_guess");
});

test("null is None", () => {
  const state = newGame(PLAYERS, { seed: null, first: null, deck: null });
  const spectator = plain(hc.view(state));
  assert.deepEqual(plain(hc.view(state, null)), spectator);
  assert.deepEqual(plain(hc.visible_events(state, null)), plain(hc.visible_events(state)));
  assert.deepEqual(plain(hc.Table(state).attach("terminal", null)), spectator);
  assert.equal(plain(null), null);

  const leave = { type: "leave", player: "Cy" };
  assert.deepEqual(plain(hc.Leave.callKwargs("Cy", { turn: null })), leave);
  const message = pyodide.toPy({ ...leave, turn: null });
  assert.deepEqual(plain(hc.action_from_json.callKwargs(message, { player: null })), leave);
  assert.deepEqual(plain(hc.Note("a", null, null)), { key: "a", value: null, visible_to: null });

  const variants = [{ name: "coop", options: { goal: null } }];
  const coop = newGame(PLAYERS, { variants: pyodide.toPy(variants) });
  assert.equal(plain(hc.view(coop)).variants[0].options.goal, null);

  const { svg } = pyodide.pyimport("huescues.render");
  assert.equal(svg.callKwargs(state, { reveal: null, narrator: null }), svg(state));
  const { Narrator } = pyodide.pyimport("huescues.narration");
  assert.match(Narrator.callKwargs("es", { names: null }).prompt(hc.view(state)), /Ana/);
});
