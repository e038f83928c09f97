// Feeds the compiled client the views of real games, which `make test-typescript` writes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Client } from "./dist/typescript/client.js";

const streams = JSON.parse(readFileSync(new URL("dist/games.json", import.meta.url)));

function connect(view) {
  const sent = [];
  const client = new Client((message) => sent.push(message), assert.fail);
  client.receive({ type: "view", view });
  return { client, sent };
}

test("one full view and the compact ones give every full view", () => {
  assert.ok(streams.flat().length > 1000);
  for (const stream of streams) {
    const { client } = connect(stream[0][0]);
    for (const [full, compact] of stream) {
      client.receive({ type: "update", events: [], view: compact });
      assert.deepEqual(client.view, full);
    }
  }
});

test("a client that missed a round asks for a full view, once", () => {
  const { client, sent } = connect(streams[0][0][0]);
  const [full, compact] = streams[0].find(([view]) => view.history.length === 2);
  client.receive({ type: "update", events: [], view: compact });
  client.receive({ type: "update", events: [], view: compact });
  assert.deepEqual(sent, [{ type: "send_view" }]);
  client.receive({ type: "view", view: full });
  client.act({ type: "leave" });
  assert.deepEqual(sent[1], { type: "leave", turn: full.turn });
});
