import assert from "node:assert/strict";
import { test } from "node:test";
import { typedList, typedNames, typedNumber } from "../../www/workshop/typing.js";

test("a number is read with a decimal point or a decimal comma", () => {
  for (const text of ["12.5", "12,5", " 12,50 ", "１２，５", "12,500", "12.5 m"])
    assert.equal(typedNumber(text, 50), 12.5);
  assert.equal(typedNumber("−0,25", 1), -0.25);
  assert.ok(Number.isNaN(typedNumber("wide", 50)));
});

test("a setting that goes into thousands takes them grouped", () => {
  for (const text of ["3400", "3,400", "3 400", "3,400.0"]) assert.equal(typedNumber(text, 9000), 3400);
});

test("a list tells its own commas from decimal ones", () => {
  for (const text of ["12,5; 20", "12,5 20", "12,5, 20", "12.5,20"]) assert.deepEqual(typedList(text), [12.5, 20]);
  assert.deepEqual(typedList("16,19,22"), [16, 19, 22]);
  assert.deepEqual(typedList("16, wide"), [16, "wide"]);
});

test("names are read in any case, with spaces in place of their hyphens", () => {
  const read = (text) => typedNames(text, ["ford", "log-jam"]);
  for (const text of ["ford,log-jam", " Ford, Log Jam", "ford logJam;"])
    assert.deepEqual(read(text), ["ford", "log-jam"]);
  assert.deepEqual([read(""), read("ford, zzz")], [[], ["ford", "zzz"]]);
});
