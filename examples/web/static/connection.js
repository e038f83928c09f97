// The socket to the room: it shows the seat's token, and comes back after any break.

/** @import { GameError } from "huescues" */
/** @import { Answer, Reply, Room, Snapshot } from "./types.js" */

import { $, toast } from "./dom.js";
import { onRemembered, recall, remember } from "./memory.js";
import { merged } from "./snapshots.js";
import { language, t } from "./words.js";

const REFUSED = 4000;
const RETRY_MILLISECONDS = 1000;
const REPLY_MILLISECONDS = 10_000;

/** The room's address. */
let path = "";
/** The room as it was last shown. After a break, the log goes on from its cursor. @type {Room | null} */
let known = null;
/** @type {WebSocket} */
let socket;
/** @type {{ room: (room: Room) => void, refusal: (refusal: GameError) => void }} */
let show;
/** The token of the seat that this socket holds. @type {string | null} */
let token = null;
/** What awaits a reply, by its text, so that nothing is sent twice at once. */
const pending = /** @type {Map<string, { id: number, settle: (reply: Reply | null) => void }>} */ (new Map());
let lastId = 0;
let retry = 0;

/**
 * Send a message. The result is the reply, or null once the visitor has been told what went wrong.
 * @param {object} message
 * @returns {Promise<Reply | null>}
 */
export async function send(message) {
  const text = JSON.stringify(message);
  if (socket.readyState !== WebSocket.OPEN) {
    toast(t("notSent"));
    return null;
  }
  if (pending.has(text)) return null;
  const id = ++lastId;
  socket.send(JSON.stringify({ ...message, id }));
  // A connection can die without closing.
  const watchdog = setTimeout(lose, REPLY_MILLISECONDS);
  const reply = await new Promise((settle) => pending.set(text, { id, settle }));
  clearTimeout(watchdog);
  return reply;
}

/** @param {Snapshot | Answer} message */
function receive(message) {
  $("offline").hidden = true;
  if (message.type === "room") {
    // The token of someone who was removed is how the room knows them again.
    if (!message.removed) keepToken(message.token);
    known = merged(known, message);
    return show.room(known);
  }
  if (message.type === "error") show.refusal(message);
  if (message.type === "error" && message.code === "unknown-token") {
    keepToken(null);
    greet();
  }
  for (const [text, { id, settle }] of pending) {
    // The server cannot repeat the id of a message that it could not read.
    if (id !== (message.id ?? id)) continue;
    pending.delete(text);
    return settle(message.type === "error" ? null : message);
  }
}

/** @param {string | null} latest */
function keepToken(latest) {
  if (latest === token) return;
  if (latest === null && recall("token") === token) remember("token", null);
  if (latest !== null && !remember("token", latest)) toast(t("noStorage"));
  token = latest;
}

function greet() {
  token = recall("token");
  socket.send(JSON.stringify({ type: "hello", token, cursor: known?.screen.cursor }));
}

function open() {
  const room = location.origin.replace("http", "ws") + path;
  socket = new WebSocket(`${room}/socket?language=${language}`);
  socket.onopen = greet;
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => code !== REFUSED && lose();
}

function close() {
  clearTimeout(retry);
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  if (pending.size) toast(t("maybeLost"));
  for (const { settle } of pending.values()) settle(null);
  pending.clear();
}

function lose() {
  close();
  $("offline").hidden = false;
  retry = setTimeout(open, RETRY_MILLISECONDS);
}

/** Start afresh, for another language or another seat. */
export function reconnect() {
  if (!path) return;
  known = null;
  close();
  open();
}

/** @type {(room: string, handlers: typeof show) => void} */
export function connect(room, handlers) {
  [path, show] = [room, handlers];
  open();
  // A browser has one seat, so this tab takes the one that another tab sat down in.
  onRemembered("token", reconnect);
}
