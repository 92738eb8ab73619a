/** A floor's picture, fetched with the user's login. */
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { Hass } from "../shared/hass";
import { pointOf } from "./geometry";
import type { PlanImage } from "./types";
import type { Viewport } from "./viewport";

interface Loaded {
  url: string;
  /** Dark lines on white or on nothing, which a dark theme shows inverted. */
  paper: boolean;
}

const SAMPLE_PX = 32;
const loads = new Map<string, Promise<Loaded>>();

async function load(hass: Hass, id: string): Promise<Loaded> {
  const response = await hass.fetchWithAuth(`/api/roomprint/plan/image/${id}`);
  if (!response.ok) throw new Error(response.statusText);
  // A blob URL has Home Assistant's origin, so an SVG opened from it in a new tab could run.
  const url = id.endsWith(".svg")
    ? await dataUrl(await response.blob())
    : URL.createObjectURL(await response.blob());
  const image = new Image();
  image.src = url;
  await image.decode();
  return { url, paper: isPaper(image) };
}

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => {
      resolve(reader.result as string);
    };
    reader.readAsDataURL(blob);
  });
}

function isPaper(image: HTMLImageElement): boolean {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return false;
  context.drawImage(image, 0, 0, SAMPLE_PX, SAMPLE_PX);
  const { data } = context.getImageData(0, 0, SAMPLE_PX, SAMPLE_PX);
  let [covered, light] = [0, 0];
  for (let index = 0; index < data.length; index += 4) {
    const [, green = 0, , alpha = 0] = data.subarray(index, index + 4);
    covered += alpha / 255;
    light += (alpha / 255) * (green / 255);
  }
  return covered > 0.5 * SAMPLE_PX ** 2 ? light > 0.7 * covered : light < 0.5 * covered;
}

export class FloorImage {
  private id?: string;
  private loaded?: Loaded;

  constructor(
    private host: ReactiveControllerHost,
    private view: Viewport,
  ) {}

  render(hass: Hass, image: PlanImage | null): TemplateResult | typeof nothing {
    if (image?.id !== this.id) void this.show(hass, image?.id);
    if (!image || !this.loaded) return nothing;
    const { scale } = this.view;
    const size = `width:${image.width_m * scale}px;height:${image.height_m * scale}px`;
    const turn = `rotate:${-image.rotation_deg}deg`;
    return html`<img
      class="picture ${this.loaded.paper && hass.themes.darkMode ? "inverted" : ""}"
      alt=""
      draggable="false"
      src=${this.loaded.url}
      style="${size};${turn};${this.view.place(pointOf(image))}"
    />`;
  }

  private async show(hass: Hass, id: string | undefined): Promise<void> {
    this.id = id;
    this.loaded = undefined;
    if (!id) return;
    if (!loads.has(id)) loads.set(id, load(hass, id));
    try {
      const loaded = await loads.get(id);
      if (this.id === id) this.loaded = loaded;
      this.host.requestUpdate();
    } catch {
      loads.delete(id); // The rooms are still drawn, and the next visit tries again.
    }
  }
}
