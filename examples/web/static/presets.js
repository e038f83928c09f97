// Ready-made games. Each only fills in the form, so the host can go on to change it.

/** @import { VariantSpec } from "huescues" */
/** @import { Options } from "./types.js" */
/** @typedef {"printed" | "quick" | "party" | "kids" | "solo"} Name */

/** As in a new room: people may come late, and a game that everyone has left ends. */
const ALWAYS = { abandon: {}, "drop-in": {} };

/** @type {(variants: Record<string, VariantSpec["options"]>, turn_seconds?: number) => Options} */
const game = (variants, turn_seconds = 0) => ({
  variants: Object.entries({ ...ALWAYS, ...variants }).map(([name, options]) => ({ name, options })),
  turn_seconds,
  reveal_seconds: 15,
});

/** Bots fill the table up to `seats`. @type {{ name: Name, options: Options, seats?: number }[]} */
export const PRESETS = [
  { name: "printed", options: game({}) },
  { name: "quick", options: game({ length: {}, simultaneous: {}, "tie-breaks": {} }) },
  { name: "party", options: game({ blind: {}, length: {}, themes: {} }, 45) },
  { name: "kids", options: game({ board: {}, kids: {}, length: {} }) },
  { name: "solo", options: game({ length: {}, simultaneous: {} }), seats: 4 },
];
