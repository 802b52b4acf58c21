import { commands, Disposable, EventEmitter, window } from "vscode";
import type { Row } from "./protocol";
import { refresher } from "./refresher";
import type { Server } from "./server";

/** Follows the plan in the active editor, and tells the menus what can be done to it. */
export class ActivePlan implements Disposable {
  private readonly changed = new EventEmitter<Row | null>();
  private readonly subscriptions: Disposable;

  /** Fires with the plan, or with null when the editor holds none. */
  readonly onDidChange = this.changed.event;

  constructor(private readonly server: Server) {
    const refresh = refresher(async () => {
      const row = await this.get().catch(() => null);
      await commands.executeCommand("setContext", "planls.can", row ? ["plan", ...row.can].join(" ") : "");
      this.changed.fire(row);
    });
    this.subscriptions = Disposable.from(this.changed, server.onDidChange(refresh), window.onDidChangeActiveTextEditor(refresh));
    refresh();
  }

  async get(): Promise<Row | null> {
    const document = window.activeTextEditor?.document;
    return document?.languageId === "markdown" ? this.server.request("planls/plan", { uri: document.uri.toString() }) : null;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
