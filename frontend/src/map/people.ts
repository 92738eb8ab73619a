/** Where to draw people on a floor, and where they have just been. */
import { type ReactiveControllerHost, svg, type TemplateResult } from "lit";
import { pathOf } from "./drawing";
import { add, distance, middleOf } from "./geometry";
import type { MapPerson, PlanFloor, Point } from "./types";

/** Someone known only by room stands this far below its name. */
const BELOW_LABEL_PX = 26;
const GLIDE_MS = 1000;
const TRAIL_MS = 12_000;
const TRAIL_STEP_M = 0.25;
/** A longer step is the tracker changing its mind, not a walk. */
const TRAIL_JUMP_M = 4;

export interface Placed {
  person: MapPerson;
  /** The best guess. */
  point: Point;
  /** Where the picture goes, clear of the others. */
  shown: Point;
}

const positionOf = ({ x, y }: MapPerson): Point | undefined =>
  typeof x === "number" && typeof y === "number" ? [x, y] : undefined;

/** Place those who have a position or a drawn room, with pictures `gap_px` apart. */
export function placePeople(
  people: readonly MapPerson[],
  floor: PlanFloor,
  scale: number,
  gap_px: number,
): Placed[] {
  const placed = people.flatMap((person): Placed[] => {
    const room = floor.rooms.find(({ area_id }) => area_id && area_id === person.area_id);
    if (person.area_id && !room && floor.rooms.length) return [];
    const point =
      positionOf(person) ??
      (room && add(middleOf(room.polygon).point, [0, -BELOW_LABEL_PX / scale]));
    return point ? [{ person, point, shown: point }] : [];
  });
  for (let pass = 0; pass < 4; pass++) pushApart(placed, gap_px / scale);
  return placed;
}

function pushApart(placed: Placed[], gap_m: number): void {
  placed.forEach((a, index) => {
    for (const b of placed.slice(index + 1)) {
      const apart = distance(a.shown, b.shown);
      if (apart >= gap_m) continue;
      const angle = apart ? Math.atan2(b.shown[1] - a.shown[1], b.shown[0] - a.shown[0]) : index;
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      const push = (gap_m - apart) / 2;
      a.shown = add(a.shown, [-dx * push, -dy * push]);
      b.shown = add(b.shown, [dx * push, dy * push]);
    }
  });
}

export class Trails {
  private steps = new Map<string, { point: Point; time: number }[]>();
  private now = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveControllerHost) {}

  clear(): void {
    this.steps.clear();
  }

  /** Note where everyone on the floor is now, and forget the rest. */
  record(people: readonly MapPerson[]): void {
    const earlier = this.steps;
    const time = (this.now = performance.now());
    this.steps = new Map();
    for (const person of people) {
      const point = positionOf(person);
      if (!point) continue;
      const all = earlier.get(person.id) ?? [];
      const steps = all.filter((step) => step === all.at(-1) || time - step.time < TRAIL_MS);
      const last = steps.at(-1);
      const walked = last ? distance(last.point, point) : Infinity;
      if (walked > TRAIL_JUMP_M) steps.length = 0;
      if (walked > TRAIL_STEP_M) steps.push({ point, time });
      this.steps.set(person.id, steps);
    }
    this.keepFading(people);
  }

  /** Dots that fade with age. The step that someone is still gliding along is left out. */
  render(colours: Map<string, string>): TemplateResult[] {
    return [...this.steps].map(([id, steps]) => {
      const legs = steps.slice(1).map(({ point, time }, index) => {
        const age = this.now - time;
        const opacity = age < GLIDE_MS / 2 ? 0 : Math.max(0, 1 - age / TRAIL_MS);
        return svg`<path d=${pathOf([steps[index]?.point ?? point, point])}
          stroke-opacity=${opacity.toFixed(2)} />`;
      });
      return svg`<g class="trail" style="--person:${colours.get(id)}">${legs}</g>`;
    });
  }

  /** No fixes come while everyone is still. */
  private keepFading(people: readonly MapPerson[]): void {
    clearTimeout(this.timer);
    if (![...this.steps.values()].some((steps) => steps.length > 1)) return;
    this.timer = setTimeout(() => {
      this.record(people);
      this.host.requestUpdate();
    }, 1.5 * GLIDE_MS);
  }
}
