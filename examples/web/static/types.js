// The shapes of what the server sends. This file holds types alone, and the page never loads it.

/**
 * The library's values, as `to_json` writes them.
 * @typedef {{ player: string, square: string | null }} Marker
 * @typedef {{ type: string, square?: string, question?: string, value?: unknown }} Action
 * @typedef {{ type: "ask" | "offer", name: string, text: string }} Question
 * @typedef {{ name: string, options: Record<string, unknown> }} VariantSpec
 * @typedef {{ name: string, type: string, choices: unknown[], required: boolean, default: unknown }} OptionInfo
 * @typedef {{ name: string, summary: string, options: OptionInfo[] }} VariantInfo
 * @typedef {{ board: string[][], min_players: number, max_words: number[], waived: string[], drop_in: boolean }} Settings
 * @typedef {{
 *   number: number, giver: string, tie_break: boolean, target: string | null, clues: string[],
 *   markers: Marker[],
 * }} Round
 * @typedef {{
 *   player: string | null, legal_actions: Action[], players: string[], left: string[],
 *   phase: string, awaiting: string[], turn: number, round: number, rounds_left: number | null,
 *   tied: string[], giver: string, card: string[] | null, target: string | null, clues: string[],
 *   markers: Marker[], scores: Record<string, number>, winners: string[], history: Round[],
 *   settings: Settings, variants: VariantSpec[], questions: Question[],
 * }} View
 */

/**
 * The room's own messages, which the README describes.
 * @typedef {{ name: string, bot: boolean, online: boolean }} Seat
 * @typedef {{ variants: VariantSpec[], turn_seconds: number, reveal_seconds: number }} Options
 * @typedef {{ player: string, points: number, square: string | null, text: string }} Award
 * @typedef {{ type: "round", number: number, outcome: string, awards: Award[] }} Result
 * @typedef {{
 *   view: View, prompt: string, standing: string[], log: { text: string, news: boolean }[],
 *   result: Result | null, reveal: number | null, ready: string[], handed_over: string[],
 *   fault: string | null, seconds_left: number | null,
 * }} Game
 * @typedef {{
 *   type: "room", you: { name: string, token: string } | null, removed: boolean,
 *   host: string | null, seats: Seat[], options: Options, problem: string | null, game: Game | null,
 * }} Room
 * @typedef {Room & { game: Game }} GameRoom
 * @typedef {{ type: "error", code: string, message: string }} Refusal
 * @typedef {{ type: "done" } | Result | Refusal} Reply
 */

export {};
