/** `<roomprint-plan-tab>`: the plan's editor. */
import { mdiDotsHorizontal, mdiFloorPlan, mdiRedo, mdiUndo, mdiUpload } from "@mdi/js";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import "../map/floor-tabs";
import { looksChanged } from "../map/map";
import { floorsOf, isDrawn, PlanController } from "../map/plan-source";
import type { MapNode } from "../map/types";
import { controls } from "../shared/controls";
import { define } from "../shared/define";
import type { Hass } from "../shared/hass";
import { icon } from "../shared/icon";
import { theme } from "../shared/theme";
import "./canvas";
import { PlanDraft } from "./draft";
import { Editor, type Tool } from "./editor";
import { button } from "./fields";
import { inspector, removeSelection } from "./inspector";
import { tabStyles } from "./tab-styles";
import { DoorTool, SpotTool, StairsTool } from "./tools/fittings";
import { ImageTool } from "./tools/image";
import { LineUpTool } from "./tools/line-up";
import { NextNodeTool } from "./tools/next-node";
import { NodeTool } from "./tools/node";
import { RoomTool } from "./tools/room";
import { ScaleTool } from "./tools/scale";
import { SelectTool } from "./tools/select";

/** A phone's bar has room for this many tools beside "More". */
const MAIN_TOOLS = 5;

let latestHass: Hass;

/** It outlives the tab, so a look at another tab loses neither undo nor an unsaved change. */
const draft = new PlanDraft((plan, revision) =>
  latestHass.callWS({ type: "roomprint/plan/save", plan, revision }),
);

addEventListener("beforeunload", (event) => {
  if (!draft.unsaved) return;
  void draft.save();
  event.preventDefault();
});

@define("roomprint-plan-tab")
export class PlanTab extends LitElement {
  static override styles = [theme, controls, tabStyles];

  @property({ attribute: false, hasChanged: looksChanged }) hass!: Hass;
  @property({ attribute: false }) nodes: readonly MapNode[] = [];
  @state() private toolName = "Select";
  @state() private moreTools = false;
  @query("input[type=file]") private fileInput!: HTMLInputElement;

  private readonly editor = new Editor(draft, () => {
    this.requestUpdate();
  });

  private readonly use = (name: string): void => {
    this.tool.reset?.();
    this.toolName = name;
    this.moreTools = false;
    if (this.tool.context) this.editor.showAll();
    this.editor.selection = undefined;
    this.editor.say(undefined);
  };

  private readonly showFloor = (id: string): void => {
    this.editor.floorId = id;
    this.use(this.toolName === "Scale" ? "Image" : this.toolName);
    this.editor.showAll();
  };

  private readonly image = new ImageTool(this.editor, this.use, () => {
    this.fileInput.click();
  });
  private readonly scale = new ScaleTool(this.editor, this.use);
  private readonly tools: Tool[] = [
    new SelectTool(this.editor, this.use),
    this.image,
    new RoomTool(this.editor),
    new DoorTool(this.editor),
    new NodeTool(this.editor),
    new StairsTool(this.editor),
    new SpotTool(this.editor),
    new LineUpTool(this.editor),
    new NextNodeTool(this.editor, this.showFloor),
  ];

  private readonly source = new PlanController(this);

