// Monday morning among many plans: what is open, where was that, and clearing out the rest.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import { withVSCode, writeAged } from "./codeServer";
import { eventually, fileComesToHold, Workbench } from "./workbench";

const longTitle = "Replace the ticket printers at every pier before the summer timetable begins";
const agentPlans = join(homedir(), ".claude", "plans");

test("a user clears out many plans, with Auto Save off", async () => {
  rmSync("plans", { recursive: true });
  rmSync("task_plan.md");
  for (let i = 0; i < 120; i++) {
    writeAged(`plans/route-${i}.md`, i + 4.5, `# Route ${i}\n\n- [x] Survey\n- [${i < 12 ? " " : "x"}] Sail\n`);
  }
  writeAged("plans/printers.md", 3.5, `# ${longTitle}\n\nThe paper jams.\n\nSpindrift gets into them.\n\n- [x] Count them\n- [ ] Order new ones\n`);
  writeAged(join(agentPlans, "quiet-gull.md"), 27, "# Price the night boat\n\n- [ ] Ask\n");
  writeAged(join(agentPlans, "loud-tern.md"), 28, "# Price the early boat\n\n- [ ] Ask\n");

  await withVSCode({ trusted: true, settings: { "files.autoSave": "off" } }, async (page) => {
    const code = new Workbench(page);
    await looking(code);
    await finding(code);
    await marking(code);
    await filtering(code);
  });
});

/** Whether a row's text is whole, with nothing cut off at its end. */
function fits(row: Locator): Promise<boolean> {
  return row.locator(".monaco-icon-label-container").evaluate((label) => label.scrollWidth <= label.clientWidth);
}

async function looking(code: Workbench): Promise<void> {
  await code.step("the view opens on what is open, this project first", async () => {
    await code.openPlansView();
    await code.sideBar.getByText("15 of 123 plans: open").waitFor();
    await eventually(async () => assert.deepEqual(await code.headings.allInnerTexts(), ["ferry", "No project"]));
    assert.equal(await code.row("Route 12").count(), 0);
  });

  await code.step("progress and age are in sight beside a long title", async () => {
    await code.row(longTitle).getByText("1/2 · 3d").waitFor();
    assert.ok(await fits(code.row(longTitle)));
    await code.screenshot("open");
  });

  await code.step("a folded row has the marks of those below it", async () => {
    const heading = code.sideBar.getByRole("treeitem", { name: /^No project.*2 expiring/ });
    const badge = heading.locator('.monaco-icon-label[class*="monaco-decoration-itemBadge"]');
    assert.equal(await badge.count(), 0);
    await heading.click();
    await badge.waitFor();
    await code.screenshot("folded");
    await heading.click();
    await badge.waitFor({ state: "detached" });
  });

  await code.step("the plans can be grouped by what is next", async () => {
    await code.viewAction("Group by What Is Next");
    await eventually(async () => assert.deepEqual(await code.headings.allInnerTexts(), ["Under way", "About to be deleted"]));
    await code.screenshot("grouped");
    await code.viewAction("Group by Lineage");
  });
}

async function finding(code: Workbench): Promise<void> {
  await code.step("Go to Plan takes words in any order", async () => {
    await code.command("Plans: Go to Plan…");
    await code.quickPick.getByPlaceholder("Go to a plan").fill("boat NIGHT");
    await code.page.keyboard.press("Enter");
    await code.showsFile("quiet-gull.md");
  });

  await code.step("a word of a body opens its plan at that line", async () => {
    await code.viewAction("Search Plans…");
    await code.quickPick.getByPlaceholder("Search the text").pressSequentially("spindr");
    await code.quickPick.getByText("Spindrift gets into them.").waitFor();
    await code.screenshot("search");
    await code.page.keyboard.press("Enter");
    await code.showsFile("printers.md");
    await code.cursorLine.getByText("Ln 5,").waitFor();
  });

  await code.step("its context can be copied for an agent", async () => {
    await code.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await code.command("Plans: Copy Context for an Agent");
    await eventually(async () => assert.match(await code.page.evaluate(() => navigator.clipboard.readText()), /Order new ones/));
  });
}

