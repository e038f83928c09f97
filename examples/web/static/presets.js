// Ready-made games. Each only fills in the form, so the host can go on to change it.
// One that has no sentences in words/ takes those of the house rule of the same name.

/** @import { VariantSpec } from "huescues" */
/** @typedef {{ name: string, variants: VariantSpec[], turn_seconds?: number, seats?: number }} Preset */

/** As in a new room: people may come late, and a game that everyone has left ends. */
const ALWAYS = ["abandon", "drop-in"];

/** @type {(...names: string[]) => VariantSpec[]} */
const rules = (...names) => [...ALWAYS, ...names].sort().map((name) => ({ name, options: {} }));

/** The timer is for a room that has none. Bots fill the table up to `seats`. @type {Preset[]} */
export const PRESETS = [
  { name: "printed", variants: rules() },
  { name: "quick", variants: rules("length", "simultaneous", "tie-breaks") },
  { name: "party", variants: rules("blind", "length", "themes"), turn_seconds: 45 },
  { name: "impostor", variants: rules("impostor") },
  { name: "all-hint", variants: rules("all-hint") },
  { name: "captains", variants: rules("captains") },
  { name: "herd", variants: rules("herd") },
  { name: "kids", variants: rules("board", "kids", "length") },
  { name: "solo", variants: rules("length", "simultaneous"), seats: 4 },
];