  private get tool(): Tool {
    return this.tools.find(({ name }) => name === this.toolName) ?? this.scale;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    draft.onChange = this.editor.refresh;
    addEventListener("keydown", this.onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("keydown", this.onKey);
    void draft.save();
  }

  protected override willUpdate(): void {
    const { editor } = this;
    editor.hass = latestHass = this.hass;
    editor.nodes = this.nodes;
    if (this.source.state) draft.receive(this.source.state);
    const floors = floorsOf(this.hass, draft.plan);
    const known = this.hasUpdated && floors.some(({ id }) => id === editor.floorId);
    if (!known) editor.floorId = floors[0]?.id ?? "";
  }

  protected override render(): TemplateResult {
    const { editor, tool } = this;
    if (draft.problem) return html`<p class="alert error" role="alert">${draft.problem}.</p>`;
    if (!draft.plan) return html`<p class="alert">Loading…</p>`;
    const blank = tool.name === "Select" && !isDrawn(draft.plan, editor.floorId);
    return html`<div class="layout">
      ${this.renderBar()}
      <div class="work" @dragover=${this.onFileOver} @drop=${this.onFileDrop}>
        <roomprint-plan-canvas .editor=${editor} .tool=${tool}></roomprint-plan-canvas>
        ${blank ? this.renderWelcome() : nothing}
        <div class="alerts" role="alert">${this.renderAlert()}</div>
      </div>
      <section class="panel" aria-label="${tool.name} tool" ?data-blank=${blank}>
        ${blank ? nothing : this.renderPanel()}
      </section>
      ${this.renderTools()}
      <input
        type="file"
        hidden
        accept="image/png,image/jpeg,image/webp,image/svg+xml"
        @change=${this.onFile}
      />
    </div>`;
  }

  private renderPanel(): TemplateResult {
    const { editor, tool } = this;
    const selected = inspector(editor);
    return selected ? html`${selected}${tool.followUp?.()}` : tool.panel();
  }

  private renderBar(): TemplateResult {
    const action = (label: string, path: string, enabled: boolean, press: () => void) =>
      html`<button
        class="icon-button"
        aria-label=${label}
        title=${label}
        ?disabled=${!enabled}
        @click=${press}
      >
        ${icon(path)}
      </button>`;
    const stuck = draft.conflict || draft.error;
    return html`<div class="bar">
      <roomprint-floor-tabs
        class="grow"
        .floors=${floorsOf(this.hass, draft.plan)}
        .value=${this.editor.floorId}
        @floor-change=${this.onFloor}
      ></roomprint-floor-tabs>
      <span class="status" role="status">
        ${draft.unsaved ? (stuck ? "Not saved" : "Saving…") : "Saved"}
      </span>
      ${action("Undo", mdiUndo, draft.canUndo, this.undo)}
      ${action("Redo", mdiRedo, draft.canRedo, this.redo)}
    </div>`;
  }

  private renderTools(): TemplateResult {
    const active = this.tool === this.scale ? this.image : this.tool;
    const entry = (tool: Tool) => {
      const take = () => {
        this.use(tool.name);
      };
      return html`<button class="tool" aria-pressed=${tool === active} @click=${take}>
        ${icon(tool.icon)}${tool.name}
      </button>`;
    };
    const others = this.tools.slice(MAIN_TOOLS);
    return html`<div class="tools" role="group" aria-label="Tools">
      ${this.tools.slice(0, MAIN_TOOLS).map(entry)}
      <button
        class="tool more ${others.includes(active) ? "active" : ""}"
        aria-expanded=${this.moreTools}
        @click=${() => (this.moreTools = !this.moreTools)}
      >
        ${icon(others.includes(active) ? active.icon : mdiDotsHorizontal)}More
      </button>
      <div class="others ${this.moreTools ? "open" : ""}">${others.map(entry)}</div>
    </div>`;
  }

  private renderWelcome(): TemplateResult {
    const draw = () => {
      this.use("Room");
    };
    return html`<div class="card welcome">
      ${icon(mdiFloorPlan)}
      <h2>Draw this floor</h2>
      <p class="muted">
        With a plan, Roomprint tells where in a room someone is. Rough is good enough.
      </p>
      ${button("Upload a floor plan", this.image.chooseFile, { look: "primary", path: mdiUpload })}
      ${button("Draw without an image", draw)}
    </div>`;
  }

  private renderAlert(): TemplateResult | typeof nothing {
    if (draft.conflict) {
      const theirs = () => {
        draft.useTheirs();
      };
      const mine = () => {
        draft.keepMine();
      };
      return html`<div class="alert warning">
        <span class="grow"
          >The plan was changed somewhere else, so your last change isn't saved.</span
        >
        <div class="row">${button("Load theirs", theirs)}${button("Keep mine", mine)}</div>
      </div>`;
    }
    if (draft.error) {
      return html`<div class="alert error">
        <span class="grow">${draft.error}</span>${button("Try again", () => draft.save())}
      </div>`;
    }
    const { notice } = this.editor;
    return notice ? html`<div class="alert warning passing">${notice}</div>` : nothing;
  }

  private readonly undo = (): void => {
    if (!this.tool.back?.()) draft.undo();
    this.editor.select();
  };

  private readonly redo = (): void => {
    draft.redo();
    this.editor.select();
  };

  private readonly onFloor = ({ detail }: CustomEvent<{ id: string }>): void => {
    this.showFloor(detail.id);
  };

  private readonly onFile = (): void => {
    const file = this.fileInput.files?.[0];
    if (file) void this.image.upload(file);
    this.fileInput.value = "";
  };

  private readonly onFileOver = (event: DragEvent): void => {
    event.preventDefault();
  };

  private readonly onFileDrop = (event: DragEvent): void => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) void this.image.upload(file);
  };

  /** On the window, since the focus is nowhere after a drag or once a button has gone. */
  private readonly onKey = (event: KeyboardEvent): void => {
    const path = event.composedPath();
    const [target] = path;
    const typing = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (typing || (target !== document.body && !path.includes(this))) return;
    const key = `${event.ctrlKey || event.metaKey ? "^" : ""}${event.key.toLowerCase()}`;
    if (key === "^y" || (key === "^z" && event.shiftKey)) this.redo();
    else if (key === "^z") this.undo();
    else if (key === "delete" || key === "backspace") removeSelection(this.editor);
    else if (key === "escape" && this.editor.selection) this.editor.select();
    else if (key === "escape") this.use("Select");
    else return;
    event.preventDefault();
  };
}
