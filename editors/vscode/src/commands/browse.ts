// Commands that look across all plans.
import { commands, window } from "vscode";
import { fraction, statusIcon } from "../appearance";
import { reveal } from "../reveal";
import type { Server } from "../server";
import { count, dotted, plain } from "../text";

export async function goToPlan(server: Server): Promise<void> {
  const items = server.request("planls/tree", {}).then(({ projects }) =>
    projects
      .flatMap((project) => project.plans)
      .map((row) => ({
        row,
        label: plain(row.title),
        iconPath: statusIcon(row.status),
        description: plain(dotted(row.status, fraction(row), row.project, row.id, row.tags?.map((tag) => `#${tag}`).join(" "))),
      })),
  );
  const chosen = await window.showQuickPick(items, { placeHolder: "Go to a plan by title, id or tag", matchOnDescription: true });
  if (chosen) {
    await reveal(chosen.row.uri, chosen.row.line);
  }
}

export async function checkAllPlans(server: Server): Promise<void> {
  const { plans, findings } = await server.run("planls.checkAll", {});
  void window.showInformationMessage(`${count(findings, "finding")} in ${count(plans, "plan")}.`);
  if (findings > 0) {
    await commands.executeCommand("workbench.panel.markers.view.focus");
  }
}

export async function showFolders(server: Server): Promise<void> {
  const { searched } = await server.request("planls/tree", {});
  await window.showQuickPick(searched.map(plain), { placeHolder: "planls looks in these folders. Add others in .planls.toml." });
}
