// An agent writes plans outside the workspace, which VS Code holds in hidden tabs.
import assert from "node:assert/strict";
import { appendFileSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { withVSCode, write } from "./codeServer";
import { eventually, fileComesToHold, onValue, Workbench } from "./workbench";

const plan = (name: string): string => join(homedir(), ".claude", "plans", `${name}.md`);
const childOf = (parent: string, title: string): string => `---\npentimento:\n  parent: ${parent}\n---\n# ${title}\n\n- [ ] Step\n`;

for (const autoSave of ["off", "afterDelay"]) {
  test(`nothing is lost with Auto Save ${autoSave}`, async () => {
    rmSync(join(homedir(), ".local", "share", "planls"), { recursive: true, force: true });
    rmSync(join(homedir(), ".claude"), { recursive: true, force: true });
    write(plan("calm-red-owl"), "# Dredge the harbour\n\n- [ ] Survey\n- [ ] Dig\n");
    write(plan("berth"), childOf("calm-red-owl", "Widen the berth"));
    write(plan("ramp"), childOf("berth", "Lower the ramp"));
    write(plan("gate"), childOf("ramp", "Move the gate"));
    write(plan("buoys"), childOf("calm-red-owl", "Move the buoys"));
    write(plan("tides"), "# Chart the tides\n");
    write(plan("tables"), childOf("tides", "Print the tables"));
    // What a transcript says is stored when its plan is moved, so the move edits the plan too.
    const prompt = { type: "user", slug: "calm-red-owl", cwd: "/src/port", timestamp: new Date().toISOString(), message: { content: "Plan it" } };
    write(join(homedir(), ".claude", "projects", "port", "session.jsonl"), `${JSON.stringify(prompt)}\n`);

    const settings = { "files.autoSave": autoSave, "files.autoSaveDelay": 100, "workbench.editor.enablePreview": false };
    await withVSCode({ trusted: true, settings }, async (page) => {
      const code = new Workbench(page);
      await alongTheThread(code);
      await whileHidden(code);
      await undoing(code);
      await fromTheView(code);
      await afterAPreview(code);
    });
  });
}

async function alongTheThread(code: Workbench): Promise<void> {
  await code.step("F12 on a title is one keystroke a hop", async () => {
    await code.open(plan("gate"));
    await code.statusBar.waitFor();
    await code.clickLine("# Move the gate");
    for (const name of ["ramp.md", "berth.md", "calm-red-owl.md"]) {
      await code.page.keyboard.press("F12");
      await code.showsFile(name);
    }
    await code.page.keyboard.press("F12");
    await code.page.locator(".statusbar").getByText("has no parent").waitFor();
    await code.screenshot("thread");
  });
}

async function whileHidden(code: Workbench): Promise<void> {
  const squiggle = code.editor.locator(".squiggly-warning");

  await code.step("hints and the view follow a hidden plan", async () => {
    await code.openPlansView();
    await code.open(plan("berth"));
    write(plan("calm-red-owl"), "# Deepen the harbour\n\n- [x] Survey\n- [ ] Dig\n");
    await code.line("Deepen the harbour · partial").waitFor();
    await code.row("Deepen the harbour").getByText("1/2").waitFor();
  });

  await code.step("its child notices when it is moved, and it counts once", async () => {
    renameSync(plan("calm-red-owl"), plan("elsewhere"));
    await squiggle.waitFor({ state: "attached" });
    await eventually(async () => assert.equal(await code.row("Deepen the harbour").count(), 1));
    renameSync(plan("elsewhere"), plan("calm-red-owl"));
    await squiggle.waitFor({ state: "detached" });
  });

  await code.step("F2 on the child's parent keeps an appended line", async () => {
    appendFileSync(plan("calm-red-owl"), "\nFirst appended line.\n");
    await code.clickLine("parent:", onValue);
    await code.renameSymbol("harbour");
    // Until VS Code has reloaded the hidden tab, the rename is refused.
    const refusal = code.toast("calm-red-owl.md has changed on disk");
    await code.tab("harbour.md").or(refusal).waitFor();
    if (!existsSync(plan("harbour"))) {
      await sleep(1000);
      await code.renameSymbol("harbour");
    }
    await fileComesToHold(plan("harbour"), /project: port[^]*First appended line/);
    await fileComesToHold(plan("buoys"), /parent: harbour$/m);
    await eventually(async () => assert.equal(await code.row("Deepen the harbour").count(), 1));
    await code.hasNoUnsavedTabs();
  });

  await code.step("so does Rename Plan, and the tab follows", async () => {
    appendFileSync(plan("harbour"), "\nSecond appended line.\n");
    // The row may still be the one from before the last rename.
    await eventually(async () => {
      await code.contextMenu("Deepen the harbour", "Rename Plan");
      assert.equal(await code.quickPick.locator(".quick-input-box input").inputValue(), "harbour");
    });
    await code.answer("New file name", "channel");
    await fileComesToHold(plan("channel"), /First appended line[^]*Second appended line/);
    await code.tab("channel.md").waitFor();
    await code.tab("harbour.md").waitFor({ state: "detached" });
    await code.line("parent: channel").waitFor();
    await code.hasNoUnsavedTabs();
    await code.screenshot("renamed");
  });
}

async function undoing(code: Workbench): Promise<void> {
  const isNamed = (name: string, ...children: string[]): Promise<void> =>
    eventually(() => {
      assert.ok(existsSync(plan(name)), `${name} is missing`);
      children.forEach((child) => assert.match(readFileSync(plan(child), "utf8"), new RegExp(`parent: ${name}$`, "m")));
    });
  const renameOnTitle = async (title: string, name: string): Promise<void> => {
    await code.clickLine(title);
    await code.page.keyboard.press("F2");
    await code.answer("New file name", name);
    await code.showsFile(`${name}.md`);
  };

  for (const [where, title] of [["fairway", "# Deepen"], ["berth", "# Widen"]] as const) {
    await code.step(`F2 on a title renames the plan, and an undo in ${where} takes back all of it`, async () => {
      await code.open(plan("channel"));
      await renameOnTitle("# Deepen", "fairway");
      await isNamed("fairway", "berth", "buoys");
      await code.open(plan(where));
      await code.clickLine(title);
      await code.page.keyboard.press("ControlOrMeta+z");
      await code.tab("channel.md").waitFor();
      await code.screenshot("undone");
      await eventually(async () => {
        await code.command("File: Save All Files");
        assert.match(readFileSync(plan("buoys"), "utf8"), /parent: channel$/m);
      });
      await isNamed("channel", "berth", "buoys");
    });
  }

  await code.step("with only closed children, an undo takes back none of it", async () => {
    await code.open(plan("tides"));
    await renameOnTitle("# Chart the tides", "currents");
    await code.clickLine("# Chart the tides");
    await code.page.keyboard.press("ControlOrMeta+z");
    await code.page.keyboard.press("End");
    await code.page.keyboard.type(" again");
    await code.row("Chart the tides again").waitFor();
    await isNamed("currents", "tables");
  });

  await code.step("unsaved edits go along, and the closed child is saved", async () => {
    await renameOnTitle("# Chart the tides", "streams");
    await code.line("Chart the tides again").waitFor();
    await isNamed("streams", "tables");
    await eventually(async () => assert.equal(await code.row("Chart the tides again").count(), 1));
    await code.command("File: Save All Files");
    await fileComesToHold(plan("streams"), /tides again/);
  });
}

async function fromTheView(code: Workbench): Promise<void> {
  await code.step("Set Status saves a plan whose tab was just closed, and leaves it closed", async () => {
    await code.open(plan("gate"));
    await code.command("View: Close Editor");
    await code.tab("gate.md").waitFor({ state: "detached" });
    appendFileSync(plan("gate"), "\nThird appended line.\n");
    await code.contextMenu("Move the gate", "Set Status");
    await code.pick("Status of", "partial");
    await fileComesToHold(plan("gate"), /status: partial[^]*Third appended line/);
    assert.equal(await code.tab("gate.md").count(), 0);
  });

  await code.step("Keep Plan moves an open plan whole, with its derived fields", async () => {
    await code.open(plan("ramp"));
    await code.open(plan("berth"));
    appendFileSync(plan("ramp"), "\nFourth appended line.\n");
    await code.contextMenu("Lower the ramp", "Keep Plan", code.toast("Kept as"));
    await fileComesToHold(join(homedir(), ".local", "share", "planls", "plans", "ramp.md"), /created: [^]*Fourth appended line/);
    await code.hasNoUnsavedTabs();
    await code.screenshot("kept");
  });
}

async function afterAPreview(code: Workbench): Promise<void> {
  await code.step("a move in the Explorer updates references after the same rename was discarded", async () => {
    write("plans/pier.md", "# Paint the pier\n");
    write("plans/rails.md", childOf("pier", "Paint the rails"));
    await code.open("plans/rails.md");
    await code.line("Paint the pier").waitFor();
    await code.clickLine("parent:", onValue);
    await code.renameSymbol("jetty", "ControlOrMeta+Enter");
    await code.page.getByRole("button", { name: "Discard" }).click();
    await code.open("plans/pier.md");
    await code.command("File: Reveal Active File in Explorer View");
    await code.sideBar.getByRole("treeitem", { name: "pier.md", selected: true }).click();
    await code.page.keyboard.press("F2");
    await code.sideBar.locator(".explorer-item input").fill("jetty.md");
    await code.page.keyboard.press("Enter");
    await code.page.getByRole("dialog").getByRole("button", { name: "OK" }).click();
    await code.tab("jetty.md").waitFor();
    await code.open("plans/rails.md");
    await code.line("parent: jetty").waitFor();
    rmSync("plans/jetty.md");
  });
}
