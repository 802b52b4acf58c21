import assert from "node:assert/strict";
import { readFileSync, renameSync, rmSync } from "node:fs";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import { withVSCode, write } from "./codeServer";
import { eventually, Workbench } from "./workbench";

const refit = `# Refit the \`Curlew\`

## Hull

${"- [x] Scrape a plate\n".repeat(60)}- [ ] Call \`weld<T>()\` **twice**, as the [yard](command:workbench.action.closeWindow) asks,
  and let the seam cool overnight
  - [ ] Test the seam
- [-] Gild the anchor
`;

const log = `## Export manifests (2026-10-20)
Goal: the purser can print who is aboard. Done means the list matches the gate count.

- [x] CSV encoder, 9 tests pass

| Goal | Evidence | Achieved |
|---|---|---|
| The list prints | \`print_test\` | Yes |
| The list matches the gate count | 3 passengers short | No |
`;

function isInSight(element: Locator): Promise<void> {
  return eventually(async () => assert.ok(await element.evaluate((one) => one.getBoundingClientRect().bottom <= innerHeight)));
}

test("the timeline shows a plan as it is written", async () => {
  rmSync("task_plan.md");
  write("plans/refit.md", refit);
  write("progress.md", log);
  write(".planning/ROADMAP.md", "- [ ] **Phase 2: Kennels**\n\n### Phase 2: Kennels\n");
  write(".planning/phases/02-kennels/02-01-PLAN.md", "<objective>\nMeasure the deck\n</objective>\n");
  write(".planning/phases/02-kennels/02-01-SUMMARY.md", "Measured.\n");
  write(".planning/phases/02-kennels/02-02-PLAN.md", "<objective>\nBolt them down\n</objective>\n");

  await withVSCode({ trusted: true }, async (page) => {
    const code = new Workbench(page);
    const now = code.timeline.locator(".step.now");
    await code.openPlansView();

    await code.step("it opens at the current step, which is whole and styled", async () => {
      await code.open("plans/refit.md");
      await code.command("Plans: Show Timeline");
      await now.getByText("as the yard asks, and let the seam cool overnight").waitFor();
      await isInSight(now);
      assert.deepEqual(await now.locator("code, strong, a").allInnerTexts(), ["weld<T>()", "twice"]);
    });

    await code.step("nested and dropped steps look it", async () => {
      const [outer, inner] = [await now.boundingBox(), await code.timeline.locator(".step", { hasText: "Test the seam" }).boundingBox()];
      assert.ok(outer && inner && inner.x > outer.x);
      await code.timeline.getByRole("button", { name: "dropped Gild the anchor" }).waitFor();
      await code.screenshot("timeline");
    });

    await code.step("it follows a plan that an agent moves", async () => {
      await code.command("View: Close Editor");
      renameSync("plans/refit.md", "plans/curlew.md");
      write("plans/curlew.md", readFileSync("plans/curlew.md", "utf8").replace("[ ] Call", "[x] Call"));
      await now.getByText("Test the seam").click();
      await code.showsFile("curlew.md");
    });

    await code.step("it survives a reload, on the plan that it was asked to show", async () => {
      await code.contextMenu("Overhaul accounts", "Show Timeline", now.getByText("Sign in with passkeys"));
      await code.reload();
      await code.statusBar.waitFor();
      await code.timeline.getByRole("heading", { name: "Overhaul accounts" }).waitFor();
    });

    await code.step("a plan that is a folder is one row, and a step opens the file that holds it", async () => {
      const row = code.sideBar.getByRole("treeitem", { name: /kennels.*1\/2/i });
      await code.openRow(row, "02-01-PLAN.md");
      await now.getByText("Bolt them down").click();
      await code.showsFile("02-02-PLAN.md");
      await code.screenshot("folder");
    });

    await code.step("a failed goal looks failed", async () => {
      await code.open("progress.md");
      await code.timeline.getByRole("button", { name: /^met The list prints/ }).waitFor();
      await code.timeline.getByRole("button", { name: /^failed The list matches/ }).waitFor();
      await code.timeline.getByRole("button", { name: /^failed Export manifests/ }).waitFor();
      await code.screenshot("failed-goal");
    });
  });
});
