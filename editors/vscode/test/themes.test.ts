// The scene in the README's picture, in a light and a dark theme.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { withVSCode, write, writeAged } from "./codeServer";
import { addHistory, seatMap } from "./history";
import { eventually, Workbench } from "./workbench";

const settings = {
  "breadcrumbs.enabled": false,
  "editor.fontSize": 13,
  "editor.hover.above": false,
  "editor.wordWrap": "on",
  "window.autoDetectColorScheme": true,
  "window.commandCenter": false,
  "window.title": "${rootName}",
  "workbench.layoutControl.enabled": false,
};

test("the timeline takes its colours from the theme", async () => {
  const recovery = "plans/passkey-recovery.md";
  write(recovery, readFileSync(recovery, "utf8").replace("passkey-signin", "passkey-sign-in"));
  addHistory();
  for (const [name, days] of Object.entries({ "passkey-sign-in": 0.1, "accounts-overhaul": 2, "session-store": 4, "offline-timetables": 40, "magic-links": 25 })) {
    writeAged(`plans/${name}.md`, days, `${readFileSync(`plans/${name}.md`, "utf8")}\n`);
  }

  await withVSCode({ trusted: true, settings }, async (page) => {
    const code = new Workbench(page);
    const textBrightness = async () => Number(/\d+/.exec(await code.timeline.locator("h1").evaluate((title) => getComputedStyle(title).color))?.[0]);

    await code.step("the view, a plan and its timeline are side by side", async () => {
      await code.openPlansView();
      await code.viewAction("Show All Plans");
      await code.row(seatMap.title).getByText("built").waitFor();
      await code.openRow(code.row("Sign in with passkeys"), "passkey-sign-in.md");
      await page.locator(".editor-actions").getByRole("button", { name: "Show Timeline" }).click();
      await code.timeline.getByText("Task 2: Sign in").waitFor();
      await code.editor.locator(".codelens-decoration a").first().waitFor();
      await widen(code);
    });

    for (const colorScheme of ["dark", "light"] as const) {
      await code.step(colorScheme, async () => {
        await page.emulateMedia({ colorScheme });
        await eventually(async () => assert.equal((await textBrightness()) > 128, colorScheme === "dark"));
        await code.hover("# Sign in", "Recover a lost passkey");
        await code.screenshot(colorScheme);
      });
    }
  });
});

/** Gives the plan more room, as a user would. */
async function widen({ page, editor }: Workbench): Promise<void> {
  const box = await editor.boundingBox();
  assert.ok(box);
  await page.mouse.move(box.x + box.width, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(980, box.y + box.height / 2, { steps: 4 });
  await page.mouse.up();
}
