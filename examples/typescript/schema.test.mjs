// Gives ajv the schema and the views of real games, which `make test-typescript` writes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import Ajv from "ajv/dist/2020.js";

const read = (name) => JSON.parse(readFileSync(new URL(`dist/${name}.json`, import.meta.url)));
const schema = read("schema");
const ajv = new Ajv({ strict: true }).addSchema(schema, "huescues");
const validator = (name) => ajv.getSchema(`huescues#/$defs/${name}`);

test("strict ajv compiles every definition", () => {
  for (const name of Object.keys(schema.$defs)) assert.ok(validator(name), name);
});

test("the views of real games are valid", () => {
  for (const [full, compact] of read("games").flat()) {
    assert.ok(validator("View")(full));
    assert.ok(validator("CompactView")(compact));
  }
});

test("a value's lists hold only values, at any depth", () => {
  assert.ok(validator("Value")([1, ["a", true, null]]));
  assert.ok(!validator("Value")([1, [{}]]));
});
