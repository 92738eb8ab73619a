import { mdiImageOutline, mdiRotateRight, mdiRuler, mdiUpload } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { add, pointOf, subtract } from "../../map/geometry";
import { nearestBounds } from "../../map/plan-source";
import type { PlanImage, Point } from "../../map/types";
import { errorText, post } from "../../shared/hass";
import type { Drag, Editor, Tool } from "../editor";
import { editableFloor, moveTo } from "../edits";
import { button, hint, textField } from "../fields";

/** As in `plan/images.py`; checked here too, to spare a slow upload. */
const MAX_IMAGE_MB = 15;
/** A guess that serves until the scale is set. */
const FIRST_WIDTH_M = 12;

interface Uploaded {
  id: string;
  aspect: number;
}

/** Uploads a floor's picture, and moves and turns it under what is drawn. */
export class ImageTool implements Tool {
  readonly name = "Image";
  readonly icon = mdiImageOutline;
  readonly kinds = [];

  uploading = false;

  constructor(
    private readonly editor: Editor,
    private readonly use: (tool: string) => void,
    readonly chooseFile: () => void,
  ) {}

  panel(): TemplateResult {
    const { image } = this.editor.floor;
    if (this.uploading) return hint("Uploading…");
    if (!image) {
      return html`${hint("A floor plan or a photo of a sketch to draw over: PNG, JPEG, WebP or SVG.")}
        <div class="row">
          ${button("Upload an image", this.chooseFile, { look: "primary", path: mdiUpload })}
        </div>`;
    }
    const scale = () => {
      this.use("Scale");
    };
    const remove = () => {
      this.editor.edit((floor) => (floor.image = null));
    };
    const quarterTurn = () => this.turnTo(90 - image.rotation_deg);
    return html`<div class="row">
        ${button("Set the scale", scale, { path: mdiRuler })}
        ${button("Replace", this.chooseFile, { look: "" })}
        ${button("Remove", remove, { look: "danger" })}
      </div>
      <div class="fields">
        ${textField(this.editor, "Turn (°)", `${-image.rotation_deg || 0}`, (text) =>
          this.turnTo(Number(text.replace(",", "."))),
        )}
        ${button("90°", quarterTurn, { path: mdiRotateRight })}
        ${hint("Drag the image to slide it under the rooms.")}
      </div>`;
  }

  drag(from: Point): Drag | undefined {
    if (!this.editor.floor.image) return undefined;
    return {
      move: (to) => {
        this.nudge(subtract(to, from));
      },
    };
  }

  nudge(step: Point): boolean {
    if (!this.editor.floor.image) return false;
    this.editor.preview(({ image }) => {
      if (image) moveTo(image, add(pointOf(image), step));
    });
    return true;
  }

  async upload(file: File): Promise<void> {
    const { editor } = this;
    const { floorId, floor } = editor;
    this.uploading = true;
    this.use(this.name);
    try {
      const image = this.fitted(await this.send(file), floorId);
      editor.draft.edit((plan) => {
        editableFloor(plan, floorId).image = image;
      });
      if (!floor.image && editor.floorId === floorId) this.use("Scale");
      editor.showAll();
    } catch (error) {
      editor.say(`${file.name}: ${errorText(error)}`);
    } finally {
      this.uploading = false;
    }
  }

  private async send(file: File): Promise<Uploaded> {
    if (file.size > MAX_IMAGE_MB * 1e6)
      throw new Error(`The image is larger than ${MAX_IMAGE_MB} MB`);
    return post(this.editor.hass, "plan/image", file);
  }

  /** A new picture takes the place of the old one, or else lies over what is drawn. */
  private fitted({ id, aspect }: Uploaded, floorId: string): PlanImage {
    const { plan } = this.editor;
    const old = plan.floors[floorId]?.image;
    if (old) return { ...old, id, height_m: old.width_m / aspect };
    const [xmin, ymin, xmax, ymax] = nearestBounds(plan, floorId) ?? [
      0,
      0,
      FIRST_WIDTH_M,
      FIRST_WIDTH_M / aspect,
    ];
    const [x, y, width_m] = [(xmin + xmax) / 2, (ymin + ymax) / 2, xmax - xmin];
    return { id, x, y, width_m, height_m: width_m / aspect, rotation_deg: 0 };
  }

  private turnTo(clockwise_deg: number): string | undefined {
    if (!Number.isFinite(clockwise_deg)) return "Enter the turn in degrees, clockwise.";
    this.editor.edit(({ image }) => {
      if (image) image.rotation_deg = -clockwise_deg % 360;
    });
    return undefined;
  }
}
