/** Lengths as people type them. */

const INCH_M = 0.0254;
const UNITS_M: Partial<Record<string, number>> = {
  m: 1,
  cm: 0.01,
  mm: 0.001,
  ft: 12 * INCH_M,
  "'": 12 * INCH_M,
  in: INCH_M,
  '"': INCH_M,
};
const LENGTH = /^(-?)(\d+\.?\d*|\.\d+)(m|cm|mm|ft|'|in|")?(?:-?(\d+\.?\d*)(?:in|")?)?$/;

/** Metres, from `4.2`, `4,2`, `420 cm` or `13' 9"`. A bare number is in `unit`. */
export function parseLength(text: string, unit: "m" | "ft"): number | undefined {
  const plain = text
    .toLowerCase()
    .replace(",", ".")
    .replace(/[’′]/g, "'")
    .replace(/[”″]|''/g, '"');
  // "4 2" may be anything, and in "1,200 mm" the mark may part thousands.
  if (/\d\s+\d|\.\d{3}\s*[cm]m/.test(plain)) return undefined;
  const [, sign, number, typedUnit, inches] = LENGTH.exec(plain.replace(/\s/g, "")) ?? [];
  if (!number || (inches && typedUnit !== "ft" && typedUnit !== "'")) return undefined;
  const metres = Number(number) * (UNITS_M[typedUnit ?? unit] ?? 1) + Number(inches ?? 0) * INCH_M;
  return sign ? -metres : metres;
}
