// The lobby: the seats, the link, the ready-made games and the start.

/** @import { Preset } from "./presets.js" */
/** @import { Room, Seat } from "./types.js" */

import { showKeptOut } from "./absence.js";
import { send } from "./connection.js";
import { $, button, control, element, onSubmit, redraw, say, span, toast } from "./dom.js";
import { mark } from "./marks.js";
import { recall, remember } from "./memory.js";
import { catalog, optionsSaved, savePreset, showOptions } from "./options.js";
import { PRESETS } from "./presets.js";
import { showLastGame, stillReading } from "./result.js";
import { showScoring } from "./scoring.js";
import { isKey, t } from "./words.js";

const BOT_NAMES = ["Dot", "Hex", "Ink", "Jet", "Lux", "Nib", "Pixel", "Quill", "Tint", "Wash"];

/** @type {Room} */
let room;

const names = () => room.seats.map((seat) => seat.name);
const isHost = () => room.you?.name === room.host;

/** @type {(latest: Room, isNew: boolean) => void} */
export function showLobby(latest, isNew) {
  const moved = isNew || latest.you?.name !== room.you?.name;
  room = latest;
  $("join").hidden = room.you !== null || room.removed || !room.can_join;
  $("hosting").hidden = !isHost();
  $("start").ariaDisabled = String(room.problem !== null);
  $("add-bot").hidden = !room.can_join;
  $("shuffle").hidden = room.seats.length < 3;
  say("unseated", room.removed ? t("removed") : !room.you && !room.can_join && t("lateFull"));
  const ready = isHost() ? t("readyToStart") : t("waitingForHost", { player: room.host });
  say("problem", room.host ? (room.problem ?? ready) : t("firstIsHost"));
  $("problem").classList.toggle("warning", Boolean(room.host && room.problem));
  if (isHost() && room.problem) $("options").dataset.problem = room.problem;
  else delete $("options").dataset.problem;
  say("notice", room.notice);
  const inList = $("seats").contains(document.activeElement);
  redraw($("seats"), [room.seats, room.you, room.host, stillReading(room)], () => room.seats.map(seatRow));
  showKeptOut("kept-out", room);
  showLastGame(room);
  showScoring("lobby-scoring", room);
  namePresets();
  showOptions(room.options, isHost());
  if (moved || (inList && !$("seats").contains(document.activeElement))) focusNextStep();
}

function focusNextStep() {
  if (!$("join").hidden) $("name").focus();
  else if (room.last_game) $("last-result").focus(); // A second Enter must not start the next game.
  else if (isHost() && !room.problem) $("start").focus();
  else $("copy").focus({ preventScroll: true });
}

/** @param {Seat} seat */
function seatRow({ name, bot, online }) {
  const mine = name === room.you?.name;
  const tags = [name === room.host && t("host"), bot ? t("bot") : !online && t("away")];
  tags.push(stillReading(room).includes(name) && t("reading"));
  const remove = button(t(mine ? "standUp" : "remove"), () => send({ type: "remove", name }), "quiet");
  if (!mine) remove.ariaLabel = t("removePlayer", { player: name });
  const who = span("wide", element("bdi", {}, name), span("faint", tags.filter(Boolean).join(" · ")));
  return element("li", {}, mark(name, room.seats, room.you?.name), who, (mine || isHost()) && remove);
}

/** The bots that came with a ready-made game, and go with it. @returns {string[]} */
const presetBots = () => JSON.parse(recall("preset-bots") ?? "[]");

/** @param {boolean} isForPreset */
function addBot(isForPreset) {
  const name = BOT_NAMES.find((each) => !names().includes(each)) ?? t("botName", { number: room.seats.length + 1 });
  const others = presetBots().filter((each) => each !== name);
  remember("preset-bots", JSON.stringify(isForPreset ? [...others, name] : others));
  return send({ type: "add_bot", name });
}

/** @param {Preset} preset */
async function pickPreset(preset) {
  let going = await savePreset(preset);
  $("replaced").scrollIntoView({ block: "nearest" });
  while (going && room.seats.length < (preset.seats ?? 0)) going = Boolean(await addBot(true));
  if (!going || preset.seats) return;
  for (const { name, bot } of room.seats) {
    if (bot && presetBots().includes(name)) send({ type: "remove", name });
  }
}

/** @param {Preset} preset */
function presetButton(preset) {
  return Object.assign(button("", () => pickPreset(preset)), { id: `preset-${preset.name}` });
}

function namePresets() {
  for (const { name } of PRESETS) {
    const [rule, summary] = [catalog.find((each) => each.name === name), `${name}Summary`];
    const words = isKey(name) && isKey(summary) ? [t(name), t(summary)] : [rule?.title ?? name, rule?.summary];
    redraw($(`preset-${name}`), words, () => [span("", words[0]), span("faint", words[1])]);
  }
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
$("add-bot").onclick = () => addBot(false);
$("shuffle").onclick = () => send({ type: "shuffle" });
addEventListener("catalog", namePresets);
$("copy").onclick = copyLink;
$("start").onclick = async () => (await optionsSaved()) && send({ type: "start" });
onSubmit("join", () => send({ type: "join", name: control("name").value }));
