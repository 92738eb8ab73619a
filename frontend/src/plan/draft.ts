/** The plan being edited: its history, and saving it without overwriting anyone else's work. */
import { produce } from "immer";
import type { PlanState } from "../map/plan-source";
import type { Plan } from "../map/types";
import { errorText } from "../shared/hass";

const SAVE_AFTER_MS = 600;
const UNDO_STEPS = 200;

export type Recipe = (plan: Plan) => unknown;
export type Send = (plan: Plan, revision: number) => Promise<Omit<PlanState, "problem">>;

export class PlanDraft {
  plan?: Plan;
  /** Someone else saved while there were unsaved changes here. */
  conflict = false;
  error?: string;
  onChange?: () => void;

  /** `plan` without the drag in progress. */
  private settled?: Plan;
  private saved?: Plan;
  private revision = 0;
  private server?: PlanState;
  private past: Plan[] = [];
  private future: Plan[] = [];
  private lastKind?: string;
  private timer?: ReturnType<typeof setTimeout>;
  private saving?: Promise<void>;

  constructor(private readonly send: Send) {}

  get unsaved(): boolean {
    return this.settled !== this.saved;
  }

  get problem(): string | undefined {
    return this.server?.problem ?? undefined;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Take note of what the server has, and show it unless that would lose something. */
  receive(state: PlanState): void {
    if (state === this.server) return;
    this.server = state;
    this.catchUp(state);
  }

  private catchUp(state: PlanState): void {
    if (this.saving || (this.plan && state.revision === this.revision)) return;
    if (this.unsaved || this.plan !== this.settled) this.conflict = true;
    else this.useTheirs();
    this.onChange?.();
  }

  /** Make a change. Changes of one `kind` in a row are undone together. */
  edit(recipe: Recipe, kind?: string): void {
    this.preview(recipe);
    this.commit(kind);
  }

  /** Show a change in place of the one last previewed. */
  preview(recipe: Recipe): void {
    // Immer would take whatever the recipe returns for the new plan.
    if (this.settled) this.plan = produce(this.settled, (plan) => void recipe(plan));
    this.onChange?.();
  }

  commit(kind?: string): void {
    if (!this.settled || !this.plan || this.plan === this.settled) return;
    if (!kind || kind !== this.lastKind)
      this.past = [...this.past.slice(1 - UNDO_STEPS), this.settled];
    this.future = [];
    this.settle(this.plan, kind);
  }

  cancel(): void {
    this.plan = this.settled;
    if (this.conflict && !this.unsaved) this.useTheirs();
    this.onChange?.();
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Drop what was done here. The history goes too: undoing would silently undo their work. */
  useTheirs(): void {
    if (!this.server) return;
    this.plan = this.settled = this.saved = this.server.plan;
    this.revision = this.server.revision;
    this.past = [];
    this.future = [];
    this.conflict = false;
    this.error = this.lastKind = undefined;
    this.onChange?.();
  }

  keepMine(): void {
    this.revision = this.server?.revision ?? this.revision;
    this.conflict = false;
    void this.save();
  }

  /** Save now. Never throws: `error` or `conflict` tells of a failure. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    return (this.saving ??= this.saveAll().finally(() => {
      this.saving = undefined;
      if (this.server && this.server.revision > this.revision) this.catchUp(this.server);
      this.onChange?.();
    }));
  }

  private async saveAll(): Promise<void> {
    this.error = undefined;
    try {
      while (this.settled && this.unsaved && !this.conflict) {
        const sent = this.settled;
        const stored = await this.send(sent, this.revision);
        this.revision = stored.revision;
        this.saved = sent;
        if (this.plan === sent) this.plan = this.settled = this.saved = stored.plan;
      }
    } catch (error) {
      if ((error as { code?: unknown }).code === "conflict") this.conflict = true;
      else this.error = errorText(error);
    }
  }

  private travel(from: Plan[], to: Plan[]): void {
    const plan = from.pop();
    if (!plan || !this.settled) return;
    to.push(this.settled);
    this.settle(plan);
  }

  private settle(plan: Plan, kind?: string): void {
    this.plan = this.settled = plan;
    this.lastKind = kind;
    this.error = undefined;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save(), SAVE_AFTER_MS);
    this.onChange?.();
  }
}
