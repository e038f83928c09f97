// The lobby: the seats, the link, the ready-made games and the start.

/** @import { Room, Seat } from "./types.js" */

import { send } from "./connection.js";
import { $, button, control, element, onSubmit, redraw, say, span, toast } from "./dom.js";
import { mark } from "./marks.js";
import { optionsSaved, savePreset, showOptions } from "./options.js";
import { PRESETS } from "./presets.js";
import { t } from "./words.js";

const BOT_NAMES = ["Dot", "Hex", "Ink", "Jet", "Lux", "Nib", "Pixel", "Quill", "Tint", "Wash"];

/** @type {Room} */
let room;

const names = () => room.seats.map((seat) => seat.name);
const isHost = () => room.you?.name === room.host;

/** @type {(latest: Room, isNew: boolean) => void} */
export function showLobby(latest, isNew) {
  const moved = isNew || latest.you?.name !== room.you?.name;
  room = latest;
  $("join").hidden = room.you !== null;
  $("hosting").hidden = !isHost();
  $("start").ariaDisabled = String(room.problem !== null);
  say("unseated", room.removed && t("removed"));
  const ready = isHost() ? t("readyToStart") : t("waitingForHost", { player: room.host });
  say("problem", room.host ? (room.problem ?? ready) : t("firstIsHost"));
  $("problem").classList.toggle("warning", Boolean(room.host && room.problem));
  if (isHost() && room.problem) $("options").dataset.problem = room.problem;
  else delete $("options").dataset.problem;
  say("notice", room.notice);
  const inList = $("seats").contains(document.activeElement);
  redraw($("seats"), [room.seats, room.you, room.host], () => room.seats.map(seatRow));
  showOptions(room.options, isHost());
  if (moved || (inList && !$("seats").contains(document.activeElement))) focusNextStep();
}

function focusNextStep() {
  if (!room.you) $("name").focus();
  else if (isHost() && !room.problem) $("start").focus();
  else $("copy").focus({ preventScroll: true });
}

/** @param {Seat} seat */
function seatRow({ name, bot, online }) {
  const mine = name === room.you?.name;
  const tags = [name === room.host && t("host"), bot ? t("bot") : !online && t("away")];
  const remove = button(t(mine ? "standUp" : "remove"), () => send({ type: "remove", name }), "quiet");
  if (!mine) remove.ariaLabel = t("removePlayer", { player: name });
  const who = span("wide", element("bdi", {}, name), span("faint", tags.filter(Boolean).join(" · ")));
  return element("li", {}, mark(name, names(), room.you?.name), who, (mine || isHost()) && remove);
}

function addBot() {
  const free = BOT_NAMES.find((name) => !names().includes(name));
  return send({ type: "add_bot", name: free ?? t("botName", { number: room.seats.length + 1 }) });
}

/** @param {(typeof PRESETS)[number]} preset */
function presetButton({ name, options, seats = 0 }) {
  const node = button("", async () => {
    let going = await savePreset(options);
    while (going && room.seats.length < seats) going = Boolean(await addBot());
  });
  node.id = `preset-${name}`;
  const [title, summary] = [span(""), span("faint")];
  [title.dataset.text, summary.dataset.text] = [name, `${name}Summary`];
  node.append(title, summary);
  return node;
}

async function copyLink() {
  control("link").select();
  try {
    await navigator.clipboard.writeText(control("link").value);
  } catch {
    // Browsers withhold the clipboard over plain HTTP, where the older way may still work.
    if (!document.execCommand("copy")) return toast(t("copyByHand"));
  }
  $("copy").textContent = t("copied");
}

control("link").value = location.origin + location.pathname;
$("presets").append(...PRESETS.map(presetButton));
$("add-bot").onclick = addBot;
$("copy").onclick = copyLink;
$("start").onclick = async () => (await optionsSaved()) && send({ type: "start" });
onSubmit("join", () => send({ type: "join", name: control("name").value }));
