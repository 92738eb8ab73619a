/** Measures the map with 32 people walking on one floor: `npx tsx e2e/map-speed.ts`. */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { rectangle } from "../src/map/geometry";
import type { RoomprintMap } from "../src/map/map";
import { EMPTY_FLOOR } from "../src/map/plan-source";
import type { MapPerson, PlanFloor } from "../src/map/types";

const SECONDS = 15;
const range = (count: number) => [...Array(count).keys()];

/** A 4 × 4 grid of 4 m rooms, each with a door and two nodes. */
const cells = range(16).map((n) => ({ id: `room_${n}`, x: (n % 4) * 4, y: (n >> 2) * 4 }));
const floor: PlanFloor = {
  ...EMPTY_FLOOR,
  rooms: cells.map(({ id, x, y }) => ({ area_id: id, polygon: rectangle([x, y, x + 4, y + 4]) })),
  doors: cells.map(({ x, y }) => ({ from: [x, y + 1], to: [x, y + 2] })),
  nodes: Object.fromEntries(
    cells.flatMap(({ id, x, y }) =>
      [0.4, 3.6].map((inset) => [`${id}_${inset}`, { x: x + inset, y: y + inset, z: null }]),
    ),
  ),
};
const properties = {
  hass: {
    areas: Object.fromEntries(cells.map(({ id }) => [id, { area_id: id, name: id }])),
    floors: {},
    themes: {},
  },
  plan: { floors: { "": floor }, stairs: [], bounds: null },
  nodes: Object.keys(floor.nodes).map((id) => ({ id, name: id, online: true })),
  trails: true,
  uncertainty: true,
  zoomable: true,
};

/** Everyone walks in a circle at 1 m/s. */
const peopleAt = (second: number): MapPerson[] =>
  range(32).map((n) => {
    const radius = 1 + n / 5;
    const [x, y] = [Math.cos, Math.sin].map((f) => 8 + radius * f(n + second / radius));
    const area_id = `room_${((x ?? 0) >> 2) + 4 * ((y ?? 0) >> 2)}`;
    return { id: `${n}`, name: `Resident ${n}`, area_id, x, y, radius_m: 1.2 };
  });

const entry = fileURLToPath(new URL("../src/map/map.ts", import.meta.url));
const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false });
const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 390, height: 600 } });
await page.setContent(`<roomprint-map style="height:580px;--primary-color:#09c"></roomprint-map>`);
const map = page.locator("roomprint-map");
await map.evaluate((element, given) => void Object.assign(element, given), properties);
await page.addScriptTag({ content: outputFiles[0]?.text });
const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

async function cpuMs(): Promise<number> {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
}

async function measure(what: string, count: number, step: (index: number) => Promise<unknown>) {
  const before = await cpuMs();
  for (const index of range(count)) await step(index);
  console.log(`${what}: ${(((await cpuMs()) - before) / count).toFixed(1)} ms of main-thread CPU`);
}

async function walk(second: number): Promise<void> {
  await map.evaluate((element, people) => {
    (element as RoomprintMap).people = people;
  }, peopleAt(second));
  await page.waitForTimeout(1000);
}

for (const second of range(SECONDS)) await walk(second - SECONDS); // until the trails are full
await measure("A second of walking", SECONDS, walk);
await page.mouse.move(10, 40);
await page.mouse.down();
await measure("A frame of panning", 120, (frame) => page.mouse.move(10 + (frame % 60), 40));
await browser.close();
