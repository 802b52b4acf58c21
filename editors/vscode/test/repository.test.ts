// What git says of a plan, and the plans of other repositories.
import assert from "node:assert/strict";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { withVSCode, write } from "./codeServer";
import { addHistory, seatMap } from "./history";
import { eventually, fileComesToHold, Workbench } from "./workbench";

test("the repository answers for a plan whose boxes nobody ticked", async () => {
  addHistory();
  write(join(homedir(), "src", "buses", "plans", "stops.md"), "# Name the stops\n\n- [ ] List them\n");
  write(join(homedir(), ".config", "planls", "config.toml"), 'projects = ["~/src/*"]\n');

  await withVSCode({ trusted: true }, async (page) => {
    const code = new Workbench(page);

    await code.step("a source file leads to the plan behind it", async () => {
      await code.open("seats/deck.go");
      await code.command("Plans: Plans for This File");
      await code.option(seatMap.title).waitFor();
      await code.screenshot("why");
      await code.pick("Plans behind seats/deck.go", seatMap.title);
      await code.showsFile("seat-map.md");
    });

    await code.step("the view and the timeline show the verdict", async () => {
      await code.command("Plans: Show All Plans");
      await code.row(seatMap.title).getByText("built · 0/3").waitFor();
      await code.row(seatMap.title).locator(".codicon-pass").waitFor();
      await code.command("Plans: Show Timeline");
      await code.timeline.getByText(/new names landed in 2 commits/).waitFor();
      await code.screenshot("verdict");
    });

    await code.step("Done confirms it", async () => {
      await code.closeRow(seatMap.title, "Done", code.row(seatMap.title).locator(".codicon-pass"));
      await fileComesToHold(seatMap.path, /^ {2}status: complete$/m);
      await code.row(seatMap.title).locator(".codicon-pass-filled").waitFor();
    });

    await code.step("other repositories come after this one, when asked for", async () => {
      await code.command("Plans: Show All Repositories");
      await eventually(async () => assert.deepEqual(await code.headings.allInnerTexts(), ["ferry", "buses"]));
      await code.command("Plans: Hide Other Repositories");
      await code.row("Name the stops").waitFor({ state: "detached" });
    });
  });
});
