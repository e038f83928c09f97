// Draws the board, and a loupe that enlarges part of it for fingers.
// A scene is { colors, markers, card, target, framed, selected }, with squares named like "H15".

import { $, element, paint, redraw, span } from "./dom.js";

const LOUPE = { rows: 5, columns: 7 };

const letter = (row) => String.fromCharCode(65 + row);
const nameOf = (row, column) => letter(row) + (column + 1);
const placeOf = (square) => [square.charCodeAt(0) - 65, square.slice(1) - 1];
const range = (start, count) => Array.from({ length: count }, (_, step) => start + step);
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
const middleOf = (colors) => [colors.length >> 1, colors[0].length >> 1];

export function colorOf(colors, square) {
  const [row, column] = placeOf(square);
  return colors[row][column];
}

/** The square that a key leads to, or null if it is no key for moving. */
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

function cell(grid, scene, row, column) {
  const square = nameOf(row, column);
  const here = scene.markers.filter((marker) => marker.square === square);
  const [isTarget, onCard] = [square === scene.target, scene.card.includes(square)];
  const facts = [square, isTarget && "the target", onCard && "on your card"];
  const label = [...facts, ...here.map(({ player }) => `${player}'s marker`)].filter(Boolean);
  const node = element("div", { id: `${grid.id}-${square}`, role: "gridcell" });
  node.ariaLabel = node.title = label.join(", ");
  node.dataset.square = square;
  node.classList.toggle("target", isTarget || onCard);
  if (here.length) node.append(span("mark", here[0].mark + (here.length > 1 ? "+" : "")));
  return paint(node, scene.colors[row][column]);
}

/** An outline around the target, cut to the part of the board that is drawn. */
function outline(className, target, reach, rows, columns) {
  const [vertical, horizontal] = [rows, columns].map((shown, axis) => {
    const middle = placeOf(target)[axis] - shown[0];
    return [Math.max(middle - reach, 0), Math.min(middle + reach + 1, shown.length)];
  });
  const node = element("div", { className: `outline ${className}`, ariaHidden: "true" });
  node.hidden = [vertical, horizontal].some(([from, to]) => from >= to);
  // Grid lines count from 1, and the first track holds the labels.
  node.style.gridRow = vertical.map((line) => line + 2).join(" / ");
  node.style.gridColumn = horizontal.map((line) => line + 2).join(" / ");
  return node;
}

function draw(grid, { selected, ...scene }, rows, columns) {
  grid.style.setProperty("--rows", rows.length);
  grid.style.setProperty("--columns", columns.length);
  grid.classList.toggle("dense", columns.length > 15);
  const line = (...cells) => element("div", { role: "row" }, ...cells);
  const label = (role, text) => element("div", { role }, String(text));
  redraw(grid, [scene, rows, columns], () => [
    line(label("columnheader", ""), ...columns.map((column) => label("columnheader", column + 1))),
    ...rows.map((row) =>
      line(label("rowheader", letter(row)), ...columns.map((at) => cell(grid, scene, row, at))),
    ),
    ...(scene.framed && scene.target ? ["frame", "edge"] : []).map((name, ring) =>
      outline(name, scene.target, ring + 1, rows, columns),
    ),
  ]);
  grid.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  grid.removeAttribute("aria-activedescendant");
  const chosen = $(`${grid.id}-${selected}`);
  if (chosen) {
    chosen.ariaSelected = "true";
    grid.setAttribute("aria-activedescendant", chosen.id);
  }
}

export function drawBoard(scene) {
  const [rows, columns] = [scene.colors.length, scene.colors[0].length];
  draw($("board"), scene, range(0, rows), range(0, columns));
  const focus = scene.selected ?? scene.target ?? scene.markers.findLast((m) => m.square)?.square;
  const [row, column] = focus ? placeOf(focus) : middleOf(scene.colors);
  const around = (middle, size, limit) =>
    range(clamp(middle - (size >> 1), 0, limit - size), Math.min(size, limit));
  draw($("loupe"), scene, around(row, LOUPE.rows, rows), around(column, LOUPE.columns, columns));
}
