import { workspace, type ExtensionContext } from "vscode";
import { ActivePlan } from "./activePlan";
import { pathSetting } from "./binary";
import { reloadHiddenDocuments } from "./buffers";
import { registerGeneralCommands, registerPlanCommands } from "./commands/register";
import { ViewOptions } from "./plans/options";
import { PlansView } from "./plans/view";
import { Server } from "./server";
import { showStatusBar } from "./statusBar";
import { TimelinePanel } from "./timeline/panel";

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  server = new Server(context.extensionPath);
  const active = new ActivePlan(server);
  const options = new ViewOptions(context.workspaceState);
  const view = new PlansView(server, options);
  const timeline = new TimelinePanel(server, active, context);
  context.subscriptions.push(
    server,
    active,
    options,
    view,
    timeline,
    reloadHiddenDocuments(),
    showStatusBar(active),
    registerPlanCommands(server, active, timeline),
    registerGeneralCommands(server, view, options),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(pathSetting)) {
        void server?.restart();
      }
    }),
  );
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
