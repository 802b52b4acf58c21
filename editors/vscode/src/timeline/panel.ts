import { Disposable, Uri, ViewColumn, window, workspace, type WebviewPanel } from "vscode";
import type { ActivePlan } from "../activePlan";
import { refresher } from "../refresher";
import { reveal, timelineViewType } from "../reveal";
import type { Server } from "../server";
import { showFailure } from "../text";
import type { FromWebview, ToWebview } from "./messages";
import { page } from "./page";

/** The one timeline beside the editor. It turns to each plan with steps that the user moves to. */
export class TimelinePanel implements Disposable {
  private readonly refresh = refresher(() => this.load());
  private readonly assets: Uri;
  private readonly subscriptions: Disposable;
  private panel?: WebviewPanel;
  private uri = "";
  private activeUri?: string;

  constructor(
    private readonly server: Server,
    active: ActivePlan,
    extensionUri: Uri,
  ) {
    this.assets = Uri.joinPath(extensionUri, "dist");
    this.subscriptions = Disposable.from(
      server.onDidChange(({ started }) => {
        this.refresh();
        this.autoOpen(started).catch(showFailure);
      }),
      active.onDidChange((row) => {
        // Only a move counts, or any edit would take the panel from a plan it was asked to show.
        if (row?.can.includes("timeline") && row.uri !== this.activeUri) {
          this.uri = this.activeUri = row.uri;
          this.refresh();
        }
      }),
    );
  }

  show(uri: string): void {
    this.uri = uri;
    if (this.panel) {
      this.panel.reveal(undefined, true);
      this.refresh();
    } else {
      this.panel = this.create();
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
    this.panel?.dispose();
  }

  private create(): WebviewPanel {
    const panel = window.createWebviewPanel(
      timelineViewType,
      "Timeline",
      { viewColumn: ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, enableForms: false, localResourceRoots: [this.assets] },
    );
    panel.webview.onDidReceiveMessage((message: FromWebview) => {
      if (message.kind === "ready") {
        this.refresh();
      } else {
        reveal(this.uri, message.line).catch(showFailure);
      }
    });
    panel.onDidDispose(() => (this.panel = undefined));
    panel.webview.html = page(panel.webview, this.assets);
    return panel;
  }

  private async load(): Promise<void> {
    // A hidden webview is discarded, and says "ready" when it is back.
    if (this.panel?.visible) {
      // While the server restarts, what is shown stays.
      const timeline = await this.server.request("planls/timeline", { uri: this.uri }).catch(() => undefined);
      if (timeline !== undefined) {
        await this.post({ timeline });
      }
    }
  }

  private async post(message: ToWebview): Promise<void> {
    await this.panel?.webview.postMessage(message);
  }

  private async autoOpen(started: string[]): Promise<void> {
    const uri = started.at(-1);
    if (uri && workspace.getConfiguration("planls").get<boolean>("timeline.autoOpen")) {
      const row = await this.server.request("planls/plan", { uri });
      if (row?.can.includes("timeline")) {
        this.show(row.uri);
      }
    }
  }
}
