/** Pan and zoom: the mapping between metres and an element's pixels. */
import { type Selection, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from "d3-zoom";
import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from "lit";
import type { Bounds } from "./geometry";
import type { Point } from "./types";

const SCALE_PX_PER_M: [number, number] = [0.3, 800];
/** A pointer that strays less than this is tapping, not dragging. */
export const TAP_SLOP_PX = 6;

export class Viewport implements ReactiveController {
  width = 0;
  height = 0;
  transform: ZoomTransform = zoomIdentity;
  /** Whether the user has left the fitted view. */
  moved = false;

  private stage?: Selection<HTMLElement, unknown, null, undefined>;
  private bounds?: Bounds;
  private readonly observer = new ResizeObserver(([entry]) => {
    if (entry?.contentRect.width) this.resize(entry.contentRect);
  });
  private readonly zoom = zoom<HTMLElement, unknown>()
    .scaleExtent(SCALE_PX_PER_M)
    .clickDistance(TAP_SLOP_PX)
    .touchable(true)
    .extent((): [Point, Point] => [
      [0, 0],
      [this.width, this.height],
    ])
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      this.moved ||= Boolean(sourceEvent);
      this.transform = transform;
      this.host.requestUpdate();
    });

  /** The margin around a fitted floor. */
  padding_px = 18;
  /** More room below it, for buttons. */
  footer_px = 0;

  /** `accepts` says which of the user's gestures pan or zoom. */
  constructor(
    private host: ReactiveElement,
    accepts: (event: Event) => boolean,
  ) {
    host.addController(this);
    this.zoom.filter(accepts);
  }

  /** Pixels per metre. */
  get scale(): number {
    return this.transform.k;
  }

  /** The `transform` of an SVG group that draws in metres. */
  get matrix(): string {
    return `scale(${this.scale} ${-this.scale})`;
  }

  /** Wrap all that is drawn. A pan moves only this, so nothing is styled or painted again. */
  sheet(content: unknown): TemplateResult {
    const { x, y } = this.transform;
    const style = `translate:${Math.round(x)}px ${Math.round(y)}px`;
    return html`<div class="sheet" style=${style}>${this.width ? content : nothing}</div>`;
  }

  hostConnected(): void {
    if (this.stage) this.observer.observe(this.stage.node() as Element);
  }

  hostDisconnected(): void {
    this.observer.disconnect();
  }

  /** Follow this element; made to be passed to `ref()`. */
  readonly attach = (element?: Element): void => {
    this.observer.disconnect();
    if (!element) return;
    this.stage = select(element as HTMLElement)
      .property("__zoom", this.transform)
      .call(this.zoom)
      .on("dblclick.zoom", null);
    this.observer.observe(element);
  };

  toScreen([x, y]: Point): Point {
    return this.transform.apply([x, -y]);
  }

  toMetres(pixel: Point): Point {
    const [x, y] = this.transform.invert(pixel);
    return [x, -y];
  }

  /** The point under a pointer. */
  pointAt({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const box = this.stage?.node()?.getBoundingClientRect();
    return this.toMetres([clientX - (box?.left ?? 0), clientY - (box?.top ?? 0)]);
  }

  get centre(): Point {
    return this.toMetres([this.width / 2, this.height / 2]);
  }

  /** The style that puts an element of the sheet at a point. */
  place([x, y]: Point): string {
    return `translate:${(x * this.scale).toFixed(1)}px ${(-y * this.scale).toFixed(1)}px`;
  }

  /** Show all of these bounds, and keep doing so on a resize until the user pans or zooms. */
  fit(bounds = this.bounds): void {
    this.bounds = bounds;
    this.moved = false;
    if (!bounds || !this.width) return;
    const [xmin, ymin, xmax, ymax] = bounds;
    const height = this.height - this.footer_px;
    const scale = Math.min(
      Math.max(1, this.width - 2 * this.padding_px) / Math.max(1, xmax - xmin),
      Math.max(1, height - 2 * this.padding_px) / Math.max(1, ymax - ymin),
    );
    const fitted = zoomIdentity
      .translate(this.width / 2, height / 2)
      .scale(scale)
      .translate(-(xmin + xmax) / 2, (ymin + ymax) / 2);
    if (this.stage) this.zoom.transform(this.stage, fitted);
  }

  zoomBy(factor: number): void {
    this.moved = true;
    if (this.stage) this.zoom.scaleBy(this.stage, factor);
  }

  /** Move the view by this many metres. */
  panBy([dx, dy]: Point): void {
    this.moved = true;
    if (this.stage) this.zoom.translateBy(this.stage, -dx, dy);
  }

  /** Pan just far enough to bring a point into view. */
  reveal(point: Point): void {
    const [x, y] = this.toScreen(point);
    const past = (at: number, size: number) =>
      (Math.min(0, at - this.padding_px) + Math.max(0, at - size + this.padding_px)) / this.scale;
    const step: Point = [past(x, this.width), -past(y, this.height)];
    if (step.some(Boolean)) this.panBy(step);
  }

  private resize({ width, height }: DOMRectReadOnly): void {
    this.width = width;
    this.height = height;
    if (!this.moved) this.fit();
    this.host.requestUpdate();
  }
}
