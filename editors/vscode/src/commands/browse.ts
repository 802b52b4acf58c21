// Commands that look across all plans.
import { commands, window } from "vscode";
import type { Server } from "../server";
import { count, plain } from "../text";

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
