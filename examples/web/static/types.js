// The shapes of the room's messages, which the README describes. The page never loads this file.
// `make test-typescript` writes the library's declarations, and checks every script against them.

/** @import { CompactView, GameError, Square, Value, VariantSpec, View } from "huescues" */

/**
 * @typedef {{
 *   name: string, label: string, type: string, choices: Value[], required: boolean, default: Value,
 *   minimum: number | null, maximum: number | null,
 * }} OptionInfo
 * @typedef {{ name: string, title: string, summary: string, options: OptionInfo[] }} VariantInfo
 * @typedef {{ name: string, mark: string, bot: boolean, online: boolean }} Seat
 * @typedef {{ variants: VariantSpec[], turn_seconds: number, reveal_seconds: number }} Options
 * @typedef {{ player: string, text: string }} AwardLine
 * @typedef {{ type: "round", number: number, outcome: string, awards: AwardLine[] }} Result
 * @typedef {[owner: number, giver: number][]} Worth
 * @typedef {{ result: string, standing: string[], scores: { player: string, points: number }[] }} LastGame
 * @typedef {{ type: "done" } | Result | GameError} Reply
 */

/**
 * What a view and a finished round both say of the clues.
 * @typedef {{ player: string, text: string | null, number: number }} Given
 * @typedef {{ giver: string, clues: string[], given?: Given[] | null }} Clues
 */

/**
 * A room as the page knows it, with a full view. The page itself adds `in_lobby`: those who have
 * gone on from the final scores that it still shows.
 * @typedef {{
 *   view: View, colors: Record<Square, string>, prompt: string, standing: string[],
 *   buttons: { text: string, question: string, value: boolean | number | string }[],
 *   log: { text: string, news: boolean }[], result: Result | null, reveal: number | null,
 *   ready: string[], handed_over: string[], leaving: string[], held: boolean,
 *   fault: string | null, seconds_left: number | null,
 * }} Game
 * @typedef {{
 *   type: "room", you: { name: string, token: string } | null, removed: boolean,
 *   host: string | null, seats: Seat[], options: Options, problem: string | null,
 *   notice: string | null, can_join: boolean, kept_out: string[], worth: Worth | null,
 *   rescored: boolean, last_game: LastGame | null, returned: string[], unsaved: boolean, game: Game | null,
 * }} Room
 * @typedef {Room & { game: Game, in_lobby?: string[] }} GameRoom
 */

/**
 * A room as it is sent.
 * @typedef {Omit<Game, "view" | "colors"> & { compact_view: CompactView }} CompactGame
 * @typedef {Omit<Room, "game"> & { game: Game | CompactGame | null }} Snapshot
 */

export {};
