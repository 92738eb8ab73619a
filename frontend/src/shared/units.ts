/** Lengths are stored in metres and shown in Home Assistant's unit system. */
import type { Hass } from "./hass";

const FOOT_M = 0.3048;

export function lengthUnit(hass: Hass): "m" | "ft" {
  return hass.config.unit_system.length === "mi" ? "ft" : "m";
}

export function fromMetres(hass: Hass, metres: number): number {
  return lengthUnit(hass) === "ft" ? metres / FOOT_M : metres;
}

export function toMetres(hass: Hass, length: number): number {
  return lengthUnit(hass) === "ft" ? length * FOOT_M : length;
}

export function formatLength(hass: Hass, metres: number, digits = 1): string {
  const number = fromMetres(hass, metres).toLocaleString(hass.locale.language, {
    maximumFractionDigits: digits,
  });
  return `${number} ${lengthUnit(hass)}`;
}
