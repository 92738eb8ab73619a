import assert from "node:assert/strict";
import { test } from "node:test";
import type { Hass } from "../src/shared/hass";
import { formatLength, toMetres } from "../src/shared/units";

const hass = (length: string, language: string) =>
  ({ config: { unit_system: { length } }, locale: { language } }) as Hass;

test("lengths follow the unit system and the language", () => {
  assert.equal(formatLength(hass("km", "de"), 3.048), "3 m");
  assert.equal(formatLength(hass("km", "de"), 2.54), "2,5 m");
  assert.equal(formatLength(hass("mi", "en"), 3.048), "10 ft");
  assert.equal(toMetres(hass("mi", "en"), 10), 3.048);
});
