// The shapes of the room's messages, which the README describes. The page never loads this file.
// `make test-typescript` writes the library's declarations, and checks every script against them.

/** @import { CompactScreen, GameError, GameScreen, Mark, Reveal, Rulebook } from "huescues" */
/** @import { Square, Value, VariantSpec, View } from "huescues" */

/**
 * The lobby's form.
 * @typedef {{
 *   name: string, label: string, type: string, choices: Value[], required: boolean, default: Value,
 *   minimum: number | null, maximum: number | null,
 * }} OptionInfo
 * @typedef {{ name: string, title: string, summary: string, options: OptionInfo[] }} VariantInfo
 * @typedef {{
 *   variants: VariantSpec[], turn_seconds: number, reveal_seconds: number, language: string | null,
 * }} Options
 * @typedef {{ result: string, standings: string[], scores: { player: string, points: number }[] }} LastGame
 * @typedef {{
 *   options: Options, problem: string | null, needs_players: boolean, warnings: string[],
 *   last_game: LastGame | null, returned: string[],
 * }} Lobby
 */

/**
 * What the server sends.
 * @typedef {{
 *   type: "room", token: string | null, removed: boolean, now: number, host: string | null,
 *   people: string[], online: string[], initials: string[], kept_out: string[],
 *   fault: string | null, share: string | null, lobby: Lobby | null, unsaved: boolean,
 * }} Table
 * @typedef {{ screen: GameScreen, rulebook: Rulebook, colors: Record<Square, string> | null }} Whole
 * @typedef {Table & (Whole | { screen: CompactScreen })} Snapshot
 * @typedef {{ reveal: Reveal, marks: Mark[] }} Finished
 * @typedef {{ type: "done" } | ({ type: "round" } & Finished) | { type: "would_end", answer: boolean }} Reply
 * @typedef {(Reply | GameError) & { id?: number }} Answer
 */

/**
 * A room as the page knows it: whole, and with the log so far. `in_lobby` are those who have gone
 * on from the final scores that it still shows.
 * @typedef {{ text: string, private: boolean }} LogLine
 * @typedef {Table & Whole & { log: LogLine[] }} Room
 * @typedef {Room & { lobby: Lobby }} LobbyRoom
 * @typedef {Room & { screen: { view: View }, colors: Record<Square, string>, in_lobby?: string[] }} GameRoom
 */

export {};
