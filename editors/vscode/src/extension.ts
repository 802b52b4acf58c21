import { workspace, type ExtensionContext } from "vscode";
import { ActivePlan } from "./activePlan";
import { pathSetting } from "./binary";
import { reloadHiddenDocuments } from "./buffers";
import { registerCommands } from "./commands/register";
import { PlansView } from "./plans/view";
import { Server } from "./server";
import { showStatusBar } from "./statusBar";
import { TimelinePanel } from "./timeline/panel";

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  server = new Server(context.extensionPath);
  const active = new ActivePlan(server);
  const view = new PlansView(server);
  const timeline = new TimelinePanel(server, active, context.extensionUri);
  context.subscriptions.push(
    server,
    active,
    view,
    timeline,
    reloadHiddenDocuments(),
    showStatusBar(active),
    registerCommands(server, active, view, timeline),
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
