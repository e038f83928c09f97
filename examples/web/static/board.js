// Draws the board, and a loupe that enlarges part of it for fingers. Squares are named like "H15".

/** @import { Board, Mark, Square, VisibleMarker } from "huescues" */
/** @import { Seating } from "./marks.js" */
/**
 * `allowed` are the squares that may be picked, or null if none is asked for.
 * @typedef {{
 *   colors: Board, words: Record<Square, string>, seating: Seating, markers: VisibleMarker[],
 *   marks: Mark[], card: Square[], target: Square | null, allowed: Square[] | null,
 * }} Scene
 */

import { $, element, paint, redraw, span } from "./dom.js";
import { mark } from "./marks.js";
import { t } from "./words.js";

const LOUPE = { rows: 5, columns: 7 };
/** Of so few squares to pick from, a dark one would be lost among those that are dimmed. */
const FEW = 12;

/** @type {(row: number) => string} */
const letter = (row) => String.fromCharCode(65 + row);
/** @type {(row: number, column: number) => string} */
const nameOf = (row, column) => letter(row) + (column + 1);
/** @type {(square: string) => number[]} */
const placeOf = (square) => [square.charCodeAt(0) - 65, Number(square.slice(1)) - 1];
/** @type {(start: number, count: number) => number[]} */
const range = (start, count) => Array.from({ length: count }, (_, step) => start + step);
/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
/** @type {(colors: Board) => number[]} */
const middleOf = (colors) => [colors.length >> 1, colors[0].length >> 1];
/** @type {(middle: number, size: number, limit: number) => number[]} */
const around = (middle, size, limit) =>
  range(clamp(middle - (size >> 1), 0, limit - size), Math.min(size, limit));

/** @type {(colors: Board, square: string) => string} */
export function colorOf(colors, square) {
  const [row, column] = placeOf(square);
  return colors[row][column];
}

/**
 * The square that a key leads to, or null if it is no key for moving.
 * @type {(colors: Board, square: string | null, key: string) => string | null}
 */
export function moved(colors, square, key) {
  const [rows, columns] = [colors.length, colors[0].length];
  const step = {
    ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1],
    PageUp: [-rows, 0], PageDown: [rows, 0], Home: [0, -columns], End: [0, columns],
  }[key];
  if (!step) return null;
  const [row, column] = square ? placeOf(square) : middleOf(colors);
  return nameOf(clamp(row + step[0], 0, rows - 1), clamp(column + step[1], 0, columns - 1));
}

/** @type {(grid: HTMLElement, scene: Scene, row: number, column: number) => HTMLElement} */
function cell(grid, scene, row, column) {
  const square = nameOf(row, column);
  const owners = scene.markers.filter((marker) => marker.square === square).map((m) => m.player);
  const [isTarget, onCard] = [square === scene.target, scene.card.includes(square)];
  const facts = [square, scene.words[square], isTarget && t("isTarget"), onCard && t("onCard")];
  const marks = owners.map((player) => mark(player, scene.seating));
  const id = `${grid.id}-${square}`;
  const node = element("div", { id, role: "gridcell" }, marks[0] && span("marks", ...marks));
  const labels = scene.marks.filter((each) => each.square === square).map((each) => each.label);
  facts.push(...labels, ...owners.map((player) => t("markerOf", { player })));
  node.title = facts.filter(Boolean).join(", ");
  node.ariaLabel = node.title;
  node.dataset.square = square;
  const isOneOfFew = scene.allowed && scene.allowed.length <= FEW && scene.allowed.includes(square);
  node.classList.toggle("outlined", Boolean(isTarget || onCard || isOneOfFew));
  node.classList.toggle("marked", labels.length > 0);
  if (scene.allowed && !scene.allowed.includes(square)) node.ariaDisabled = "true";
  return paint(node, scene.colors[row][column]);
}

/**
 * An outline around the target, cut to the part of the board that is drawn.
 * @type {(target: string, reach: number, rows: number[], columns: number[]) => HTMLElement}
 */
function outline(target, reach, rows, columns) {
  const [vertical, horizontal] = [rows, columns].map((shown, axis) => {
    const middle = placeOf(target)[axis] - shown[0];
    return [Math.max(middle - reach, 0), Math.min(middle + reach + 1, shown.length)];
  });
  const node = element("div", { className: `outline reach-${reach}`, ariaHidden: "true" });
  node.hidden = [vertical, horizontal].some(([from, to]) => from >= to);
  // Grid lines count from 1, and the first track holds the labels.
  node.style.gridRow = vertical.map((line) => line + 2).join(" / ");
  node.style.gridColumn = horizontal.map((line) => line + 2).join(" / ");
  return node;
}

/** @type {(role: string, text: string | number) => HTMLElement} */
const label = (role, text) => element("div", { role }, String(text));
/** @type {(...cells: HTMLElement[]) => HTMLElement} */
const line = (...cells) => element("div", { role: "row" }, ...cells);

/** @type {(grid: HTMLElement, scene: Scene, rows: number[], columns: number[]) => void} */
function draw(grid, scene, rows, columns) {
  const { target } = scene;
  grid.style.setProperty("--rows", String(rows.length));
  grid.style.setProperty("--columns", String(columns.length));
  grid.classList.toggle("dense", columns.length > 15);
  redraw(grid, [scene, rows, columns], () => [
    line(label("columnheader", ""), ...columns.map((column) => label("columnheader", column + 1))),
    ...rows.map((row) =>
      line(label("rowheader", letter(row)), ...columns.map((at) => cell(grid, scene, row, at))),
    ),
    ...(target ? [1, 2].map((reach) => outline(target, reach, rows, columns)) : []),
  ]);
}

/** @type {(grid: HTMLElement, square: string | null) => void} */
function highlight(grid, square) {
  grid.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  grid.removeAttribute("aria-activedescendant");
  const chosen = document.getElementById(`${grid.id}-${square}`);
  if (!chosen) return;
  chosen.ariaSelected = "true";
  grid.setAttribute("aria-activedescendant", chosen.id);
}

/** @type {(scene: Scene, selected: string | null) => void} */
export function drawBoard(scene, selected) {
  const [rows, columns] = [scene.colors.length, scene.colors[0].length];
  const focus = selected ?? scene.target ?? scene.markers.findLast((m) => m.square)?.square;
  const [row, column] = focus ? placeOf(focus) : middleOf(scene.colors);
  draw($("board"), scene, range(0, rows), range(0, columns));
  draw($("loupe"), scene, around(row, LOUPE.rows, rows), around(column, LOUPE.columns, columns));
  for (const id of ["board", "loupe"]) highlight($(id), selected);
}
