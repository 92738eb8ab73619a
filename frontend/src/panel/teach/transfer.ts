import { mdiTrayArrowDown, mdiTrayArrowUp } from "@mdi/js";
import { html, nothing } from "lit";
import { query, state } from "lit/decorators.js";
import { define } from "../../shared/define";
import { errorText, post } from "../../shared/hass";
import { icon } from "../../shared/icon";
import type { Imported } from "../api";
import { AppElement } from "../app";
import { closeDialog, dialog } from "../parts/dialog";
import { notice, waiting } from "../parts/notices";
import { count, listOf } from "../text";

/** Export and import of all surveys and the plan. */
@define("roomprint-transfer")
export class Transfer extends AppElement {
  @query("input[type=file]") private picker!: HTMLInputElement;
  @state() private files?: File[];
  @state() private error?: string;
  @state() private result?: Imported;
  @state() private busy = false;

  override render() {
    return html`<div class="row">
        <button class="tonal" @click=${() => this.attempt(this.download())}>
          ${icon(mdiTrayArrowDown)}Export
        </button>
        <button class="tonal" @click=${() => this.picker.click()}>
          ${icon(mdiTrayArrowUp)}Import
        </button>
        <input type="file" multiple hidden @change=${this.onFiles} />
      </div>
      ${this.files ? this.confirm(this.files) : nothing}`;
  }

  private confirm(files: File[]) {
    const body = html`<p>${listOf(files.map((file) => file.name))}</p>
      <p class="muted">Its surveys are added to yours. Rooms and nodes are matched by name.</p>
      <form class="stack" @submit=${this.upload}>
        <div>
          <label class="item">
            <input type="checkbox" name="create_areas" />
            <span>Create areas<span class="detail">For rooms that have none here</span></span>
          </label>
          <label class="item">
            <input type="checkbox" name="replace_plan" />
            <span>Replace the plan<span class="detail">If one is drawn here already</span></span>
          </label>
        </div>
        ${this.busy ? waiting("Importing…") : nothing}
        ${this.error ? notice("error", this.error) : nothing}
        <div class="row end">
          <button type="button" ?disabled=${this.busy} @click=${closeDialog}>Cancel</button>
          <button class="primary" ?disabled=${this.busy}>Import</button>
        </div>
      </form>`;
    return dialog("Import", this.result ? outcome(this.result) : body, () => {
      this.files = this.error = this.result = undefined;
    });
  }

  private onFiles(): void {
    if (this.picker.files?.length) this.files = [...this.picker.files];
    this.picker.value = "";
  }

  /** By a signed link, since the phone apps can't save a file that a script has fetched. */
  private async download(): Promise<void> {
    const { path } = await this.hass.callWS<{ path: string }>({
      type: "auth/sign_path",
      path: "/api/roomprint/export",
    });
    const link = { href: this.hass.hassUrl(path), target: "_blank", download: "" };
    Object.assign(document.createElement("a"), link).click();
  }

  private async upload(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const options = [...new FormData(event.target as HTMLFormElement).keys()].join("&");
    const body = new FormData();
    for (const file of this.files ?? []) body.append("file", file);
    this.busy = true;
    this.error = undefined;
    try {
      this.result = await post<Imported>(this.hass, `import?${options}`, body);
    } catch (error) {
      this.error = errorText(error);
    }
    this.busy = false;
  }
}

function outcome({ surveys, already_present, plan, unmatched_sources: strangers }: Imported) {
  const added = `Imported ${count(surveys, "survey")}${plan ? " and the plan" : ""}.`;
  const skipped = already_present ? ` Already here: ${count(already_present, "survey")}.` : "";
  const unused = `No node here matches ${listOf(strangers)}. Those readings are kept, but not used.`;
  return html`${notice("success", added + skipped)}
    ${strangers.length ? notice("warning", unused) : nothing}
    <div class="row end"><button class="primary" @click=${closeDialog}>Close</button></div>`;
}
