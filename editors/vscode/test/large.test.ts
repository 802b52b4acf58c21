import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { withVSCode, write } from "./codeServer";
import { appears, Workbench } from "./workbench";

const plans = 10_000;
const perThread = 5;

test("the Plans view stays quick among very many plans", async () => {
  rmSync("plans", { recursive: true });
  rmSync("task_plan.md");
  for (let i = 0; i < plans; i++) {
    const parent = i % perThread > 0 ? `  parent: route-${i - 1}\n` : "";
    write(`plans/route-${i}.md`, `---\npentimento:\n  intent: queued\n${parent}---\n# Route ${i}\n\n- [x] Survey\n- [ ] Sail\n`);
  }

  await withVSCode({ trusted: true, settings: { "explorer.autoReveal": false } }, async (page) => {
    const code = new Workbench(page);
    const tree = code.sideBar.getByRole("tree");

    await code.step("a plan opens", async () => {
      await code.open("plans/route-9999.md");
      await code.editor.locator(".codelens-decoration a", { hasText: "Parent: Route 9998" }).waitFor();
      await code.command("Plans: Check All Plans");
      await page.locator(".notifications-toasts").getByText("0 findings in 10,000 plans").waitFor();
    });

    await code.step("the view opens folded", async () => {
      const clicked = performance.now();
      await code.openPlansView();
      const first = code.sideBar.locator(".monaco-list-row", { hasText: "Route" }).first();
      await appears(first);
      console.log(`  in ${Math.round(performance.now() - clicked)} ms`);
      assert.equal(await first.getAttribute("aria-expanded"), "false");
      await code.sideBar.getByText("10,000 of 10,000 plans: open").waitFor();
    });

    await code.step("it lists a page at a time", async () => {
      await tree.press("End");
      await code.sideBar.getByText("1,800 left").click();
      await code.sideBar.getByText("1,800 left").waitFor({ state: "detached" });
      await tree.press("End");
      await code.sideBar.getByText("1,600 left").waitFor();
    });

    await code.step("Go to Plan finds any of them", async () => {
      await code.command("Plans: Go to Plan…");
      await code.pick("Go to a plan", "Route 4321");
      await code.showsFile("route-4321.md");
    });
  });
});