async function marking(code: Workbench): Promise<void> {
  const routes = (numbers: number[]) => numbers.map((i) => `Route ${i}`);

  await code.step("ten plans, one of them in the editor, are done in eleven clicks, and saved", async () => {
    const ten = [...Array(10).keys()];
    await code.select(routes(ten));
    await code.closeRow("Route 9", "Done");
    await code.sideBar.getByText("5 of 123 plans: open").waitFor();
    for (const i of ten) {
      await fileComesToHold(`plans/route-${i}.md`, /^ {2}status: complete$/m);
    }
    assert.doesNotMatch(readFileSync("plans/route-10.md", "utf8"), /status/);
    await code.hasNoUnsavedTabs();
    await eventually(async () => assert.deepEqual(await code.page.locator('.tab[data-resource-name^="route-"]').allInnerTexts(), ["route-0.md"]));
  });

  await code.step("a typed tag is one tag, and is set on every selected plan", async () => {
    await code.select(routes([10, 11]));
    await code.contextMenu("Route 11", "Set Tags");
    await code.quickPick.getByPlaceholder("Tick tags").fill("Tech Debt, piers");
    await code.page.keyboard.press("Enter");
    await fileComesToHold("plans/route-10.md", /tags: \[piers, tech-debt\]/);
    await fileComesToHold("plans/route-11.md", /tags: \[piers, tech-debt\]/);
    // Once the editor has saved them they move up the list, which must not happen under the next click.
    await eventually(async () => assert.match((await code.sideBar.locator('[aria-level="2"]').allInnerTexts())[2] ?? "", /^Replace/));
  });

  await code.step("what is typed to find a tag is not one", async () => {
    await code.contextMenu(longTitle, "Set Tags");
    await code.quickPick.getByPlaceholder("Tick tags").fill("pie");
    await code.option("piers").click();
    await eventually(async () => assert.equal(await code.quickPick.getByPlaceholder("Tick tags").inputValue(), ""));
    await code.quickPick.getByRole("button", { name: "OK" }).click();
    await fileComesToHold("plans/printers.md", /tags: \[piers\]/);
  });

  await code.step("one click abandons a plan, which says so among all plans", async () => {
    await code.closeRow(longTitle, "Abandon");
    await code.viewAction("Show All Plans");
    await code.row(longTitle).getByText("abandoned · 1/2 · 3d").waitFor();
    assert.ok(await fits(code.row(longTitle)));
    await code.screenshot("all");
  });

  await code.step("finished plans are archived together", async () => {
    await code.select(routes([12, 13]));
    await code.contextMenu("Route 13", "Archive Plan", code.toast("Archived 2 plans"));
    assert.deepEqual([12, 13, 14].map((i) => existsSync(`plans/route-${i}.md`)), [false, false, true]);
  });
}

async function filtering(code: Workbench): Promise<void> {
  await code.step("Filter Plans reveals the view", async () => {
    await code.command("View: Show Explorer");
    await code.command("Plans: Filter Plans…");
    await code.pick("Show only", "ferry");
    await code.sideBar.getByText("121 of 123 plans: ferry").waitFor();
    await code.viewAction("Clear Filter");
    await code.sideBar.getByText("plans: ferry").waitFor({ state: "detached" });
    // The title bar's buttons shift as Clear Filter goes.
    await eventually(async () => {
      await code.viewAction("Filter Plans…");
      await code.quickPick.getByPlaceholder("Show only").waitFor({ timeout: 5000 });
    });
    await code.pick("Show only", "expiring");
    await code.sideBar.getByText("2 of 123 plans: expiring").waitFor();
  });

  await code.step("the filter survives a reload", async () => {
    await code.reload();
    await code.sideBar.getByText("2 of 123 plans: expiring").waitFor();
  });

  await code.step("Keep All Expiring empties it", async () => {
    await code.command("Plans: Keep All Expiring");
    await code.toast("Kept 2 plans").waitFor();
    await code.sideBar.getByText("No plan matches the filter").waitFor();
    assert.deepEqual(readdirSync(agentPlans), []);
  });
}
