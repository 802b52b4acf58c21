import { Disposable, Uri, ViewColumn, window, workspace, type ExtensionContext, type Memento, type WebviewPanel } from "vscode";
import type { ActivePlan } from "../activePlan";
import { refresher } from "../refresher";
import { reveal, timelineViewType } from "../reveal";
import type { Server } from "../server";
import { showFailure } from "../text";
import type { FromWebview, ToWebview } from "./messages";
import { page } from "./page";

/** The plan on the timeline, and the one that the user last moved to. Both outlast a reload. */
type Remembered = "timeline.shown" | "timeline.visited";

/** The one timeline beside the editor. It turns to each plan with steps that the user moves to. */
export class TimelinePanel implements Disposable {
  private readonly refresh = refresher(() => this.load());
  private readonly assets: Uri;
  private readonly storage: Memento;
  private readonly subscriptions: Disposable;
  private panel?: WebviewPanel;

  constructor(
    private readonly server: Server,
    active: ActivePlan,
    { extensionUri, workspaceState }: ExtensionContext,
  ) {
    this.assets = Uri.joinPath(extensionUri, "dist");
    this.storage = workspaceState;
    this.subscriptions = Disposable.from(
      window.registerWebviewPanelSerializer(timelineViewType, {
        deserializeWebviewPanel: (panel) => {
          this.adopt(panel);
          return Promise.resolve();
        },
      }),
      server.onDidChange(({ started }) => {
        this.refresh();
        this.autoOpen(started).catch(showFailure);
      }),
      active.onDidChange((row) => {
        // Only a move counts, or any edit would take the panel from a plan it was asked to show.
        if (row?.can.includes("timeline") && row.uri !== this.recall("timeline.visited")) {
          this.remember("timeline.visited", row.uri);
          this.remember("timeline.shown", row.uri);
          this.refresh();
        }
      }),
    );
  }

  show(uri: string): void {
    this.remember("timeline.shown", uri);
    if (this.panel) {
      this.panel.reveal(undefined, true);
      this.refresh();
    } else {
      this.adopt(window.createWebviewPanel(timelineViewType, "Timeline", { viewColumn: ViewColumn.Beside, preserveFocus: true }));
    }
  }

  /** Leaves the panel open, for VS Code to bring back. */
  dispose(): void {
    this.subscriptions.dispose();
  }

  private recall(key: Remembered): string {
    return this.storage.get(key, "");
  }

  private remember(key: Remembered, uri: string): void {
    void this.storage.update(key, uri);
  }

  private adopt(panel: WebviewPanel): void {
    // A hidden panel is restored only when it is looked at, by when there may be another.
    this.panel?.dispose();
    this.panel = panel;
    panel.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [this.assets] };
    panel.webview.onDidReceiveMessage((message: FromWebview) => {
      if (message.kind === "ready") {
        this.refresh();
      } else {
        reveal(message.uri, message.line).catch(showFailure);
      }
    });
    panel.onDidDispose(() => (this.panel = undefined));
    panel.webview.html = page(panel.webview, this.assets);
  }

  private async load(): Promise<void> {
    // A hidden webview is discarded, and says "ready" when it is back.
    if (!this.panel?.visible) {
      return;
    }
    const uri = this.recall("timeline.shown");
    const timeline = await this.server.request("planls/timeline", { uri }).catch(() => undefined);
    // While the server restarts, what is shown stays.
    if (timeline === undefined || uri !== this.recall("timeline.shown")) {
      return;
    }
    if (timeline && timeline.uri !== uri) {
      this.remember("timeline.shown", timeline.uri); // the plan has moved
    }
    await this.post({ timeline });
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
