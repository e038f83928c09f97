// Shows the screen that fits the address and the room's latest snapshot.

/** @import { GameError } from "huescues" */
/** @import { GameRoom, LobbyRoom, Room } from "./types.js" */

import { connect, reconnect, send } from "./connection.js";
import { $, control, say, toast } from "./dom.js";
import { showLobby } from "./lobby.js";
import { recall, remember } from "./memory.js";
import { showRefusedClue } from "./moves.js";
import { loadCatalog } from "./options.js";
import { showGame } from "./play.js";
import { ignoreRepeats } from "./repeats.js";
import { stillReading } from "./result.js";
import { LANGUAGES, fillPage, language, nameOfLanguage, setLanguage, t } from "./words.js";

const SHUT_OUT = ["no-room", "damaged-room", "room-full"];
const inRoom = /^\/rooms\/[^/]+$/.test(location.pathname);
const inPuzzle = location.pathname === "/daily";

/** @type {Room} */
let room;
/**
 * The end of a game, until the visitor leaves it: another's "Play again" must not take it away.
 * @type {GameRoom | null}
 */
let finalScores = null;

/** Return whether the screen is new. @param {string} name */
function showScreen(name) {
  if (!$(name).hidden) return false;
  for (const id of ["home", "lobby", "game"]) $(id).hidden = id !== name;
  document.title = t("title");
  scrollTo(0, 0);
  return true;
}

/** @param {Room} latest */
function showRoom(latest) {
  room = latest;
  const { you, view } = room.screen;
  say("identity", inPuzzle ? t("daily") : you ? t("playingAs", { player: you }) : t("watching"));
  $("unsaved").hidden = !room.unsaved;
  const focused = document.activeElement;
  if (view) {
    const playing = /** @type {GameRoom} */ (room);
    finalScores = view.phase === "over" ? playing : null;
    return showGame(playing, focused, showScreen("game"));
  }
  const lobby = /** @type {LobbyRoom} */ (room);
  const reading = stillReading(lobby);
  if (finalScores) {
    const in_lobby = room.online.filter((name) => !reading.includes(name));
    return showGame({ ...finalScores, in_lobby }, focused, false);
  }
  showLobby(lobby, showScreen("lobby"));
  if (you && reading.includes(you)) send({ type: "again" });
}

/** @param {string | null} problem */
function showHome(problem) {
  showScreen("home");
  say("home-problem", problem);
}

/** @param {GameError} refusal */
function showRefusal({ code, message }) {
  if (code === "illegal-clue") showRefusedClue(message);
  else if (SHUT_OUT.includes(code)) showHome(message);
  else toast(message);
}

/** The result is null once the visitor has been told what went wrong. @type {(path: string, headers?: HeadersInit) => Promise<Response | null>} */
async function post(path, headers) {
  try {
    const response = await fetch(`${path}?language=${language}`, { method: "POST", headers });
    if (response.ok) return response;
    showHome((await response.json()).message);
  } catch {
    showHome(t("noServer"));
  }
  return null;
}

async function openRoom() {
  const response = await post("/rooms");
  if (response) location.assign(response.url);
}

async function openPuzzle() {
  const response = await post("/daily", { Authorization: `Bearer ${recall("token") ?? ""}` });
  if (!response) return;
  const puzzle = await response.json();
  if (!remember("token", puzzle.token)) toast(t("noStorage"));
  connect(`/rooms/${puzzle.room}`, { room: showRoom, refusal: showRefusal });
}

async function playAgain() {
  if (room.screen.view && !(await send({ type: "again" }))) return;
  finalScores = null;
  showRoom(room);
}

function showPage() {
  fillPage();
  document.title = t("title");
  if (inRoom) loadCatalog();
  else if (!inPuzzle) showHome(location.pathname === "/" ? null : t("noPage"));
}

for (const code of LANGUAGES) {
  const option = new Option(nameOfLanguage(code, code), code, false, code === language);
  $("language").append(Object.assign(option, { lang: code }));
}
$("language").onchange = () => {
  setLanguage(control("language").value);
  showPage();
  reconnect(); // The server words the game in the language of the socket's address.
};
$("again").onclick = playAgain;
$("open-room").onclick = openRoom;
$("game").classList.toggle("alone", inPuzzle);
ignoreRepeats();
showPage();
if (inRoom) connect(location.pathname, { room: showRoom, refusal: showRefusal });
if (inPuzzle) openPuzzle();
