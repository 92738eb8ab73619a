import { mdiRuler } from "@mdi/js";
import { html, nothing, svg, type TemplateResult } from "lit";
import { pathOf } from "../../map/drawing";
import { boundsOf, distance, imageCorners } from "../../map/geometry";
import type { Point } from "../../map/types";
import { formatLength, lengthUnit } from "../../shared/units";
import type { Drag, Editor, Handle, Tool } from "../editor";
import { mapDrawing, scaleAbout, scaleImage } from "../edits";
import { button, hint } from "../fields";
import { parseLength } from "../length";

/** An image that came out narrower or wider than this had its length mistyped. */
const IMAGE_WIDTH_M = [1, 500] as const;

/** Sizes the picture from a line of known length. */
export class ScaleTool implements Tool {
  readonly name = "Scale";
  readonly icon = mdiRuler;
  readonly kinds = [];

  private ends: Point[] = [];

  constructor(
    private readonly editor: Editor,
    private readonly use: (tool: string) => void,
  ) {}

  reset(): void {
    this.ends = [];
  }

  back(): boolean {
    return this.ends.pop() !== undefined;
  }

  tap(point: Point): void {
    this.ends = this.ends.length === 1 ? [...this.ends, point] : [point];
  }

  drag(from: Point): Drag | undefined {
    if (this.ends.length) return undefined;
    return {
      move: (to) => {
        this.ends = [from, to];
      },
    };
  }

  shapes(): TemplateResult {
    return svg`<path class="ruler" d=${pathOf(this.ends)} />`;
  }

  handles(): Handle[] {
    return this.ends.map((point, index) => ({
      key: `end ${index}`,
      point,
      label: index ? "End of the line" : "Start of the line",
      look: "end",
      move: (to) => (this.ends[index] = to),
    }));
  }

  panel(): TemplateResult {
    const { hass, floor } = this.editor;
    const skip = () => {
      this.use("Image");
    };
    const heading = html`<div class="heading">
      <h3 class="grow">Set the scale</h3>
      ${button("Cancel", skip, { look: "" })}
    </div>`;
    if (this.ends.length < 2) {
      const first = "Tap one end of something whose length you know, such as a long wall.";
      return html`${heading}${hint(this.ends.length ? "Now tap its other end." : first)}`;
    }
    return html`${heading}
      <form class="fields" @submit=${this.apply}>
        <label class="field">
          Real length of the line (${lengthUnit(hass)})
          <input
            name="length"
            required
            autocomplete="off"
            inputmode=${lengthUnit(hass) === "m" ? "decimal" : "text"}
          />
        </label>
        <button class="primary">Set scale</button>
        ${
          floor.rooms.length
            ? html`<label class="check">
                <input type="checkbox" name="drawing" /> Resize what is drawn too, except taught
                pins
              </label>`
            : nothing
        }
      </form>`;
  }

  private readonly apply = (event: SubmitEvent): void => {
    event.preventDefault();
    const { editor } = this;
    const { hass, floor, floorId } = editor;
    const form = new FormData(event.target as HTMLFormElement);
    const length_m = parseLength(form.get("length") as string, lengthUnit(hass)) ?? 0;
    const [start, end] = this.ends;
    if (!start || !end || !floor.image) return;
    const factor = length_m / distance(start, end);
    const width_m = floor.image.width_m * factor;
    if (!(length_m > 0)) {
      editor.say("Enter the length as a number, such as 4.2.");
    } else if (width_m < IMAGE_WIDTH_M[0] || width_m > IMAGE_WIDTH_M[1]) {
      editor.say(
        `That would make the image ${formatLength(hass, width_m)} wide. Check the length.`,
      );
    } else {
      // With no rooms to keep to, the lower left corner stays put: on a new plan, the origin.
      const [xmin = 0, ymin = 0] = boundsOf(imageCorners(floor.image)) ?? [];
      const pivot: Point = floor.rooms.length ? start : [xmin, ymin];
      editor.edit(({ image }, plan) => {
        if (image) scaleImage(image, pivot, factor);
        if (form.has("drawing")) mapDrawing(plan, floorId, (at) => scaleAbout(at, pivot, factor));
      });
      this.use(floor.rooms.length ? "Image" : "Room");
      editor.showAll();
    }
  };
}
