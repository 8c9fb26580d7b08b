// How the page merges a draft with another device's, over every case of one field.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fieldsIn, hasChanges, merge } from "../web/src/shared/api/merge.ts";

const VALUES = [undefined, "", "a", "b", "c"];

function* everyCase() {
  for (const base of VALUES) {
    for (const mine of VALUES) {
      for (const theirs of VALUES.slice(1)) yield { base, mine, theirs };
    }
  }
}

test("a merge loses neither side's change", () => {
  for (const { base, mine, theirs } of everyCase()) {
    const local = { base: { q: base }, fields: { q: mine, other: "typed here" }, displaced: {} };
    const merged = merge(local, { q: theirs });
    const which = JSON.stringify({ base, mine, theirs });
    assert.equal(merged.fields.q, theirs === base ? mine : theirs, which);
    const wouldBeLost = mine && mine !== base && mine !== merged.fields.q;
    assert.equal(merged.displaced.q, wouldBeLost ? mine : undefined, which);
    assert.equal(merged.fields.other, "typed here");
    assert.ok(hasChanges(merged));
    assert.deepEqual(merge(merged, { q: theirs }), merged, which);
  }
});

test("a save whose reply was lost is no clash with what was typed after it", () => {
  const merged = merge({ base: {}, fields: { q: "two words" }, displaced: {} }, { q: "two" }, { q: "two" });
  assert.deepEqual(merged, { base: { q: "two" }, fields: { q: "two words" }, displaced: {} });
});

test("a draft of another front end's shape has no fields", () => {
  for (const draft of ["text", ["a"], 7, null, undefined]) assert.deepEqual(fieldsIn(draft), {});
});
