import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { withVSCode, write, writeAged } from "./codeServer";
import { appears, eventually, fileComesToHold, onValue, Workbench } from "./workbench";

const settings = { "planls.timeline.autoOpen": true, "files.autoSave": "afterDelay", "files.autoSaveDelay": 100 };

test("a user works through the demo", () =>
  withVSCode({ trusted: true, settings }, async (page) => {
    const code = new Workbench(page);
    await inAPlan(code);
    await inThePlansView(code);
    await onTheTimeline(code);
    await withMarkupForTitles(code);
    await withNewAndOldPlans(code);
  }));

async function inAPlan(code: Workbench): Promise<void> {
  const squiggle = code.editor.locator(".squiggly-warning");

  await code.step("a finding appears", async () => {
    await code.open("plans/passkey-recovery.md");
    await squiggle.waitFor({ state: "attached" });
  });

  await code.step("its quick fix removes it", async () => {
    await code.clickLine("parent:");
    await code.codeAction("passkey-sign-in");
    await code.line("parent: passkey-sign-in").waitFor();
    await squiggle.waitFor({ state: "detached" });
  });

  await code.step("a code action sets the status, and the status bar follows", async () => {
    await code.statusBar.getByText("not-started · 0/3").waitFor();
    await code.clickLine("# Recover");
    await code.codeAction("Set status: partial");
    await code.line("status: partial").waitFor();
    await code.statusBar.getByText("partial · 0/3").waitFor();
  });

  await code.step("the code lens sets it too", async () => {
    await code.editor.locator(".codelens-decoration a", { hasText: "Status: partial" }).click();
    await code.pick("Status of Recover", "Set status: not-started");
    await code.line("status: not-started").waitFor();
  });

  await code.step("accepting a header key offers its values", async () => {
    const suggestion = (label: string) => code.page.locator(".suggest-widget.visible .monaco-list-row.focused", { hasText: label });
    await code.clickLine("created:");
    await code.page.keyboard.press("End");
    await code.page.keyboard.type("\nproj");
    await code.page.keyboard.press("Control+Space");
    await suggestion("project").waitFor();
    await code.page.keyboard.press("Enter");
    await suggestion("ferry").waitFor();
    await code.page.keyboard.press("Enter");
    await code.line("project: ferry").waitFor();
  });

  await code.step("hover shows the lineage", async () => {
    await code.hover("# Recover", "Overhaul accounts");
    assert.deepEqual(await code.hoverCard.locator("li a").allInnerTexts(), ["Overhaul accounts", "Sign in with passkeys"]);
  });

  await code.step("Go to Definition leads to the parent", async () => {
    await code.page.keyboard.press("Escape");
    await code.clickLine("parent:", onValue);
    await code.page.keyboard.press("F12");
    await code.showsFile("passkey-sign-in.md");
  });
}

