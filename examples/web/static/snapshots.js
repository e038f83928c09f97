// Makes each snapshot whole, from what the page already has.

/** @import { LogLine, Room, Snapshot } from "./types.js" */

import { rebuild } from "./rebuild.js";

const LONGEST_LOG = 200;

/** @type {(known: Room | null, snapshot: Snapshot) => Room} */
export function merged(known, snapshot) {
  const { reset, notices, lines } = snapshot.screen;
  /** @type {LogLine[]} */
  const log = known && !reset ? [...known.log] : [];
  for (const text of notices) if (text !== log.at(-1)?.text) log.push({ text, private: false });
  log.push(...lines);
  log.splice(0, log.length - LONGEST_LOG);
  if ("rulebook" in snapshot) return { ...snapshot, log };

  const { screen } = snapshot;
  const view = known?.screen.view && screen.view && rebuild(known.screen.view, screen.view);
  if (!view) throw new Error("A compact screen came without a whole one before it.");
  return { ...known, ...snapshot, screen: { ...screen, view }, log };
}
