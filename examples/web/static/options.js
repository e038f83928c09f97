// The game that the host picks. The form shows what the room holds, unless a change is on its way.

/** @import { VariantSpec } from "huescues" */
/** @import { Preset } from "./presets.js" */
/** @import { Options, VariantInfo } from "./types.js" */

import { send } from "./connection.js";
import { $, control, onSubmit, redraw, say } from "./dom.js";
import { ruleField, same } from "./fields.js";
import { recall, remember } from "./memory.js";
import { PRESETS } from "./presets.js";
import { language, listOf, nameOfLanguage, t } from "./words.js";

const RETRY_MILLISECONDS = 2000;
const PACES = { turn_seconds: [0, 20, 45, 90], reveal_seconds: [5, 15, 60] };
/** The referee's own languages. A house rule takes a plugin's, or several. */
const CLUE_LANGUAGES = ["de", "en", "es", "fr", "it", "ja", "ko", "nl", "pl", "pt", "ru", "zh"];

/** @type {VariantInfo[]} */
export let catalog = [];
/** @type {ReturnType<typeof ruleField>[]} */
let rules = [];
/** What the room holds. @type {Options | undefined} */
let held;
/** The latest change that is not yet sent. @type {Options | null} */
let unsent = null;
/** @type {Promise<boolean> | null} */
let saving = null;
/** The host's own house rules, after a ready-made game has taken their place. @type {VariantSpec[]} */
let replaced = [];

export async function loadCatalog() {
  try {
    const wanted = language;
    const loaded = await (await fetch(`/variants?language=${wanted}`)).json();
    if (wanted !== language) return;
    catalog = loaded;
    rules = catalog.map(ruleField);
    const byTitle = rules.toSorted((a, b) => a.title.localeCompare(b.title, language));
    $("variants").replaceChildren(...byTitle.map((rule) => rule.node));
    dispatchEvent(new Event("catalog"));
    drawOptions();
  } catch {
    setTimeout(loadCatalog, RETRY_MILLISECONDS);
  }
  say("catalog-problem", !catalog.length && t("noCatalog"));
}

/** Whether the room took every change so far, once it has answered. */
export const optionsSaved = async () => saving ?? true;

/** @type {(preset: Preset, variants: VariantSpec[]) => boolean} */
const isPreset = (preset, variants) => same(preset.variants, variants);

/**
 * Change to a ready-made game. The host keeps the language and the times that they set, and is told
 * which of their own house rules it turns off.
 * @param {Preset} preset
 */
export function savePreset(preset) {
  const before = readForm();
  if (!PRESETS.some((each) => isPreset(each, before.variants))) replaced = before.variants;
  const ownTimer = recall("preset-timer") === String(before.turn_seconds) ? 0 : before.turn_seconds;
  const turn_seconds = ownTimer || (preset.turn_seconds ?? 0);
  remember("preset-timer", ownTimer ? null : String(turn_seconds));
  return saveOptions({ ...before, variants: preset.variants, turn_seconds });
}

/** Send one change at a time, and skip those that a later one replaces. @param {Options} options */
function saveOptions(options) {
  unsent = options;
  return (saving ??= sendChanges());
}

async function sendChanges() {
  let saved = true;
  while (unsent) {
    const message = { type: "configure", ...unsent };
    unsent = null;
    saved = Boolean(await send(message));
  }
  saving = null;
  drawOptions();
  return saved;
}

/** @type {(options: Options, hosting: boolean) => void} */
export function showOptions(options, hosting) {
  held = options;
  $("picking").hidden = $("all-rules").hidden = !hosting;
  control("pace").disabled = !hosting;
  drawOptions();
}

function drawOptions() {
  if (!held || saving) return;
  const { variants } = held;
  for (const key of /** @type {const} */ (["turn_seconds", "reveal_seconds"])) {
    const choices = [...new Set([...PACES[key], held[key]])];
    redraw($(key), choices, () =>
      choices.map((count) => new Option(t(count ? "seconds" : "none", { count }), String(count))),
    );
    control(key).value = String(held[key]);
  }
  redraw($("clue-language"), null, () => CLUE_LANGUAGES.map((code) => new Option(nameOfLanguage(code), code)));
  $("clue-language-field").hidden = held.language === null; // A house rule decides it.
  control("clue-language").value = held.language ?? language;
  for (const rule of rules) rule.write(variants.find(({ name }) => name === rule.name));
  for (const preset of PRESETS) $(`preset-${preset.name}`).ariaPressed = String(isPreset(preset, variants));
  const gone = replaced.filter((spec) => !variants.some((other) => same(spec, other)));
  const titles = gone.map(({ name }) => catalog.find((rule) => rule.name === name)?.title ?? name);
  $("replaced").hidden = !gone.length;
  say("replaced-rules", t("replaced", { rules: listOf(titles) }));
}

/** @returns {Options} */
const readForm = () => ({
  variants: catalog.length ? rules.flatMap((rule) => rule.read()) : (held?.variants ?? []),
  turn_seconds: Number(control("turn_seconds").value),
  reveal_seconds: Number(control("reveal_seconds").value),
  language: control("clue-language").value,
});

/** @param {Event} [event] */
function saveForm(event) {
  const form = readForm();
  if (event?.target === $("turn_seconds")) remember("preset-timer", null);
  if (!same(form.variants, held?.variants)) replaced = [];
  saveOptions(form);
}

function putBack() {
  saveOptions({ ...readForm(), variants: replaced });
  replaced = [];
}

$("options").oninput = saveForm;
$("put-back").onclick = putBack;
onSubmit("options", saveForm);
