// How the extension looks after its server, in a workspace that is not trusted.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { extensionsFolder, machineSettings, withVSCode, write } from "./codeServer";
import { eventually, Workbench } from "./workbench";

/** The process ids of the servers run from this test's copy of the extension. */
function servers(): number[] {
  return execFileSync("ps", ["-A", "-ww", "-o", "pid=,args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(extensionsFolder) && line.includes("/bin/planls serve"))
    .map((line) => parseInt(line, 10));
}

test("the extension hosts its server", async () => {
  rmSync("plans", { recursive: true });
  rmSync("task_plan.md");
  write(".vscode/settings.json", JSON.stringify({ "planls.server.path": "/bin/false" }));

  await withVSCode({ trusted: false }, async (page) => {
    const code = new Workbench(page);

    await code.step("nothing starts until the view opens, and the workspace cannot choose the program", async () => {
      await page.locator(".part.statusbar").getByText("Restricted Mode").waitFor();
      await page.locator(".activitybar").getByRole("tab", { name: "Plans" }).waitFor();
      assert.deepEqual(servers(), []);
      await code.openPlansView();
      await code.sideBar.getByText("No plans yet").waitFor();
      assert.equal(servers().length, 1);
      await code.screenshot("empty");
    });

    await code.step("the empty view says where planls looked", async () => {
      await code.sideBar.getByText("where planls looked").click();
      await code.option("~/.claude/plans/*.md").click();
    });

    await code.step("a dead server is started again", async () => {
      const [first] = servers();
      assert.ok(first);
      process.kill(first, "SIGKILL");
      await eventually(() => assert.equal(servers().filter((pid) => pid !== first).length, 1));
      write("plans/first.md", "# After the restart\n");
      await code.row("After the restart").waitFor();
      write("plans/second.md", "# Still live\n");
      await code.row("Still live").waitFor();
    });

    await code.step("Restart Server replaces it", async () => {
      const before = servers();
      await code.command("Plans: Restart Server");
      await eventually(() => assert.deepEqual(servers().map((pid) => before.includes(pid)), [false]));
      write("plans/third.md", "# Live again\n");
      await code.row("Live again").waitFor();
    });

    await code.step("a wrong path in the machine's settings is reported, and mending it is enough", async () => {
      write(machineSettings, JSON.stringify({ "planls.server.path": "~/no-such-planls" }));
      await page.locator(".notifications-toasts").getByText("no-such-planls").first().waitFor();
      await code.sideBar.getByText("The planls server is not answering").waitFor();
      await code.screenshot("wrong-path");
      write(machineSettings, "{}");
      await code.row("Live again").waitFor();
    });
  });
});