async function inThePlansView(code: Workbench): Promise<void> {
  await code.step("the Plans view shows lineage and findings", async () => {
    await code.openPlansView();
    await code.viewAction("Show All Plans");
    await code.hasDepth("Overhaul accounts", 1);
    await code.hasDepth("Recover a lost passkey", 3);
    await code.sideBar.getByRole("treeitem", { name: /Cache the timetable.*2 findings/ }).waitFor();
  });

  await code.step("its menu sets a status, an intent, tags and a parent", async () => {
    const [title, path] = ["Show tickets offline", "plans/2026-10-12-offline-tickets.md"];
    await code.contextMenu(title, "Set Status");
    await code.pick("Status of", "partial");
    await fileComesToHold(path, /^ {2}status: partial$/m);
    await code.sideBar.getByRole("treeitem", { name: `${title} · partial` }).waitFor();

    await code.contextMenu(title, "Set Intent");
    await code.pick("Intent for", "queued");
    await fileComesToHold(path, /^ {2}intent: queued$/m);

    await code.contextMenu(title, "Set Tags");
    await code.quickPick.getByPlaceholder("Tick tags").fill("gates");
    await code.page.keyboard.press("Enter");
    await fileComesToHold(path, /^ {2}tags: \[(offline, gates|gates, offline)\]$/m);

    await code.contextMenu(title, "Set Parent");
    await code.pick("Parent of", "Cache the timetable");
    await code.hasDepth(title, 3);
  });

  await code.step("a filter narrows it", async () => {
    await code.command("Plans: Filter Plans…");
    await code.pick("Show only", "complete");
    await code.sideBar.getByText("of 9 plans: complete").waitFor();
    await code.row("Overhaul accounts").waitFor({ state: "detached" });
    await code.row("Move sessions to the database").waitFor();
    await code.command("Plans: Filter Plans…");
    await code.pick("Show only", "starred");
    await code.sideBar.getByRole("button", { name: "Clear Filter" }).filter({ hasText: "Clear Filter" }).click();
    await code.row("Overhaul accounts").waitFor();
  });

  await code.step("children follow a plan that is renamed from the view", async () => {
    await code.contextMenu("Work without a signal", "Rename Plan");
    await code.answer("New file name", "no-signal");
    await fileComesToHold("plans/timetable-cache.md", /^ {2}parent: no-signal$/m);
    await eventually(() => assert.deepEqual([existsSync("plans/no-signal.md"), existsSync("plans/offline-timetables.md")], [true, false]));
  });

  await code.step("and one that is renamed in the editor", async () => {
    await code.open("plans/passkey-recovery.md");
    await code.clickLine("parent:", onValue);
    await code.renameSymbol("passkeys");
    await code.line("parent: passkeys").waitFor();
    await fileComesToHold("plans/passkeys.md", /^# Sign in with passkeys$/m);
    await fileComesToHold("plans/accounts-overhaul.md", /\(passkeys\.md\)/);
    await code.hasDepth("Recover a lost passkey", 3);
  });
}

async function onTheTimeline(code: Workbench): Promise<void> {
  const now = code.timeline.locator('[aria-current="step"]');

  await code.step("the timeline follows an outside write", async () => {
    await code.contextMenu("Task Plan: Refund cancelled sailings", "Show Timeline", now.getByText("Make retries safe"));
    const written = performance.now();
    write("task_plan.md", readFileSync("task_plan.md", "utf8").replace("[ ] Make retries", "[x] Make retries"));
    await appears(now.getByText("Credit vouchers"));
    console.log(`  in ${Math.round(performance.now() - written)} ms`);
  });

  await code.step("a click on a step goes to its line, and so do the keys", async () => {
    await now.click();
    await code.showsFile("task_plan.md");
    await code.cursorLine.getByText("Ln 21,").waitFor();
    await code.timeline.locator("h1").click();
    await code.page.keyboard.press("End");
    await code.page.keyboard.press("ArrowUp");
    await code.page.keyboard.press("Enter");
    await code.cursorLine.getByText("Ln 25,").waitFor();
  });

  await code.step("it turns to the plan that Go to Plan opens", async () => {
    await code.command("Plans: Go to Plan…");
    await code.pick("Go to a plan", "Move sessions to the database");
    await code.showsFile("session-store.md");
    await code.timeline.getByRole("heading", { name: "Move sessions to the database" }).waitFor();
  });

  await code.step("it opens by itself when an agent starts a task", async () => {
    await code.command("View: Close All Editors");
    await code.page.locator("iframe.webview").waitFor({ state: "detached" });
    write(
      "progress.md",
      `## Export manifests (2026-10-20)
Goal: the purser can print who is aboard. Done means the list matches the gate count.

### Writer
- [x] CSV encoder, 9 tests pass
- [ ] (background) Run the whole suite
### Page
- [ ] Download button

| Goal | Evidence | Achieved |
|---|---|---|
| The list matches the gate count | manifest test | Not run |
`,
    );
    await code.timeline.getByRole("button", { name: /manifest test.*Not run/ }).waitFor();
    await code.screenshot("evidence");
  });
}

async function withMarkupForTitles(code: Workbench): Promise<void> {
  const titles = [
    { title: "<img src=x onerror=alert(1)>", drawn: "<img src=x onerror=alert(1)>" },
    { title: "[x](command:workbench.action.closeWindow) $(bug)", drawn: "x $(bug)" },
  ];
  for (const [i, { title, drawn }] of titles.entries()) {
    await code.step(`the title ${title} stays text`, async () => {
      write(`plans/markup-${i}.md`, `# ${title}\n\n- [ ] ${title}\n`);
      const row = code.row(title);
      await code.openRow(row, `markup-${i}.md`);
      await code.timeline.locator("h1", { hasText: drawn }).waitFor();
      await code.timeline.locator(".step", { hasText: drawn }).waitFor();
      await code.hover(`# ${title.slice(0, 4)}`, title);
      for (const place of [row.locator(".label-name"), code.timeline, code.hoverCard]) {
        assert.equal(await place.locator("img, a, .codicon-bug").count(), 0);
      }
    });
  }
}

async function withNewAndOldPlans(code: Workbench): Promise<void> {
  await code.step("New Plan creates and opens one", async () => {
    await code.command("Plans: New Plan…");
    await code.pick("Kind of plan", "plan-tracking");
    await code.answer("Title of the new plan", "Carry bicycles");
    await code.line("Carry bicycles").waitFor();
  });

  await code.step("the status bar offers to mark it, which asks for a reason", async () => {
    await code.statusBar.click();
    await code.pick("Carry bicycles", "Mark Plan…");
    await code.pick("Mark ", "blocked");
    await code.answer("Why it is blocked", "No racks on the car deck");
    await code.answer("What would unblock it", "");
    await code.showsFile("carry-bicycles-BLOCKED.md");
    await code.statusBar.getByText("blocked").waitFor();
    await code.editor.locator(".codelens-decoration a", { hasText: "blocked" }).waitFor();
    await code.sideBar.getByRole("treeitem", { name: /Carry bicycles.*blocked/ }).waitFor();
  });

  await code.step("marking one done asks for its commits and results", async () => {
    const stem = join(homedir(), "agent-notes", "planner", "plans", "2026-10-01-wash-decks");
    write(`${stem}.md`, "# Wash the decks\n\n- [x] Buy a hose\n");
    await code.contextMenu("Wash the decks", "Mark Plan");
    await code.pick("Mark ", "done");
    await code.answer("Commits", "a1b2c3d - Add the hose, and a reel");
    await code.answer("What was done", "Nobody slips");
    await fileComesToHold(`${stem}-DONE.md`, /^- a1b2c3d - Add the hose, and a reel$[^]*^- Nobody slips$/m);
  });

  await code.step("a plan that is about to expire is marked, and can be kept", async () => {
    const path = join(homedir(), ".claude", "plans", "quiet-drifting-gull.md");
    writeAged(path, 27, "# Price the night boat\n");
    const row = code.row("Price the night boat");
    await row.and(code.sideBar.getByLabel("expires")).waitFor();
    await code.screenshot("expiring");
    await code.contextMenu("Price the night boat", "Keep Plan", code.toast("Kept as"));
    assert.equal(existsSync(path), false);
    await row.and(code.sideBar.getByLabel(/^(?!.*expires)/)).waitFor();
  });
}
