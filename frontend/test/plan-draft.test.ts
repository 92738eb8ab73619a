import assert from "node:assert/strict";
import { test } from "node:test";
import type { PlanState } from "../src/map/plan-source";
import type { Plan } from "../src/map/types";
import { PlanDraft } from "../src/plan/draft";

/** Saves as the integration does: it checks the revision, and tells every tab before it answers. */
class Server {
  state: PlanState = { revision: 0, plan: { floors: {}, stairs: [], bounds: null }, problem: null };
  down = false;
  private readonly tabs: PlanDraft[] = [];

  open(): PlanDraft {
    const tab = new PlanDraft(async (plan, revision) => {
      await Promise.resolve();
      if (this.down) throw new Error("Connection lost");
      if (revision !== this.state.revision) throw Object.assign(new Error(), { code: "conflict" });
      this.state = { revision: revision + 1, plan: structuredClone(plan), problem: null };
      for (const each of this.tabs) each.receive(this.state);
      return this.state;
    });
    tab.receive(this.state);
    this.tabs.push(tab);
    return tab;
  }
}

const write = (mark: number) => (plan: Plan) => (plan.bounds = [0, 0, mark, 1]);
const markOf = ({ plan }: { plan?: Plan }) => plan?.bounds?.[2];

void test("undo and redo are saved, and survive a save", async () => {
  const server = new Server();
  const tab = server.open();
  tab.edit(write(1));
  tab.edit(write(2));
  await tab.save();
  tab.undo();
  await tab.save();
  assert.equal(markOf(server.state), 1);
  tab.redo();
  await tab.save();
  assert.deepEqual([markOf(server.state), tab.unsaved, tab.canRedo], [2, false, false]);
});

void test("a drag or a run of arrow keys is one step, and a cancelled drag is none", () => {
  const tab = new Server().open();
  tab.preview(write(1));
  tab.preview(write(2));
  tab.commit();
  tab.edit(write(3), "arrows");
  tab.edit(write(4), "arrows");
  tab.preview(write(5));
  tab.cancel();
  assert.equal(markOf(tab), 4);
  tab.undo();
  assert.equal(markOf(tab), 2);
  tab.undo();
  assert.deepEqual([markOf(tab), tab.canUndo], [undefined, false]);
});

void test("a change made during a save is saved too", async () => {
  const server = new Server();
  const tab = server.open();
  tab.edit(write(1));
  const saving = tab.save();
  tab.edit(write(2));
  await saving;
  assert.deepEqual([markOf(server.state), tab.unsaved, tab.conflict], [2, false, false]);
});

void test("an idle tab follows another, and can't undo its work", async () => {
  const server = new Server();
  const [idle, busy] = [server.open(), server.open()];
  idle.edit(write(1));
  await idle.save();
  busy.edit(write(2));
  await busy.save();
  assert.deepEqual([markOf(idle), idle.canUndo, idle.conflict], [2, false, false]);
});

for (const [choice, mark] of [
  ["keepMine", 2],
  ["useTheirs", 1],
] as const) {
  void test(`of two changes at once, the second waits for the user: ${choice}`, async () => {
    const server = new Server();
    const [first, second] = [server.open(), server.open()];
    first.edit(write(1));
    second.edit(write(2));
    await Promise.all([first.save(), second.save()]);
    assert.deepEqual([markOf(server.state), markOf(second), second.conflict], [1, 2, true]);
    second[choice]();
    await second.save();
    assert.deepEqual([server.state, first, second].map(markOf), [mark, mark, mark]);
  });
}

void test("a failed save keeps the change for another try", async () => {
  const server = new Server();
  const tab = server.open();
  server.down = true;
  tab.edit(write(1));
  await tab.save();
  assert.deepEqual([tab.error, tab.unsaved], ["Connection lost", true]);
  server.down = false;
  await tab.save();
  assert.deepEqual([tab.error, markOf(server.state)], [undefined, 1]);
});
